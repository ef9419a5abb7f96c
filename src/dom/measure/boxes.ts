import { multiply, toLocal, toOuter, uprightBox, type Box, type Matrix } from '../../core/box.ts';
import { mapSides, perAxis, type Dimension, type Rect, type Sides, type Vec2 } from '../../core/geometry.ts';
import { outermost, parentOf, pathOf } from '../node/ancestry.ts';
import { CANVAS, NODE, PART, STAGE } from '../node/parts.ts';
import { ALIGNS_ITSELF, SHIFTS } from '../style/content-pivot.ts';
import { assumedBox, lacksLayout } from './without-layout.ts';

export const styleOf = (element: Element): CSSStyleDeclaration => getComputedStyle(element);

/** Set only during `measureTogether`. */
let transforms: Map<Element, Matrix> | undefined;

/** Shares the work on ancestors among many measurements. `read` must not change any transform. */
export function measureTogether<Result>(read: () => Result): Result {
  const outer = transforms;
  transforms ??= new Map();
  try {
    return read();
  } finally {
    transforms = outer;
  }
}

/** A reading that is taken once for each element within one `measureTogether`. @__NO_SIDE_EFFECTS__ */
export function shared<Value>(read: (element: Element) => Value): (element: Element) => Value {
  const known = new WeakMap<object, Map<Element, Value>>();
  return (element) => {
    if (!transforms) return read(element);
    const values = known.get(transforms) ?? known.set(transforms, new Map()).get(transforms)!;
    if (!values.has(element)) values.set(element, read(element));
    return values.get(element)!;
  };
}

const numbers = (text: string): number[] => text.split(' ').map(parseFloat);

/** False under `display: none`, and in jsdom. */
export const hasLayout = (element: Element): boolean => element.getClientRects().length > 0;

/** Whether an element is in the top layer, which is drawn outside its ancestors' transforms and clips. */
export const isOnTop = (element: Element): boolean => element.matches(':is(:modal,:popover-open)');

const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** Every rotation and scale between an element and the screen. Its translation is not to be trusted. */
function transformOf(element: Element | undefined): Matrix {
  if (!element) return IDENTITY;
  let matrix = transforms?.get(element);
  if (matrix) return matrix;
  // Chromium has `rotate` and `scale` only from 104.
  const { rotate, scale = 'none', transform } = styleOf(element);
  matrix = transformOf(isOnTop(element) ? undefined : parentOf(element));
  // A turn about another axis than z is written with that axis, and has no angle in the plane.
  const steps = [
    /^\S+deg$/.test(rotate) && `rotate(${rotate})`,
    scale !== 'none' && `scale(${scale.split(' ', 2)})`,
    transform !== 'none' && transform,
  ];
  for (const step of steps) if (step) matrix = multiply(matrix, new DOMMatrix(step));
  transforms?.set(element, matrix);
  return matrix;
}

/** The border box's size before transforms. `offsetWidth` rounds, so it is only for boxes whose style says less. */
export function sizeOf(element: Element): Vec2 {
  const { boxSizing, width, height } = styleOf(element);
  const { offsetWidth = element.clientWidth, offsetHeight = element.clientHeight } = element as HTMLElement;
  const exact = (style: string, rounded: number): number =>
    boxSizing === 'border-box' || Math.abs(parseFloat(style) - rounded) < 1 ? parseFloat(style) || rounded : rounded;
  return [exact(width, offsetWidth), exact(height, offsetHeight)];
}

export function sidesOf(element: Element, property: 'border-%-width' | 'padding-%'): Sides {
  const style = styleOf(element);
  return mapSides((side) => parseFloat(style.getPropertyValue(property.replace('%', side))) || 0);
}

/** An element's border box as it is drawn, mapped to client px. */
export function screenBox(element: Element): Box {
  const bounds = element.getBoundingClientRect();
  if (!hasLayout(element)) return assumedBox(element) ?? uprightBox(bounds);
  const [width, height] = sizeOf(element);
  let { a, b, c, d } = transformOf(element);
  // CSS zoom and an SVG viewBox scale without a transform. They show as a bounding box of another size.
  const zoom =
    (bounds.width + bounds.height) / ((Math.abs(a) + Math.abs(b)) * width + (Math.abs(c) + Math.abs(d)) * height);
  if (zoom < Infinity && Math.abs(zoom - 1) > 0.02) [a, b, c, d] = [a * zoom, b * zoom, c * zoom, d * zoom];
  // However a box is turned, its centre is the centre of its bounding box.
  const e = bounds.x + (bounds.width - a * width - c * height) / 2;
  const f = bounds.y + (bounds.height - b * width - d * height) / 2;
  return { a, b, c, d, e, f, width, height };
}

/** The positioned ancestor that an element is laid out in. */
export const holderOf = (element: Element): HTMLElement | undefined =>
  ((element as HTMLElement).offsetParent as HTMLElement | null) ?? parentOf(element);

/** The box that an absolute child of `holder` anchors to, mapped to client px. */
export function anchoringBox(holder: Element): Box {
  const { body, documentElement } = holder.ownerDocument;
  if (holder === body && styleOf(body).position === 'static') {
    const { x, y } = documentElement.getBoundingClientRect();
    return uprightBox({ x, y, width: documentElement.clientWidth, height: documentElement.clientHeight });
  }
  const box = screenBox(holder);
  if (lacksLayout()) return box;
  const { x, y, width, height } = paddingRect(holder);
  const [e, f] = toOuter(box, [x, y]);
  return { ...box, e, f, width, height };
}

/** The element whose units an element is measured in: its canvas's stage, or else its outermost node's holder. */
export function stageOf(element: Element): Element {
  if (element.matches(CANVAS)) return element.querySelector(STAGE)!;
  const stage = pathOf(element).find((at) => at.matches(STAGE));
  return stage ?? holderOf(outermost(element, `${NODE},${PART}`) ?? element) ?? element;
}

/** Canvas units, mapped to client px. */
export const canvasBox = (element: Element): Box => anchoringBox(stageOf(element));

/** The box that children anchor to, from the border box's top-left: inside the border and any scrollbar. */
export function paddingRect(element: Element): Rect {
  const { top, right, bottom, left } = sidesOf(element, 'border-%-width');
  const [width, height] = sizeOf(element);
  const lessScrollbar = (length: number, client: number): number => length - Math.max(0, Math.trunc(length - client));
  return {
    x: Math.max(left, element.clientLeft - left > 1 ? element.clientLeft : 0),
    y: top,
    width: lessScrollbar(width - left - right, element.clientWidth),
    height: lessScrollbar(height - top - bottom, element.clientHeight),
  };
}

/** `paddingRect`, were the element's border box as large as the one given. */
export function paddingRectIn(box: Box, element: Element): Rect {
  const rect = paddingRect(element);
  const [width, height] = sizeOf(element);
  return { ...rect, width: rect.width + box.width - width, height: rect.height + box.height - height };
}

/** Computed insets leave out how a node with no size reaches its pivot: see `content-pivot.ts`. */
function absoluteOffset(element: HTMLElement, holder: HTMLElement, dimension: Dimension): number {
  const style = styleOf(element);
  const edge = (side: string): number =>
    parseFloat(style.getPropertyValue(side)) + parseFloat(style.getPropertyValue(`margin-${side}`));
  const start = edge(dimension ? 'top' : 'left');
  const shift =
    element.style.getPropertyValue(SHIFTS[dimension]) && parseFloat(style.getPropertyValue(SHIFTS[dimension]));
  if (!shift) return start;
  const size = sizeOf(element)[dimension];
  const isCentred = style.justifySelf.endsWith('center');
  if (!isCentred || !CSS.supports(ALIGNS_ITSELF)) return start + (shift * size) / 100;
  const { width, height } = anchoringBox(holder);
  return (start + (dimension ? height - edge('bottom') : width - edge('right')) - size) / 2;
}

/** The border box's top-left within its holder's padding box, ignoring transforms and scrolling. */
function offsetOf(element: HTMLElement, holder: HTMLElement): Vec2 {
  const style = styleOf(element);
  if (style.position === 'absolute') return perAxis((i) => absoluteOffset(element, holder, i));
  // offsetLeft rounds. The transform origin is drawn where layout put it, so the screen supplies the fraction.
  const origin = numbers(style.transformOrigin) as [number, number];
  const drawn = toLocal(anchoringBox(holder), toOuter(screenBox(element), origin));
  return perAxis((i) => {
    const rounded = i ? element.offsetTop : element.offsetLeft;
    const exact = drawn[i] - origin[i] + (i ? holder.scrollTop : holder.scrollLeft);
    return Math.abs(exact - rounded) < 1 ? exact : rounded;
  });
}

/** The box that an element's children anchor to, in canvas units, ignoring rotation, scale and scrolling. */
export function layoutRect(element: Element, stage = stageOf(element)): Rect {
  const holder = holderOf(element);
  const rect = paddingRect(element);
  if (element === stage || !holder) return { ...rect, x: 0, y: 0 };
  const base = layoutRect(holder, stage);
  const [x, y] = offsetOf(element as HTMLElement, holder);
  return { ...rect, x: base.x + x + rect.x, y: base.y + y + rect.y };
}
