import { boxContains, distanceToBox, uprightBox } from '../../../core/box.ts';
import { rectContains, type Vec2 } from '../../../core/geometry.ts';
import { layerAt, type Layer } from '../../../core/hit/layers.ts';
import { isControl, kindOf } from '../../../core/hit/touch.ts';
import { screenBox } from '../../measure/boxes.ts';
import { hitboxOwner } from '../../node/record.ts';
import { isLabel, roleOf, targetOf } from '../../node/roles.ts';
import { fitHitboxes } from '../../observe/hitboxes.ts';
import { clientPoint } from '../dispatch.ts';
import type { Session, Swap } from '../session.ts';
import { muteHitboxes, pageTarget, receiverOf, stackAt, unmutedStackAt, winnerIn, type PageTarget } from './stack.ts';

/** A loser stays muted while the pointer is within this many px of it, since every change costs a layout. */
const LINGER = 32;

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

/**
 * What lies under a pointer that the browser found over `element`, down to the winner, by the cheapest way that is
 * sure. Unmuting a hitbox to ask the browser costs two layouts, so that is left for when a muted one may have won.
 */
function contest(
  session: Session,
  event: PointerEvent,
  element: HTMLElement,
  isBrowserWrong: boolean,
): [stack: HTMLElement[], winner: Layer<PageTarget> | undefined] {
  const point = clientPoint(event);
  const pointer = kindOf(event.pointerType);
  const nearMuted = [...session.muted].filter(
    (hitbox) => distanceToBox(uprightBox(hitbox.getBoundingClientRect()), point) < LINGER && hitboxOwner(hitbox),
  );
  const onHitbox = hitboxOwner(element);
  const isUnsure = !!onHitbox || isLabel(element);
  if (!isBrowserWrong && !isUnsure && !nearMuted.length) return [[], undefined];
  if (!isBrowserWrong && !session.muted.has(element)) {
    // Beneath the visible part of something, nothing matters.
    const isFloor = onHitbox ? layerAt(point, pageTarget(element, pointer))?.kind === 'control' : !isUnsure;
    const stack = [...nearMuted, ...(isFloor ? [element] : unmutedStackAt(element, point))];
    const winner = winnerIn(stack, point, pointer);
    if (!winner || !nearMuted.includes(winner.target.element)) return [stack, winner];
  }
  const stack = stackAt(nearMuted[0] ?? element, point);
  return [stack, winnerIn(stack, point, pointer)];
}

/** The labels that the browser may find at a point: the one that it has found, and those that are muted. */
function labelsAt({ muted }: Session, element: HTMLElement, point: Vec2): HTMLElement[] {
  const isUnder = (label: HTMLElement): boolean => rectContains(label.getBoundingClientRect(), point);
  return [element, ...muted].filter((at) => isLabel(at) && (at === element || isUnder(at)));
}

/** Decides who gets a pointer, and mutes the hitboxes above the winner. Away from margins and labels this reads nothing. */
export function settle(
  session: Session,
  event: PointerEvent,
  element: HTMLElement,
  goesDown: boolean,
): Swap | undefined {
  const onHitbox = hitboxOwner(element);
  const refitted = !!(goesDown || onHitbox) && fitHitboxes(element);
  const isBrowserWrong = refitted || (!onHitbox && event.pointerType === 'touch' && wasAdjusted(event, element));
  const [stack, winner] = contest(session, event, element, isBrowserWrong);
  const found = winner?.target.element;
  const isRight = (label: HTMLElement): boolean => !!found && targetOf(label) === targetOf(found);
  const wrongLabels = labelsAt(session, element, clientPoint(event)).filter((at) => at !== element || !isRight(at));
  muteHitboxes(session, [...wrongLabels, ...(found ? stack.slice(0, stack.indexOf(found)) : [])]);
  // Where no margin is involved, the browser knows best.
  if (!winner || !(onHitbox || wrongLabels.includes(element) || (goesDown && hitboxOwner(found)))) return;
  const receiver = receiverOf(winner);
  if (receiver !== found || targetOf(receiver) !== targetOf(element)) return [element, receiver];
}
