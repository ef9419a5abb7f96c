import { isInside, outermost, parentOf, pathOf } from '../node/ancestry.ts';
import { CANVAS, NODE } from '../node/parts.ts';
import { hasLayout, styleOf } from './boxes.ts';

/**
 * A modal menu or dialog of Radix's and its kin sets `pointer-events: none` on the body, and `auto` on itself. Our own
 * rules would let nodes through that, as they are meant to for a wrapper around a HUD.
 */
export function isLockedOut(element: Element): boolean {
  const root = element.ownerDocument.body?.style.pointerEvents === 'none' && outermost(element, `${CANVAS},${NODE}`);
  const isLetIn = ({ style }: HTMLElement): boolean => style.pointerEvents === 'auto';
  return !!root && styleOf(parentOf(root)!).pointerEvents === 'none' && !pathOf(element).some(isLetIn);
}

/** Whether the browser would let a pointer click an element. Script acts for a pointer only where it would. */
export function isUsable(element: Element): boolean {
  const document = element.ownerDocument;
  if (element.matches(':disabled') || pathOf(element).some(({ inert }) => inert) || isLockedOut(element)) return false;
  // In jsdom nothing has a layout, and nothing is in the way.
  if (!hasLayout(element)) return !hasLayout(document.documentElement);
  const modals = [...document.querySelectorAll(':is(:modal)')];
  return styleOf(element).visibility === 'visible' && (!modals.length || modals.some((at) => isInside(element, at)));
}
