import { cheapest, costsFrom, isVertical, senseOf, type Direction } from '../core/focus/rule.ts';
import type { Rect } from '../core/geometry.ts';
import { spreadAround } from './bars.ts';
import { stopAt, type FocusMap, type Region, type Stop } from './focus-map.ts';
import { nextStopIn } from './next-stop.ts';
import { overrideOf } from './overrides.ts';
import { hasOption, isTrap, SCOPE_START, type Scope } from './scopes.ts';
import { clipBy, scrollersAlong } from './scrollers.ts';

/** Where a move starts. It outlasts its element. */
export interface Origin extends Stop {
  scopes: Scope[];
  scrollers: HTMLElement[];
}

/** What a player's move has that a move on paper has not. */
export interface Journey {
  /** The column or row to keep to, in client px. */
  lane?: number | undefined;
  /** Where the opposite arrow has just come from. */
  back?: HTMLElement | undefined;
  /** Where to land, for a move that the rule sends to an element. */
  enter?(element: HTMLElement): HTMLElement;
  /** Hears of the rect that the rule has found, and of the scrollers that can show it. True ends the search. */
  approach?(scrollers: HTMLElement[], to: Rect): boolean;
  /** Hears that a scroller has no more stops that way. True ends the search. */
  scroll?(scroller: HTMLElement): boolean;
}

export const originAt = (map: FocusMap, element: HTMLElement): Origin => ({
  ...stopAt(element),
  scopes: map.scopesOf(element),
  scrollers: map.scrollersOf(element),
});

/** The regions around an origin, innermost first. */
function regionsOf({ scopes, scrollers }: Origin): Set<Region> {
  return new Set(scopes.flatMap((scope) => [...scrollers.filter((scroller) => !scroller.contains(scope)), scope]));
}

/** Further back than any stop, in px. */
const FAR = 1e7;

/** The stop that a move meets as it comes in from a region's far side, and from that of each scroller on the way. */
function wrapAround(map: FocusMap, region: Region, from: Rect, direction: Direction): HTMLElement | undefined {
  const behind = { ...from, [isVertical(direction) ? 'y' : 'x']: -senseOf(direction) * FAR };
  const element = cheapest(map.viewOf(region).stops, costsFrom(behind, direction))?.element;
  const scroller = element && map.scrollersWithin(region, element).at(-1);
  return scroller ? wrapAround(map, scroller, from, direction) : element;
}

/** What may scroll once a region has no more stops: itself, or what is around a scope and holds no other control. */
function scrollersFor(map: FocusMap, region: Region, direction: Direction): HTMLElement[] {
  const members = new Set(map.membersOf(region));
  const isOwn = (scroller: HTMLElement): boolean =>
    map.membersOf(scroller).every((at) => members.has(at) || at.contains(region));
  return scrollersAlong(region, direction).filter((at) =>
    region.hasAttribute(SCOPE_START) ? isOwn(at) : at === region,
  );
}

/** Where an arrow leads: by an override, or else by the rule in each region in turn, from the inside out. */
export function search(
  map: FocusMap,
  origin: Origin,
  direction: Direction,
  { lane, back, enter = (element) => element, approach, scroll }: Journey = {},
): HTMLElement | undefined {
  const trap = origin.scopes.find(isTrap);
  // A bar or a scroller that a trap's portal lands in may hold other controls too.
  const isAllowed = (element: HTMLElement): boolean => !trap || map.scopesOf(element).includes(trap);
  const named = overrideOf(map, origin.element, direction);
  if (named === null) return;
  if (named && isAllowed(named)) return named;

  const passed = new Set([origin.element]);
  const isLeft = ({ element }: Stop): boolean => !passed.has(element) && isAllowed(element);

  /** Where the rule leads in a region, unless the way back goes there too. */
  function aimIn(region: Region, from: Stop): Stop | undefined {
    const next = nextStopIn(map, region, { from, direction, lane, isLeft });
    if (!next || !back || !map.membersOf(region).includes(back) || !map.isStop(back) || map.barIn(region, back))
      return next;
    return costsFrom(from, direction)(stopAt(back)) < Infinity ? stopAt(back) : next;
  }

  function arriveAt(to: Stop, region: Region): HTMLElement | undefined {
    const carried = map.barIn(region, to.element) ? region : to.element;
    if (approach?.(scrollersAlong(carried, direction), to)) return;
    return to.element === back ? back : enter(to.element);
  }

  function pass(region: Region): void {
    for (const member of map.membersOf(region)) passed.add(member);
  }

  for (const region of regionsOf(origin)) {
    const clips = origin.scrollers.filter((scroller) => scroller.isConnected && !scroller.contains(region));
    const from = stopAt(origin.element, clips.reduce<Rect>(clipBy, origin));
    const spread = spreadAround(map, region, from);
    const bar = spread?.bar ?? map.barIn(region, origin.element);
    if (bar) {
      const onBar = aimIn(bar, from);
      if (onBar) return arriveAt(onBar, bar);
      pass(bar);
    }
    const next = aimIn(region, spread?.from ?? from);
    if (next) return arriveAt(next, region);
    if (scroll && scrollersFor(map, region, direction).some(scroll)) return;
    const wrapped = hasOption(region, 'wrap') && wrapAround(map, region, from, direction);
    if (wrapped && wrapped !== origin.element && isAllowed(wrapped)) return enter(wrapped);
    if (region === trap) return;
    pass(region);
  }
}
