import { findLast } from '../core/find-last.ts';
import { DIRECTIONS, isVertical, type Direction } from '../core/focus/rule.ts';
import { lengthOf, middleOf, spanOf, withSpan } from '../core/focus/span.ts';
import { pathOf } from '../dom/node/ancestry.ts';
import { isPinned } from './bars.ts';
import { isControl } from './focusables.ts';
import { clipBy, portOf, scrollersAlong, scrollOn } from './scrollers.ts';

/** As many bars as may be stacked at one edge. */
const MOST_BARS = 3;

/** How much further that way a scroller must go to bring an element out from under a bar, as a share of its view. */
function coveredShare(element: HTMLElement, scroller: HTMLElement, direction: Direction): number {
  const view = spanOf(portOf(scroller), direction);
  const rect = element.getBoundingClientRect();
  const own = spanOf(rect, direction);
  // A smooth scroll has yet to bring it into view.
  const shown = clipBy(rect, scroller);
  const end = spanOf(shown, direction).far - 1;
  if (end < middleOf(view)) return 0;

  const depths = [end, end - lengthOf(own) / 2].map((at) => {
    const { x, y, width, height } = withSpan(shown, direction, { near: at, far: at });
    const hit = (element.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2);
    const over = hit ? pathOf(hit).filter((each) => !each.contains(element)) : [];
    // A menu beside a rail may be over it only until it has closed.
    const bar = scroller.contains(hit) ? findLast(over, isPinned) : isVertical(direction) && over.at(-1);
    const start = bar ? spanOf(bar.getBoundingClientRect(), direction).near : -Infinity;
    return start > middleOf(view) ? own.far - start : 0;
  });
  // Its other end stays in view.
  return Math.min(Math.max(...depths), own.near - view.near) / lengthOf(view);
}

function uncover(element: HTMLElement, direction: Direction): void {
  const scroller = scrollersAlong(element, direction).find((each) => each !== element);
  for (let count = 0; scroller && count < MOST_BARS; count++) {
    const share = coveredShare(element, scroller, direction);
    if (share <= 0 || !scrollOn(scroller, direction, share, 'auto')) return;
  }
}

/** Focuses an element, if there is one, and shows it. Without `ring`, the browser decides whether it is `:focus-visible`. */
export function focusOn(element: HTMLElement | undefined, ring?: true): void {
  if (!element) return;
  // Safari, and Chrome before 130, do not focus a scroller without it.
  if (!isControl(element)) element.tabIndex = 0;
  element.focus({ preventScroll: true, focusVisible: ring } as FocusOptions);
  // jsdom has none.
  element.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });
  for (const direction of DIRECTIONS) uncover(element, direction);
}
