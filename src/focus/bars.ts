import { DIRECTIONS, isVertical, senseOf, type Direction } from '../core/focus/rule.ts';
import { across, lengthOf, middleOf, overlapOf, spanOf, withSpan } from '../core/focus/span.ts';
import type { Rect } from '../core/geometry.ts';
import { styleOf } from '../dom/measure/boxes.ts';
import { pathOf } from '../dom/node/ancestry.ts';
import type { FocusMap, Region, Stop } from './focus-map.ts';
import { floats, portOf, scrollersAlong, windowOf } from './scrollers.ts';

/* A bar lies over other controls, so its rect does not tell what comes before it. Arrows take it to be where it would cover none. */

export const isPinned = (element: Element): boolean => /fixed|sticky/.test(styleOf(element).position);

/** Where sticky elements would be if they did not stick. An animation overrides their style and leaves no trace in the page. */
export function readUnstuck(bars: HTMLElement[]): Map<HTMLElement, Rect> {
  const animations = bars.map((bar) => bar.animate({ inset: ['auto', 'auto'] }, 1));
  const rects = new Map(bars.map((bar) => [bar, bar.getBoundingClientRect()]));
  for (const animation of animations) animation.cancel();
  return rects;
}

/** How far that way scrolling has carried a stop on a bar from its place in the content, in px. */
export function carryOf(map: FocusMap, region: Region, stop: Stop, direction: Direction): number {
  const bar = map.barIn(region, stop.element);
  if (!bar) return 0;
  const unstuck = map.viewOf(region).unstuck.get(bar);
  if (unstuck) return spanOf(bar.getBoundingClientRect(), direction).near - spanOf(unstuck, direction).near;

  const [scroller] = scrollersAlong(region, 'down');
  if (!scroller || !isVertical(direction)) return 0;
  // What is fixed in the upper half belongs before the content, and the rest after it.
  const isHead = middleOf(spanOf(stop, 'down')) < middleOf(spanOf(portOf(scroller), 'down'));
  return senseOf(direction) * (scroller.scrollTop - (isHead ? 0 : scroller.scrollHeight - scroller.clientHeight));
}

/** Returns the way to put a stop where it lies for one move. */
export function placesFor(map: FocusMap, region: Region, from: Stop, direction: Direction): (stop: Stop) => Stop {
  // From a bar into the content, a move goes on from what is in view.
  const isIntoContent = carryOf(map, region, from, direction) > 0;
  return (stop) => {
    const carry = carryOf(map, region, stop, direction);
    if (!carry || (isIntoContent && carry > 0)) return stop;
    const { near, far } = spanOf(stop, direction);
    return withSpan(stop, direction, { near: near - carry, far: far - carry });
  };
}

/** Whether a stop is on a fixed bar, which comes only after all that scrolls past it. */
export function comesLast(map: FocusMap, region: Region, stop: Stop, direction: Direction): boolean {
  const bar = map.barIn(region, stop.element);
  return !!bar && floats(bar) && carryOf(map, region, stop, direction) < 0;
}

/** The way from a long box at one side of the window to the middle. Any other box has none. */
function inwardFrom(rect: Rect, view: Rect): Direction | undefined {
  return DIRECTIONS.find(
    (direction) =>
      spanOf(rect, direction).far <= middleOf(spanOf(view, direction)) &&
      lengthOf(spanOf(rect, across(direction))) >= lengthOf(spanOf(view, across(direction))) / 2,
  );
}

/** The bar around a stop that has spread over other stops, as a menu does while it has focus, and that stop drawn back off them. */
export function spreadAround(map: FocusMap, region: Region, from: Stop): { bar: HTMLElement; from: Stop } | undefined {
  for (const bar of pathOf(from.element).slice(1)) {
    if (bar.contains(region)) return;
    const rect = bar.getBoundingClientRect();
    const inward = /absolute|fixed|sticky/.test(styleOf(bar).position) && inwardFrom(rect, windowOf(bar));
    if (!inward || carryOf(map, region, from, inward)) continue;
    const isCovered = (stop: Stop): boolean =>
      Math.min(overlapOf(stop, rect, 'down'), overlapOf(stop, rect, 'right')) > 1 &&
      spanOf(stop, inward).near > spanOf(rect, inward).near + 1 &&
      !bar.contains(stop.element) &&
      !map.barIn(region, stop.element);
    // The boxes are much quicker to read than the stops.
    const covered = map.boxesOf(region).some(isCovered) ? map.viewOf(region).stops.filter(isCovered) : [];
    if (!covered.length) continue;
    const edge = Math.min(...covered.map((stop) => spanOf(stop, inward).near));
    const { near, far } = spanOf(from, inward);
    return { bar, from: withSpan(from, inward, { near: Math.min(near, edge), far: Math.min(far, edge) }) };
  }
}
