import { findLast } from '../core/find-last.ts';
import { cheapest, type Direction } from '../core/focus/rule.ts';
import { across, follows, overlapOf } from '../core/focus/span.ts';
import type { Rect } from '../core/geometry.ts';
import { pathOf } from '../dom/node/ancestry.ts';
import type { Stop } from './focus-map.ts';

/* By their rects alone, a short rail is a grid with holes in it, which an arrow should cross. Only containers tell them apart. */

/** The box of the largest thing that holds one element and not another. */
const branchOf = (element: Element, other: Element): Rect =>
  (findLast(pathOf(element), (at) => !at.contains(other)) ?? element).getBoundingClientRect();

export const liesBetween = (rect: Rect, from: Rect, to: Rect, direction: Direction): boolean =>
  follows(rect, from, direction) && follows(to, rect, direction);

/** Where a move ends: in the first rail that it would cross on its way to a stop, or else at that stop. */
export function stopAtRails(
  from: Stop,
  to: Stop,
  stops: Stop[],
  direction: Direction,
  costOf: (to: Rect) => number,
): Stop {
  const crossed = stops.filter((stop) => {
    if (stop === to || !liesBetween(stop, from, to, direction)) return false;
    const rail = branchOf(stop.element, from.element);
    const own = branchOf(from.element, stop.element);
    return liesBetween(rail, own, to, direction) && overlapOf(rail, own, across(direction)) > 1;
  });
  const nearer = cheapest(crossed, costOf);
  return nearer ? stopAtRails(from, nearer, crossed, direction, costOf) : to;
}
