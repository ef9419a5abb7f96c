import { boxCorners, localPoint, ownRect, type Box } from '../../core/box.ts';
import {
  boundsOf,
  cornersOf,
  perAxis,
  type Corners,
  type Rect,
  type Vec2,
  type Viewport,
} from '../../core/geometry.ts';
import { inputArea, takesInput } from '../../core/hit/touch.ts';
import { checkViewport } from '../../core/placement/check-screen.ts';
import { placementOf } from '../../core/placement/read.ts';
import { checkArguments } from '../../core/validate/arguments.ts';
import { fail, show, throwFault } from '../../core/validate/messages.ts';
import { canvasBox, hasLayout, screenBox, stageOf, styleOf } from '../measure/boxes.ts';
import { canvasOnPage, PAGE_CLUES } from '../measure/page-clues.ts';
import { createPredictor, type Predictor } from '../measure/predict.ts';
import { liveProps, pointerAround } from '../measure/screen.ts';
import { effectiveRole } from '../measure/standing.ts';
import { assumedPredictor, lacksLayout } from '../measure/without-layout.ts';
import { pathOf } from '../node/ancestry.ts';
import { CANVAS, FOLLOWER } from '../node/parts.ts';
import { propsOn, recordOf, type NodeRecord } from '../node/record.ts';
import { fitStagesAround } from '../observe/stage.ts';
import { checkWriters } from '../observe/watch.ts';

/** Checks the element of a query, and makes sure that the stages and followers around it are up to date. */
export function prepareQuery(element: Element): void {
  if (!element?.localName) fail('', `the element to query is ${show(element)}. Pass ref.current, once it has mounted`);
  fitStagesAround(element);
  if (element.closest(FOLLOWER)) checkWriters();
}

export function nodeOf(element: Element): NodeRecord {
  const cure = "Pass a RectNode's element";
  return (
    recordOf(element) ??
    fail('', `this <${element.localName}> is not a mounted node, so it has no placement to resolve. ${cure}`)
  );
}

/** Where the nodes around an element would be on another screen, with this device's pointer unless it names one. */
export function predictorFor(element: Element, viewport: Viewport): Predictor {
  const { pointer = pointerAround(element), ...screen } = checkViewport(viewport, throwFault);
  return createPredictor({ ...screen, pointer }, PAGE_CLUES);
}

/** A canvas answers for its stage. */
const drawnBox = (element: Element): Box => screenBox(element.matches(CANVAS) ? stageOf(element) : element);

function locate(element: Element, viewport: Viewport | undefined): { box: Box; stage: Box; screen?: Viewport } {
  if (!viewport) return { box: drawnBox(element), stage: canvasBox(element) };
  const boxOf = predictorFor(element, viewport);
  const box = boxOf(nodeOf(element));
  return { box, stage: boxOf(canvasOnPage(nodeOf(element))), screen: box.screen };
}

/** The way to screen px and back leaves noise in the last digits, which would turn 684 into 683.9999999999999. */
const tidy = (point: Vec2): Vec2 => perAxis((i) => Math.round(point[i] * 1e9) / 1e9 + 0);

const cornersIn = (stage: Box, box: Box, rect?: Rect): Corners =>
  boxCorners(box, rect).map((corner) => tidy(localPoint(stage, corner))) as Corners;

/**
 * A node's corners in canvas units, after rotation and scale: bottom-left, top-left, top-right, bottom-right.
 * Without a viewport it reads the page. With one it resolves the placement for that screen, and shows nothing.
 */
export function getWorldCorners(element: Element, viewport?: Viewport): Corners {
  prepareQuery(element);
  const { box, stage } = locate(element, viewport);
  return cornersIn(stage, box);
}

/** The bounding box of what a node draws, in canvas units: on the page, or on another screen. */
export function getDrawRect(element: Element, viewport?: Viewport): Rect {
  return boundsOf(getWorldCorners(element, viewport));
}

/** Whether an element or anything around it is hidden: now, or by its props on another screen. */
function isHidden(element: Element, viewport: Viewport | undefined): boolean {
  if (styleOf(element).visibility === 'hidden') return true;
  if (!viewport) return lacksLayout() ? !!element.closest('[hidden]') : !hasLayout(element);
  const boxOf = predictorFor(element, viewport);
  const nodes = pathOf(element).flatMap((at) => recordOf(at) ?? []);
  return nodes.some((node) => propsOn(node, boxOf(canvasOnPage(node)).screen).hidden);
}

/** The bounding box of where a finger can touch a node, in canvas units. `null` for decoration, or while it is hidden. */
export function getTouchRect(element: Element, viewport?: Viewport): Rect | null {
  prepareQuery(element);
  const node = recordOf(element);
  if (!node) return getDrawRect(element, viewport);
  const role = effectiveRole(node);
  if (!takesInput(role) || isHidden(element, viewport)) return null;
  const { box, stage, screen } = locate(element, viewport);
  const props = screen ? propsOn(node, screen) : liveProps(node);
  return boundsOf(cornersIn(stage, box, inputArea(box, role, { ...node, props }, 'touch')));
}

/** A node's corners from its pivot, before rotation and scale, in the order of `getWorldCorners`. */
export function getLocalCorners(element: Element): Corners {
  prepareQuery(element);
  const node = recordOf(element);
  const rect = ownRect(node && !hasLayout(element) ? assumedPredictor(node)(node) : drawnBox(element));
  const { x, y } = placementOf(node ? liveProps(node) : {});
  return cornersOf({
    ...rect,
    x: 0 - x.pivot * rect.width,
    y: 0 - y.pivot * rect.height,
  });
}

/** A point in client px, as units from the node's own top-left along its own axes. On a canvas, a canvas point. */
export function toLocalPoint(element: Element, clientPoint: Vec2): Vec2 {
  prepareQuery(element);
  checkArguments({ clientPoint });
  return localPoint(drawnBox(element), clientPoint);
}
