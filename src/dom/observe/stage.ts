import { scaleOf } from '../../core/box.ts';
import { isScaled, stageBox } from '../../core/placement/scale.ts';
import { canvasBox, hasLayout, isOnTop, paddingRect, sizeOf, stageOf, styleOf } from '../measure/boxes.ts';
import { liveProps } from '../measure/screen.ts';
import { pathOf } from '../node/ancestry.ts';
import { CANVAS, FILLS, MAY_RISE, STAGE } from '../node/parts.ts';
import { recordOf } from '../node/record.ts';
import { warn } from '../node/warn.ts';
import { fixedStageStyle } from '../style/stage.ts';
import { refit } from './hitboxes.ts';
import { pauseResizes } from './resize.ts';

/** The page rounds the stage to 1/64 px, and reports its scale to six digits. */
const SIZE_TOLERANCE = 0.05;
const SCALE_TOLERANCE = 1e-4;

/** Containment would take `position: fixed` from a smaller canvas's content. CSS cannot tell the two apart. */
function noteFilling(canvas: HTMLElement): void {
  const { clientWidth, clientHeight, offsetHeight } = canvas.ownerDocument.documentElement;
  const fills =
    canvas.offsetWidth >= clientWidth && canvas.offsetHeight >= clientHeight && offsetHeight <= clientHeight;
  canvas.toggleAttribute(FILLS, fills && clientWidth > 0);
}

/**
 * Asks the page whether a canvas's stage has the core's size and scale, and writes them if not.
 * `CSS.supports` is no guide: Safari 16 and Chromium up to 122 parse the formulas, and get them wrong.
 */
function fitStage(canvas: Element): void {
  const stage = stageOf(canvas) as HTMLElement;
  const node = recordOf(canvas);
  if (node && !isScaled(node.props)) return noteFilling(canvas as HTMLElement);
  if (!node || !hasLayout(stage)) return;
  const wanted = stageBox(paddingRect(canvas), liveProps(node));
  const [width, height] = sizeOf(stage);
  const hasScale = Math.abs(new DOMMatrix(styleOf(stage).transform).a - wanted.a) <= SCALE_TOLERANCE * wanted.a;
  // At scale 0 nothing is drawn, and no size is wrong.
  const hasSize = Math.hypot(width - wanted.width, height - wanted.height) * Math.min(wanted.a, 1) < SIZE_TOLERANCE;
  if (hasScale && hasSize) return;
  Object.assign(stage.style, fixedStageStyle(wanted));
  // A nested canvas may be back at the size that was last observed, having been fitted to another meanwhile.
  fitStagesIn(stage);
}

/** Fits an element's own stage and those inside it, outermost first, since each gives the next its size. */
export function fitStagesIn(element: Element): void {
  for (const stage of element.querySelectorAll(STAGE)) fitStage(stage.parentElement!);
}

/** Fits the stages around an element now, for a query that comes before their observers do. */
export function fitStagesAround(element: Element): void {
  for (const at of pathOf(element).reverse()) if (at.matches(CANVAS)) fitStage(at);
}

/** The top layer is drawn outside a stage's transform, so a node that is shown there is zoomed in its place. */
export function fitTopLayer(elements: Iterable<Element>): void {
  for (const element of elements as HTMLElement[]) {
    if (!recordOf(element)) continue;
    const { zoom } = element.style;
    element.style.zoom = isOnTop(element) ? `${scaleOf(canvasBox(element))[0]}` : '';
    // Borders are rounded at the new zoom, which resizes it from inside its own observer.
    if (element.style.zoom !== zoom) pauseResizes();
  }
}

/** Keeps what depends on a canvas's size in step with it. */
export function refitCanvases(canvases: Element[]): void {
  for (const canvas of canvases) {
    const props = recordOf(canvas)?.props ?? {};
    fitStage(canvas);
    fitTopLayer(canvas.querySelectorAll(MAY_RISE));
    if (isScaled(props)) refit(canvas);
    if (process.env.NODE_ENV !== 'production' && canvas.clientWidth && !(canvas as HTMLElement).offsetHeight) {
      const cure = 'Give it a height prop, or give its nearest positioned ancestor a height';
      warn(props, `the canvas's height is 0. ${cure}`);
    }
  }
}
