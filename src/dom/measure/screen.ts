import type { Viewport } from '../../core/geometry.ts';
import { kindOf, type PointerKind } from '../../core/hit/touch.ts';
import { outermost, pathOf } from '../node/ancestry.ts';
import { CANVAS, POINTER, WINDOW } from '../node/parts.ts';
import { hasConditions, parentOnPage, propsOn, type NodeRecord } from '../node/record.ts';
import { paddingRect, sidesOf } from './boxes.ts';
import { assumedPredictor, lacksLayout } from './without-layout.ts';

/** The primary pointer for an element: a simulated device's, or else the real one. */
export function pointerAround(element: Element): PointerKind {
  const simulated = outermost(element, `[${POINTER}]`)?.getAttribute(POINTER);
  const isCoarse = element.ownerDocument.defaultView?.matchMedia?.('(pointer: coarse)').matches;
  return kindOf(simulated ?? (isCoarse ? 'touch' : 'mouse'));
}

/** The canvas whose size an element's conditions are about. Outside any, they are about the window. */
export const canvasAround = (element: Element): HTMLElement | undefined =>
  pathOf(element).find((at) => at.matches(CANVAS));

/** What the conditions of an element are about, as the page is now. */
export function screenAround(element: Element): Viewport {
  const pointer = pointerAround(element);
  const canvas = canvasAround(element);
  const view = element.ownerDocument.defaultView;
  const standIn = !canvas && element.closest(`[${WINDOW}]`);
  if (standIn) return { width: standIn.clientWidth, height: standIn.clientHeight, pointer };
  if (!canvas) return { width: view?.innerWidth ?? 0, height: view?.innerHeight ?? 0, pointer };
  // A container query is about the content box.
  const { width, height } = paddingRect(canvas);
  const { top, right, bottom, left } = sidesOf(canvas, 'padding-%');
  return { width: width - left - right, height: height - top - bottom, pointer };
}

/** What a node's conditions are about now. */
export function screenOfNode(node: NodeRecord): Viewport {
  const { element } = node;
  if (element && !lacksLayout()) return screenAround(element);
  const { screen } = assumedPredictor(node)(node.kind === 'canvas' ? node : parentOnPage(node));
  return { ...screen, pointer: screen.pointer ?? (element && pointerAround(element)) };
}

/** A node's props as they are on the page now. */
export const liveProps = (node: NodeRecord): NodeRecord['props'] =>
  hasConditions(node) ? propsOn(node, screenOfNode(node)) : node.props;

/** A node with `liveProps` for its props. */
export const liveNode = (node: NodeRecord): NodeRecord =>
  hasConditions(node) ? { ...node, props: liveProps(node), adaptation: undefined } : node;
