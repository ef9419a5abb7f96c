import { findLast } from '../core/find-last.ts';
import { isVertical, senseOf, type Direction } from '../core/focus/rule.ts';
import { lengthOf, spanOf } from '../core/focus/span.ts';
import type { Rect } from '../core/geometry.ts';
import { isOnTop, styleOf } from '../dom/measure/boxes.ts';
import { pathOf } from '../dom/node/ancestry.ts';

const SCROLLS = /auto|scroll/;

const Y = {
  side: 'top',
  position: 'scrollTop',
  view: 'clientHeight',
  whole: 'scrollHeight',
  overflow: 'overflowY',
} as const;
const X = {
  side: 'left',
  position: 'scrollLeft',
  view: 'clientWidth',
  whole: 'scrollWidth',
  overflow: 'overflowX',
} as const;

const axisOf = (direction: Direction): typeof X | typeof Y => (isVertical(direction) ? Y : X);

const isPage = (element: Element): boolean => element === element.ownerDocument.scrollingElement;

export const mayScroll = (element: Element): boolean => SCROLLS.test(styleOf(element).overflow);

export const overflows = (element: Element): boolean =>
  mayScroll(element) && (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth);

/** Whether an element stays put when its ancestors scroll. */
export const floats = (element: Element): boolean => styleOf(element).position === 'fixed' || isOnTop(element);

function scrollsAlong(element: Element, direction: Direction): boolean {
  const { view, whole, overflow } = axisOf(direction);
  const { body } = element.ownerDocument;
  // The page takes the body's `overflow` for its own.
  const isAllowed = isPage(element)
    ? ![element, body].some((at) => /hidden|clip/.test(styleOf(at)[overflow]))
    : element !== body && SCROLLS.test(styleOf(element)[overflow]);
  return isAllowed && element[whole] > element[view];
}

/** An element and its ancestors, the page too, as far as they scroll it along an arrow's axis. Innermost first. */
export function scrollersAlong(element: Element, direction: Direction): HTMLElement[] {
  const path = pathOf(element);
  return path.slice(0, path.findIndex(floats) + 1 || undefined).filter((at) => scrollsAlong(at, direction));
}

export function windowOf({ ownerDocument }: Element): Rect {
  const { clientWidth, clientHeight } = ownerDocument.scrollingElement ?? ownerDocument.documentElement;
  return { x: 0, y: 0, width: clientWidth, height: clientHeight };
}

/** The rect through which a scroller shows its content. */
export const portOf = (scroller: Element): Rect =>
  isPage(scroller) ? windowOf(scroller) : scroller.getBoundingClientRect();

/** The part of a rect that a scroller shows. A rect that is out of view is flattened against the nearest edge. */
export function clipBy(rect: Rect, scroller: Element): Rect {
  const view = portOf(scroller);
  const clampX = (x: number): number => Math.min(Math.max(x, view.x), view.x + view.width);
  const clampY = (y: number): number => Math.min(Math.max(y, view.y), view.y + view.height);
  const x = clampX(rect.x);
  const y = clampY(rect.y);
  return { x, y, width: clampX(rect.x + rect.width) - x, height: clampY(rect.y + rect.height) - y };
}

/** Scrolls that way by a share of the view, as far as it can, and returns the share that it has gone so far. */
export function scrollOn(
  scroller: HTMLElement,
  direction: Direction,
  share: number,
  behavior?: ScrollBehavior,
): number {
  if (!scrollsAlong(scroller, direction)) return 0;
  const { side, position, view } = axisOf(direction);
  const before = scroller[position];
  scroller.scrollBy({ [side]: senseOf(direction) * share * scroller[view], behavior: behavior ?? 'instant' });
  return Math.abs(scroller[position] - before) / scroller[view];
}

/** The share of a view that one press scrolls through text. */
export const READING_STEP = 1 / 2;

/** A share of a view that is too little to hold a move up. */
export const A_LITTLE = 1 / 4;

/** Scrolls a step toward a rect, if to show it at once would skip what lies before it. False if there is no need. */
export function readToward(scrollers: HTMLElement[], from: Rect, to: Rect, direction: Direction): boolean {
  // From the outside in, so that a scroller comes into view before it is read.
  return !!findLast(scrollers, (scroller, index) => {
    const view = spanOf(portOf(scroller), direction);
    const { near, far } = spanOf(scrollers.slice(0, index).reduce(clipBy, to), direction);
    const little = lengthOf(view) * A_LITTLE;
    const isLongJump = near > view.far && far - view.far > lengthOf(view) - little;
    const between = near - Math.min(spanOf(from, direction).far, view.far);
    return isLongJump && between > little && scrollOn(scroller, direction, READING_STEP);
  });
}
