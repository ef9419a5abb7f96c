import { findLast } from '../core/find-last.ts';
import { detoursAmong, type Link } from '../core/focus/detours.ts';
import type { Rect } from '../core/geometry.ts';
import { parentOf } from '../dom/node/ancestry.ts';
import { isPinned, readUnstuck } from './bars.ts';
import { isArrowStop, readAvailability, type Availability, type FindAll } from './controls.ts';
import { focusablesIn } from './focusables.ts';
import { remembering } from './remembering.ts';
import { readScopes, SCOPE_START, type Scope } from './scopes.ts';
import { clipBy, floats, mayScroll, overflows, scrollersAlong } from './scrollers.ts';

/** A scope, a scroller or a bar: a part of the page that is searched before what lies around it. */
export type Region = HTMLElement;

/** A place for focus, in client px. */
export interface Stop extends Rect {
  element: HTMLElement;
}

/** What arrows need to know of a page at one moment. It reads no more than it is asked for, and changes nothing. */
export interface FocusMap extends Availability {
  all: FindAll;
  /** All that may take focus, in the document's order, whether or not it is in a scope or available. */
  focusables: HTMLElement[];
  /** Innermost first. */
  scopesOf(element: Element): Scope[];
  /** An element and its ancestors, as far as they scroll. Innermost first. */
  scrollersOf(element: HTMLElement): HTMLElement[];
  /** Whether arrows land on one of the focusables. A scroller or a tab panel leaves that to its controls, if any. */
  isStop(element: HTMLElement): boolean;
  /** The focusables in a region. */
  membersOf(region: Region): HTMLElement[];
  /** A region's focusables where they lie, whether or not they are stops, or in view. */
  boxesOf(region: Region): Stop[];
  /** The scrollers inside a region that an element lies in. */
  scrollersWithin(region: Region, element: HTMLElement): HTMLElement[];
  /** The fixed or sticky element that holds an element while a region's content scrolls past. */
  barIn(region: Region, element: HTMLElement): HTMLElement | undefined;
  /** A region's stops, as far as the scrollers inside it show them, and where its sticky bars lie in the flow. */
  viewOf(region: Region): { stops: Stop[]; detours: Link<Stop>[]; unstuck: Map<HTMLElement, Rect> };
}

export function stopAt(element: HTMLElement, { x, y, width, height }: Rect = element.getBoundingClientRect()): Stop {
  return { element, x, y, width, height };
}

export const hasArea = ({ width, height }: Rect): boolean => width * height > 0;

/** Reads a document, and the shadow roots that any of `inside` lie in. */
export function readFocusMap(document: Document, inside: Iterable<Node>): FocusMap {
  const roots = [...new Set([document, ...inside].map((node) => node.getRootNode() as ParentNode))];
  const all: FindAll = (selector) => roots.flatMap((root) => [...root.querySelectorAll<HTMLElement>(selector)]);
  const scopesOf = readScopes(all);
  const focusables = roots.flatMap((root) => focusablesIn(root, scopesOf));
  const { isAvailable, isExposed } = readAvailability(document, all);
  const scrollersOf = remembering((element: HTMLElement): HTMLElement[] => {
    const parent = parentOf(element);
    const outer = parent && parent !== document.body && !floats(element) ? scrollersOf(parent) : [];
    return overflows(element) ? [element, ...outer] : outer;
  });

  const isStop = remembering(
    (element: HTMLElement): boolean =>
      isArrowStop(element) &&
      isAvailable(element) &&
      !(
        (mayScroll(element) || element.matches('[role=tabpanel]')) &&
        membersOf(element).some((at) => at !== element && isStop(at))
      ),
  );

  const membersOf = remembering((region: Region) =>
    focusables.filter(
      region.hasAttribute(SCOPE_START) ? (at) => scopesOf(at).includes(region) : (at) => region.contains(at),
    ),
  );

  const scrollersWithin = (region: Region, element: HTMLElement): HTMLElement[] =>
    scrollersOf(element).filter((scroller) => !scroller.contains(region));

  const pinnedAround = remembering((element: HTMLElement): HTMLElement[] => {
    const parent = parentOf(element);
    const outer = parent ? pinnedAround(parent) : [];
    return isPinned(element) ? [element, ...outer] : outer;
  });
  const carriersOf = remembering((region: Region) => [
    ...scrollersAlong(region, 'down'),
    ...scrollersAlong(region, 'right'),
  ]);
  const barIn = (region: Region, element: HTMLElement): HTMLElement | undefined =>
    findLast(
      pinnedAround(element),
      (bar) =>
        !bar.contains(region) && carriersOf(region).length && scrollersWithin(region, bar).every((at) => at === bar),
    );

  const viewOf = remembering((region: Region) => {
    const all = membersOf(region)
      .filter(isStop)
      .map((element) => stopAt(element, scrollersWithin(region, element).reduce<Rect>(clipBy, stopAt(element))));
    const scrollerOf = ({ element }: Stop): HTMLElement | undefined => scrollersWithin(region, element).at(-1);
    const entered = new Set(all.filter(hasArea).map(scrollerOf));
    const stops = all.flatMap((stop) => {
      const scroller = scrollerOf(stop);
      if (!scroller || hasArea(stop)) return stop;
      if (entered.has(scroller)) return [];
      // A scroller that shows none of its controls stands in for the first, or there would be no way in.
      entered.add(scroller);
      return stopAt(stop.element, stopAt(scroller));
    });
    const bars = new Set(stops.flatMap(({ element }) => barIn(region, element) ?? []));
    return {
      stops,
      detours: detoursAmong(stops.filter(({ element }) => !barIn(region, element))),
      unstuck: readUnstuck([...bars].filter((bar) => !floats(bar))),
    };
  });

  return {
    all,
    focusables,
    scopesOf,
    scrollersOf,
    isAvailable,
    isExposed,
    isStop,
    membersOf,
    boxesOf: remembering((region) => membersOf(region).map((element) => stopAt(element))),
    scrollersWithin,
    barIn,
    viewOf,
  };
}
