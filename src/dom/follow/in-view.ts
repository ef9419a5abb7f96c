import { boxBounds } from '../../core/box.ts';
import type { Rect, Sides } from '../../core/geometry.ts';
import { anchoringBox, hasLayout, holderOf, isOnTop, shared, styleOf } from '../measure/boxes.ts';
import { simulatedScreens } from '../measure/safe-area.ts';
import { lacksLayout } from '../measure/without-layout.ts';
import { parentOf, pathOf } from '../node/ancestry.ts';

/** Whether an element is drawn at all. jsdom can say only what its styles do. */
export function isDisplayed(element: Element): boolean {
  if (lacksLayout()) return !pathOf(element).some((at) => at.hidden || styleOf(at).display === 'none');
  // What a closed <details> holds may have a box. Safari has `checkVisibility` from 17.4, and until then gives it none.
  return element.checkVisibility?.() ?? hasLayout(element);
}

/** The nearest ancestor that can clip an element. A positioned one escapes those that it is not laid out in. */
function containerOf(element: Element): Element | undefined {
  if (isOnTop(element)) return;
  const { position } = styleOf(element);
  if (position !== 'fixed') return position === 'absolute' ? holderOf(element) : parentOf(element);
  return pathOf(element).find((at) => at !== element && holdsFixed(styleOf(at)));
}

const holdsFixed = ({ transform, translate, rotate, scale, contain }: CSSStyleDeclaration): boolean =>
  [transform, translate, rotate, scale].some((value) => value !== 'none') ||
  /layout|paint|strict|content/.test(contain);

/** Whether an element cuts off its content across, and down. The root's overflow is the window's, or else the body's is. */
function clippedAxes(element: Element): [x: boolean, y: boolean] {
  const { overflowX, overflowY, contain, display } = styleOf(element);
  const { body, documentElement: root } = element.ownerDocument;
  const isWindow = element === root || (element === body && styleOf(root).overflow === 'visible');
  if (isWindow || display === 'inline' || display === 'contents') return [false, false];
  const isContained = /paint|strict|content/.test(contain);
  return [isContained || overflowX !== 'visible', isContained || overflowY !== 'visible'];
}

export function windowRect({ ownerDocument }: Element): Rect {
  const { innerWidth, innerHeight } = ownerDocument.defaultView!;
  const { clientWidth, clientHeight } = ownerDocument.scrollingElement ?? {};
  return { x: 0, y: 0, width: clientWidth || innerWidth, height: clientHeight || innerHeight };
}

const sidesAround = ({ x, y, width, height }: Rect): Sides => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});

const EVERYWHERE: Sides = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

const cutDown = (view: Sides, by: Sides, [across, down] = [true, true]): Sides => ({
  ...view,
  ...(across && { left: Math.max(view.left, by.left), right: Math.min(view.right, by.right) }),
  ...(down && { top: Math.max(view.top, by.top), bottom: Math.min(view.bottom, by.bottom) }),
});

/** The part of the window in which an element can show, in client px. */
function viewOf(element: Element): Sides {
  const container = containerOf(element);
  return container ? viewInside(container) : sidesAround(windowRect(element));
}

const viewInside = shared((element): Sides => {
  // A screen that the audit tries may be larger than all that is around it.
  if (simulatedScreens.has(element)) return EVERYWHERE;
  const axes = clippedAxes(element);
  const view = viewOf(element);
  return axes.includes(true) ? cutDown(view, sidesAround(boxBounds(anchoringBox(element))), axes) : view;
});

/** Whether any of an element shows through all that clips it, and through the window. A point counts on the edge too. */
export function isInView(element: Element): boolean {
  if (!isDisplayed(element) || /hidden|collapse/.test(styleOf(element).visibility)) return false;
  if (lacksLayout()) return true;
  const drawn = element.getBoundingClientRect();
  const { left, top, right, bottom } = cutDown(viewOf(element), drawn);
  const shows = (length: number, whole: number): boolean => length >= Math.min(whole, 0.05);
  return shows(right - left, drawn.width) && shows(bottom - top, drawn.height);
}
