import { distance, subtract } from '../../../core/geometry.ts';
import { isScroller } from '../../measure/standing.ts';
import { isLockedOut } from '../../measure/usable.ts';
import { pathOf } from '../../node/ancestry.ts';
import { originOf } from '../../node/events.ts';
import { pans } from '../../node/gesture-props.ts';
import { recordOf } from '../../node/record.ts';
import { targetOf } from '../../node/roles.ts';
import { clientPoint } from '../dispatch.ts';
import type { Arbitration, Session } from '../session.ts';
import { resend } from './resend.ts';
import { settle } from './settle.ts';
import { muteHitboxes } from './stack.ts';

/*
 * The browser hands a point to whichever hitbox is on top. The arbiter hears every such event first and applies the
 * hit rule. It mutes the losers, so that the browser's own hover, focus and click find the winner. Events that were
 * already on their way to a loser are stopped, and sent to the winner instead.
 */

const CROSSINGS = ['pointerout', 'pointerover', 'mouseout', 'mouseover', 'dragenter', 'dragleave'];
const ARRIVALS = ['pointerdown', 'wheel', 'dragenter', 'dragover', 'drop'];
const ENTERS = ['pointerenter', 'mouseenter'];
const LEAVES = ['pointerleave', 'mouseleave'];

export const ARBITRATED = [
  ...CROSSINGS,
  ...ENTERS,
  ...LEAVES,
  ...['pointermove', 'pointerdown', 'pointerup', 'pointercancel'],
  ...['mousemove', 'mousedown', 'mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu'],
  ...['wheel', 'dragover', 'drop'],
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel'],
];

/** A finger's click, which needs the losers muted, comes within this many ms of its release. */
const TAP_MS = 400;

export const isReal = ({ resent }: Arbitration, event: Event): boolean => event.isTrusted || resent.has(event);

/**
 * Whether a pointer that goes down is a screen reader's, which names its element and has no point to speak of.
 * VoiceOver's is under 1 px (https://webkit.org/b/222627). TalkBack's is a mouse with no pressure, as every mouse is in
 * Safari, but it never moved there.
 */
export const isVirtual = ({ hoverAt }: Arbitration, event: PointerEvent): boolean =>
  event.pressure === 0 &&
  (event.width < 1 ||
    (event.isTrusted && event.pointerType === 'mouse' && !(hoverAt && distance(hoverAt, clientPoint(event)) < 2)));

/** The element that an event brings a pointer to, if the hit rule must be applied there. */
function arrivalOf(event: PointerEvent, origin: HTMLElement): HTMLElement | undefined {
  const { type, relatedTarget } = event;
  if (ARRIVALS.includes(type)) return origin;
  // A finger is settled as it lands. One that enters from another element has not: its capture has moved.
  if (event.pointerType === 'touch') return type === 'pointerover' && !relatedTarget ? origin : undefined;
  // A mouse is settled as it moves, unless something has captured it.
  const element = type === 'pointerout' ? (relatedTarget as HTMLElement | null) : origin;
  const moves = /pointer(out|over|move)/.test(type);
  return moves && element && !element.hasPointerCapture(event.pointerId) ? element : undefined;
}

/** A browser starts a native drag within this many px of the press. */
const DRAG_START = 6;

/** As it starts a drag, the browser looks again at where the press was. Until then the losers there must stay muted. */
function isAwaitingDrag({ mayDragFrom, hoverAt }: Arbitration, { type }: PointerEvent): boolean {
  return (
    !!mayDragFrom && /^pointer(out|over|move)/.test(type) && distance(hoverAt ?? mayDragFrom, mayDragFrom) < DRAG_START
  );
}

function follow(session: Session, event: PointerEvent, origin: HTMLElement): void {
  const { arbitration } = session;
  const { type } = event;
  const isFinger = event.pointerType === 'touch';
  if (type === 'pointerdown') arbitration.redirectedAt = undefined;
  if (type === 'pointerup' || type === 'pointercancel') arbitration.mayDragFrom = undefined;
  const awaitsDrag = isAwaitingDrag(arbitration, event);
  if (isFinger && type === 'pointermove') scrollByFinger(arbitration, event);
  else if (type === 'pointermove') arbitration.hoverAt = clientPoint(event);
  if (isFinger && (type === 'pointerup' || type === 'pointercancel')) {
    clearTimeout(arbitration.unmuteTimer);
    arbitration.unmuteTimer = setTimeout(muteHitboxes, TAP_MS, session, []);
  }

  const element = arrivalOf(event, origin);
  const goesDown = isFinger || type === 'pointerdown';
  const movement = `${event.timeStamp} ${event.pointerId} ${clientPoint(event)} ${goesDown}`;
  if (!element || awaitsDrag || movement === arbitration.movement) return;
  arbitration.movement = movement;
  clearTimeout(arbitration.unmuteTimer);
  if (goesDown && isVirtual(arbitration, event)) arbitration.swap = undefined;
  else if (isLockedOut(element)) arbitration.swap = [element, element.ownerDocument.documentElement];
  else arbitration.swap = settle(session, event, element, goesDown);
  if (type === 'pointerdown') {
    const isDraggable = !isFinger && (arbitration.swap?.[1] ?? element).closest('[draggable=true]');
    arbitration.mayDragFrom = isDraggable ? clientPoint(event) : undefined;
  }
  if (!CROSSINGS.includes(type)) return;
  arbitration.left = arbitration.entered?.[0] === element ? undefined : arbitration.entered;
  arbitration.entered = arbitration.swap;
}

/**
 * Every browser reads `touch-action` before any handler runs, so a finger taken from a panning node cannot scroll
 * natively. The scroller that won it is moved by script.
 */
function scrollByFinger(arbitration: Arbitration, event: PointerEvent): void {
  const { swap, redirectedAt } = arbitration;
  const isPanning = (element: HTMLElement): boolean => pans(recordOf(targetOf(element))?.props ?? {});
  if (!swap || !redirectedAt || !isPanning(swap[0]) || isPanning(swap[1])) return;
  arbitration.redirectedAt = clientPoint(event);
  const [left, top] = subtract(redirectedAt, arbitration.redirectedAt);
  pathOf(swap[1]).find(isScroller)?.scrollBy({ left, top, behavior: 'instant' });
}

/**
 * Muting a loser makes the browser enter the winner, in place of the `dragover` by which that would have accepted the
 * drop. So the winner is sent one.
 */
function askForDrop({ resent, swap }: Arbitration, enter: PointerEvent, origin: HTMLElement): void {
  const over = new DragEvent('dragover', enter);
  resent.add(over);
  if (!(swap?.[1] ?? origin).dispatchEvent(over)) enter.preventDefault();
}

/** Sends an event on to the winner if it was headed for a loser, and says whether it was. */
export function arbitrate(session: Session, event: PointerEvent): boolean {
  const { arbitration } = session;
  const { type, relatedTarget } = event;
  const origin = originOf(event);
  if (!event.isTrusted || !origin.localName) return false;

  const leavesLoser = type === 'dragenter' && session.muted.has(relatedTarget as HTMLElement);
  follow(session, event, origin);
  if (leavesLoser) askForDrop(arbitration, event, origin);
  const { swap, entered, left } = arbitration;
  if (ENTERS.includes(type) || LEAVES.includes(type)) {
    const pair = ENTERS.includes(type) ? entered : left;
    const holdsOnlyLoser = !!pair && origin.contains(pair[0]) && !origin.contains(pair[1]);
    if (holdsOnlyLoser) event.stopImmediatePropagation();
    return holdsOnlyLoser;
  }
  // A click from the keyboard has no point, so nobody can have lost it.
  if (type === 'click' && !event.detail) return false;

  const swaps = CROSSINGS.includes(type) ? [entered, left] : [swap];
  const standIn = <Given>(element: Given): Given | HTMLElement =>
    swaps.find((pair) => pair?.[0] === element)?.[1] ?? element;
  const target = standIn(origin);
  const related = standIn(relatedTarget);
  if (target === origin && related === relatedTarget) return false;
  event.stopImmediatePropagation();
  if (target === related) return true;

  if (type === 'pointerdown' && target.isConnected) {
    arbitration.redirectedAt = clientPoint(event);
    target.setPointerCapture(event.pointerId);
  }
  resend(arbitration.resent, event, target, related);
  return true;
}
