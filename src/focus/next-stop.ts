import { DETOUR_LIMIT } from '../core/focus/detours.ts';
import { cheapest, costsFrom, type Direction } from '../core/focus/rule.ts';
import { comesLast, placesFor } from './bars.ts';
import { stopAt, type FocusMap, type Region, type Stop } from './focus-map.ts';
import { liesBetween, stopAtRails } from './rails.ts';
import { scrollersAlong } from './scrollers.ts';

/** One move, as a region sees it. */
export interface Step {
  from: Stop;
  direction: Direction;
  /** The column or row to keep to, in client px. */
  lane: number | undefined;
  /** False for what has been searched already. */
  isLeft(stop: Stop): boolean;
}

/** In a crowd, reading every style would be most of the work. The nearest box is nearly always the answer. */
function guessIn(map: FocusMap, region: Region, { from, direction, lane, isLeft }: Step): { sure?: Stop } | undefined {
  if (map.membersOf(region).length <= DETOUR_LIMIT || map.barIn(region, from.element)) return;
  const boxes = map.boxesOf(region).filter(isLeft);
  const guess = cheapest(boxes, costsFrom(from, direction, lane));
  // Where the content scrolls, a bar may belong beyond its end.
  if (!guess) return scrollersAlong(region, direction).length ? undefined : {};
  const { element } = guess;
  const isPlain = map.isStop(element) && !map.scrollersWithin(region, element).length && !map.barIn(region, element);
  if (isPlain && !boxes.some((box) => liesBetween(box, from, guess, direction))) return { sure: guess };
}

/** Where the rule leads within one region. The rect is that of the whole control, at its place in the content. */
export function nextStopIn(map: FocusMap, region: Region, step: Step): Stop | undefined {
  const guess = guessIn(map, region, step);
  if (guess) return guess.sure;

  const { direction, lane, isLeft } = step;
  const { stops, detours } = map.viewOf(region);
  const detour = detours.find((link) => link.from.element === step.from.element && link.direction === direction)?.to;
  if (detour && isLeft(detour)) return stopAt(detour.element);

  const place = placesFor(map, region, step.from, direction);
  const from = place(step.from);
  const costOf = costsFrom(from, direction, lane);
  const left = stops.filter(isLeft);
  for (const tier of [left.filter((stop) => !comesLast(map, region, stop, direction)), left]) {
    const placed = tier.map(place);
    const next = cheapest(placed, costOf);
    if (next) return place(stopAt(stopAtRails(from, next, placed, direction, costOf).element));
  }
}
