import { childBox, partOf, type Box } from '../../core/box.ts';
import type { Rect } from '../../core/geometry.ts';
import { needsContent, vectorOf, type PlacementModel } from '../../core/placement/read.ts';
import { resolvePlacement } from '../../core/placement/resolve.ts';
import { fail } from '../../core/validate/messages.ts';
import { frameOf } from '../node/ancestry.ts';
import { expectsFlow } from '../node/flow.ts';
import { PART } from '../node/parts.ts';
import { parentOnPage, type NodeRecord } from '../node/record.ts';
import { hasLayout, holderOf, layoutRect, paddingRect, paddingRectIn, sizeOf, stageOf, styleOf } from './boxes.ts';
import { carried, type Clues } from './predict.ts';

/** The element that a node's children anchor to. */
const innerElement = ({ element, kind }: NodeRecord): Element | undefined =>
  element && kind === 'canvas' ? stageOf(element) : element;

const laidOut = ({ element }: NodeRecord): HTMLElement | undefined =>
  element && hasLayout(element) ? element : undefined;

function isInFlow(node: NodeRecord): boolean {
  const element = laidOut(node);
  return element ? styleOf(frameOf(element)).position !== 'absolute' : expectsFlow(node);
}

/** The canvas whose units a node is measured in. Under a portal, that is not the one it was rendered in. */
export const canvasOnPage = (node: NodeRecord | undefined): NodeRecord | undefined =>
  !node || node.kind === 'canvas' ? node : canvasOnPage(parentOnPage(node));

/** Where a container has put a node that is laid out. */
function rectInFlow(element: HTMLElement, parent: NodeRecord | undefined): Rect {
  const { x, y } = layoutRect(element, parent && innerElement(parent));
  const border = paddingRect(element);
  const [width, height] = sizeOf(element);
  return { x: x - border.x, y: y - border.y, width, height };
}

function rectIn(holder: Box, node: NodeRecord, placement: PlacementModel): Rect {
  const element = laidOut(node);
  if (element && isInFlow(node)) return rectInFlow(element, parentOnPage(node));
  if (element) return resolvePlacement(holder, placement, sizeOf(element));
  if (!expectsFlow(node) && !needsContent(placement)) return resolvePlacement(holder, placement);
  const cure = expectsFlow(node)
    ? 'a container places it. Give it ignoreLayout'
    : 'its content sizes it. Give it a width and height';
  const name = node.props.name ?? node.element?.localName;
  return fail(name, `there is no layout to measure this node in, and ${cure}, or query it while a browser shows it`);
}

/** Takes from the page as it is now whatever props cannot say: borders, scrolling, content sizes and flows. */
export const PAGE_CLUES: Clues = {
  parentOf: parentOnPage,
  isCanvasTheScreen: true,

  holderBox(node, parentBox) {
    const parent = parentOnPage(node);
    const inner = parent && innerElement(parent);
    const element = laidOut(node);
    if (!inner || !element) return carried(node, parentBox);
    const { x, y, ...size } = paddingRectIn(parentBox, inner);
    const inside = partOf(parentBox, { ...size, x: x - inner.scrollLeft, y: y - inner.scrollTop });
    // A canvas fills whatever place a flow has given it.
    if (isInFlow(node)) return node.kind === 'canvas' ? partOf(inside, rectInFlow(element, parent)) : inside;
    // Plain positioned HTML may lie between the two.
    let holder = holderOf(element)!;
    while (holder !== inner && holder.matches(PART)) holder = holderOf(holder)!;
    return holder === inner ? carried(node, inside) : partOf(inside, layoutRect(holder, inner));
  },

  boxIn: (holder, node, placement) =>
    childBox(holder, rectIn(holder, node, placement), vectorOf(placement, 'pivot'), placement),
};
