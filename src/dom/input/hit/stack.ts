import type { Vec2 } from '../../../core/geometry.ts';
import type { Layer, Target } from '../../../core/hit/layers.ts';
import { winnerAt } from '../../../core/hit/rule.ts';
import { shapeOf } from '../../../core/hit/shape.ts';
import { touchBox, type PointerKind } from '../../../core/hit/touch.ts';
import { measureTogether, screenBox } from '../../measure/boxes.ts';
import { liveNode } from '../../measure/screen.ts';
import { borrowerOf, standingOf } from '../../measure/standing.ts';
import { isInside, pathOf } from '../../node/ancestry.ts';
import { MUTED } from '../../node/parts.ts';
import { hitboxOwner } from '../../node/record.ts';
import { isLabel } from '../../node/roles.ts';
import { sessionOf, type Session } from '../session.ts';

/** Something that the browser has found under a point. */
export interface PageTarget extends Target<HTMLElement> {
  /** What the browser hit: a hitbox, or some part of the owner. */
  element: HTMLElement;
}

export function pageTarget(element: HTMLElement, pointer: PointerKind): PageTarget {
  const node = hitboxOwner(element);
  const owner = node?.element ?? pathOf(element).find((at) => standingOf(at)) ?? element;
  const box = screenBox(owner);
  return node
    ? {
        element,
        owner,
        box,
        kind: 'control',
        touch: touchBox(box, liveNode(node), pointer),
        shape: shapeOf(box, liveNode(node), pointer),
      }
    : { element, owner, box, kind: standingOf(owner) ?? 'surface' };
}

function* pageTargets(stack: HTMLElement[], pointer: PointerKind): Generator<PageTarget> {
  for (const element of stack) yield pageTarget(element, pointer);
}

/** The hit rule, on elements that lie under a point, topmost first. */
export const winnerIn = (stack: HTMLElement[], point: Vec2, pointer: PointerKind): Layer<PageTarget> | undefined =>
  measureTogether(() => winnerAt(point, pageTargets(stack, pointer), isInside));

/** Takes the hitboxes and labels among these elements out of the browser's own hit test, in place of those muted before. */
export function muteHitboxes({ muted }: Session, elements: HTMLElement[]): void {
  for (const hitbox of muted) {
    if (elements.includes(hitbox)) continue;
    muted.delete(hitbox);
    hitbox.removeAttribute(MUTED);
  }
  for (const hitbox of elements.filter((at) => hitboxOwner(at) || isLabel(at))) {
    muted.add(hitbox);
    hitbox.toggleAttribute(MUTED, true);
  }
}

/** What the browser finds under a client point, topmost first. jsdom finds nothing. */
export const unmutedStackAt = (scope: Node, [x, y]: Vec2): HTMLElement[] =>
  ((scope.getRootNode() as Document).elementsFromPoint?.(x, y) ?? []).filter((at) => !isLabel(at)) as HTMLElement[];

/** Everything that takes input under a client point, topmost first, with muted hitboxes included. */
export function stackAt(scope: Element, point: Vec2): HTMLElement[] {
  const session = sessionOf(scope);
  const muted = [...(session?.muted ?? [])];
  if (session) muteHitboxes(session, []);
  const stack = unmutedStackAt(scope, point);
  if (session) muteHitboxes(session, muted);
  return stack;
}

/** The element that should get a winning layer's events. */
export function receiverOf({ target: { element } }: Layer<PageTarget>): HTMLElement {
  const node = hitboxOwner(element);
  return (node && borrowerOf(node)) ?? element;
}
