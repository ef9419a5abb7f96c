import { boxContains } from '../core/box.ts';
import { distance, rectContains, type Vec2 } from '../core/geometry.ts';
import { isControl } from '../core/touch.ts';
import { originOf, pathOf, roleOf, styleOf, targetOf } from './elements.ts';
import { kindOf, mutedHitboxes, muteHitboxes, receiverOf, stackAt, toLayer, winnerIn } from './hit-test.ts';
import { fitHitboxes } from './hitbox.ts';
import { clientPoint, swallow } from './listen.ts';
import { screenBox } from './measure.ts';
import { hitboxOwner } from './record.ts';
import { RELEASE_SLOP } from './track.ts';

/*
 * The browser hands a point to whichever hitbox is on top. The arbiter hears every such event first and applies the
 * hit rule. It mutes the losers, so that the browser's own hover, focus and click find the winner. Events that were
 * already on their way to a loser are stopped, and sent to the winner instead.
 */

/** From an element that the browser chose, to the one that should have had its events. */
const standIns = new WeakMap<EventTarget, HTMLElement>();
let lastLoser: HTMLElement | undefined;
let lastSettled = '';
let redirectedAt: Vec2 | undefined;

/** Chromium moves a finger's target toward anything clickable nearby, but leaves its coordinates. */
function wasAdjusted(event: PointerEvent, element: HTMLElement): boolean {
  const { offsetX: x, offsetY: y } = event;
  const target = targetOf(element);
  return (
    isControl(roleOf(target)) &&
    (event.target !== element || x < 0 || y < 0 || x >= element.clientWidth || y >= element.clientHeight) &&
    !boxContains(screenBox(target), clientPoint(event))
  );
}

/** Decides who gets a pointer that the browser found over `element`. Away from margins this reads nothing. */
function settle(event: PointerEvent, element: HTMLElement): void {
  const point = clientPoint(event);
  const pointer = kindOf(event.pointerType);
  const goesDown = pointer === 'touch' || event.type === 'pointerdown';
  // One movement of the pointer is several events.
  const movement = `${event.timeStamp} ${event.pointerId} ${point} ${goesDown}`;
  if (movement === lastSettled) return;
  lastSettled = movement;
  standIns.delete(element);

  const onHitbox = hitboxOwner(element);
  const refitted = (goesDown || onHitbox) && fitHitboxes();
  const nearMuted = mutedHitboxes().find((hitbox) => rectContains(hitbox.getBoundingClientRect(), point));
  // The visible part of a control needs no hit test when its own hitbox is on top.
  let winner = onHitbox && toLayer(element, point, pointer);
  let stack = [element];
  if (
    nearMuted ||
    refitted ||
    (onHitbox ? winner?.kind !== 'control' : pointer === 'touch' && wasAdjusted(event, element))
  ) {
    stack = stackAt(nearMuted ?? element, point);
    winner = winnerIn(stack, point, pointer);
  }
  muteHitboxes(winner ? stack.slice(0, stack.indexOf(winner.element)) : []);
  if (!winner) return;

  const receiver = receiverOf(winner);
  // Where no margin is involved, the browser knows best.
  if ((onHitbox || (goesDown && hitboxOwner(winner.element))) && targetOf(receiver) !== targetOf(element)) {
    standIns.set((lastLoser = element), receiver);
  } else if (onHitbox && receiver.localName === 'img') {
    standIns.set(element, receiver);
  }
}

/** A redirected touch must scroll, or not, as it would on the winner. The browser reads this just after pointerdown. */
function borrowTouchAction(loser: HTMLElement, winner: HTMLElement): void {
  const { style } = targetOf(loser);
  const own = style.touchAction;
  style.touchAction = styleOf(targetOf(winner)).touchAction;
  loser.getBoundingClientRect();
  setTimeout(() => (style.touchAction = own));
}

/** What the browser does for a mousedown that it delivers itself. */
function focusFrom(element: HTMLElement): void {
  const focusable = pathOf(element).find((at) => at.tabIndex >= 0 || at.hasAttribute('tabindex'));
  if (focusable) focusable.focus({ preventScroll: true });
  else (element.ownerDocument.activeElement as HTMLElement | null)?.blur();
}

/** Sends an event on to the winner if it was headed for a loser, and says whether it was. */
export function arbitrate(event: PointerEvent): boolean {
  const { type, relatedTarget } = event;
  const origin = originOf(event);
  if (!event.isTrusted || !origin.localName) return false;

  // A finger is settled as it lands. A mouse is settled as it moves, unless something has captured it.
  const settles = event.pointerType === 'touch' ? /^pointer(over|down)/ : /^pointer(out|over|move|down)/;
  const entered = (type === 'pointerout' ? relatedTarget : origin) as HTMLElement | null;
  if (settles.test(type) && entered && (type === 'pointerdown' || !entered.hasPointerCapture(event.pointerId))) {
    if (type === 'pointerdown') redirectedAt = undefined;
    settle(event, entered);
  }

  if (/enter|leave/.test(type)) {
    const winner = lastLoser && standIns.get(lastLoser);
    const onlyLoser = !!winner && origin.contains(lastLoser!) && !origin.contains(winner);
    if (onlyLoser) event.stopImmediatePropagation();
    return onlyLoser;
  }

  // A captured pointer clicks wherever it is released.
  if (type === 'click' && redirectedAt) {
    const point = clientPoint(event);
    const strayed =
      event.detail && distance(point, redirectedAt) > RELEASE_SLOP && !boxContains(screenBox(origin), point);
    redirectedAt = undefined;
    if (strayed) {
      swallow(event);
      return true;
    }
  }

  // A click from the keyboard has no point, so nobody can have lost it.
  const target = (type === 'click' && !event.detail ? origin : standIns.get(origin)) ?? origin;
  const related = (relatedTarget && standIns.get(relatedTarget)) ?? relatedTarget;
  if (target === origin && related === relatedTarget) return false;
  event.stopImmediatePropagation();
  if (target === related) return true;

  if (type === 'pointerdown' && target.isConnected) {
    redirectedAt = clientPoint(event);
    target.setPointerCapture(event.pointerId);
    if (event.pointerType === 'touch') borrowTouchAction(origin, target);
  }
  const copy = new (event.constructor as typeof PointerEvent)(type, event);
  Object.defineProperty(copy, 'relatedTarget', { value: related });
  const proceeds = target.dispatchEvent(copy);
  if (type === 'click' || type === 'mousedown' || (!proceeds && !type.startsWith('touch'))) event.preventDefault();
  if (type === 'mousedown' && proceeds) focusFrom(target);
  return true;
}

/** Lets go of every element, for when the last node is gone. */
export function resetArbiter(): void {
  muteHitboxes([]);
  lastLoser = undefined;
}
