import { detoursAmong, type Link } from '../core/focus/detours.ts';
import type { Rect } from '../core/geometry.ts';
import { parentOf } from '../dom/node/ancestry.ts';
import { FOCUSABLE } from '../dom/node/interactive.ts';
import { isArrowStop, readAvailability, type FindAll } from './controls.ts';
import { remembering } from './remembering.ts';
import { readScopes, SCOPE_START, type Scope } from './scopes.ts';
import { clipBy, floats, mayScroll, overflows } from './scrollers.ts';

/** A scope or a scroller: a part of the page that is searched before what lies around it. */
export type Region = HTMLElement;

/** A place for focus, in client px. */
export interface Stop extends Rect {
  element: HTMLElement;
}

/** What arrows need to know of a page at one moment. It reads no more than it is asked for, and changes nothing. */
export interface FocusMap {
  all: FindAll;
  /** All that may take focus, in the document's order, whether or not it is in a scope or available. */
  focusables: HTMLElement[];
  /** Innermost first. */
  scopesOf(element: Element): Scope[];
  /** An element and its ancestors, as far as they scroll. Innermost first. */
  scrollersOf(element: HTMLElement): HTMLElement[];
  isAvailable(element: Element): boolean;
  /** Whether arrows land on one of the focusables. A scroller or a tab panel leaves that to its controls, if any. */
  isStop(element: HTMLElement): boolean;
  /** The focusables in a region. */
  membersOf(region: Region): HTMLElement[];
  /** A region's focusables where they lie, whether or not they are stops, or in view. */
  boxesOf(region: Region): Stop[];
  /** The scrollers inside a region that an element lies in. */
  scrollersWithin(region: Region, element: HTMLElement): HTMLElement[];
  /** A region's stops, as far as the scrollers inside it show them. */
  viewOf(region: Region): { stops: Stop[]; detours: Link<Stop>[] };
}

export function stopAt(element: HTMLElement, { x, y, width, height }: Rect = element.getBoundingClientRect()): Stop {
  return { element, x, y, width, height };
}

export const hasArea = ({ width, height }: Rect): boolean => width * height > 0;

/** Reads a document, and the shadow roots that any of `inside` lie in. */
export function readFocusMap(document: Document, inside: Iterable<Node>): FocusMap {
  const roots = [...new Set([document, ...inside].map((node) => node.getRootNode() as ParentNode))];
  const all: FindAll = (selector) => roots.flatMap((root) => [...root.querySelectorAll<HTMLElement>(selector)]);
  const focusables = all(FOCUSABLE);
  const scopesOf = readScopes(all);
  const isAvailable = readAvailability(document, all);
  const scrollersOf = remembering((element: HTMLElement): HTMLElement[] => {
    const parent = parentOf(element);
    const outer = parent && parent !== document.body && !floats(element) ? scrollersOf(parent) : [];
    return overflows(element) ? [element, ...outer] : outer;
  });

  const isStop = (element: HTMLElement): boolean =>
    isArrowStop(element) &&
    isAvailable(element) &&
    !(
      (mayScroll(element) || element.matches('[role=tabpanel]')) &&
      membersOf(element).some((at) => at !== element && isStop(at))
    );

  const membersOf = remembering((region: Region) =>
    focusables.filter(
      region.hasAttribute(SCOPE_START) ? (at) => scopesOf(at).includes(region) : (at) => region.contains(at),
    ),
  );

  const scrollersWithin = (region: Region, element: HTMLElement): HTMLElement[] =>
    scrollersOf(element).filter((scroller) => !scroller.contains(region));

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
    return { stops, detours: detoursAmong(stops) };
  });

  return {
    all,
    focusables,
    scopesOf,
    scrollersOf,
    isAvailable,
    isStop,
    membersOf,
    boxesOf: remembering((region) => membersOf(region).map((element) => stopAt(element))),
    scrollersWithin,
    viewOf,
  };
}
