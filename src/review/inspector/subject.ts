import { ownRect, partOf, toLocal, toOuter, type Box } from '../../core/box.ts';
import { perAxis, type Vec2 } from '../../core/geometry.ts';
import { placementFromRect } from '../../core/placement/edit.ts';
import type { Placement } from '../../core/placement/props.ts';
import { namesAnchor, placementOf, vectorOf } from '../../core/placement/read.ts';
import { explainRect, type RectExplanation } from '../../core/placement/resolve.ts';
import { placementPropsIn } from '../../core/print/shortest.ts';
import { anchoringBox, hasLayout, holderOf, screenBox, styleOf } from '../../dom/measure/boxes.ts';
import { liveProps } from '../../dom/measure/screen.ts';
import { FOLLOWER } from '../../dom/node/parts.ts';
import { isComponent, type NodeKind, type NodeRecord } from '../../dom/node/record.ts';
import { IMAGE } from '../../dom/picture/rules.ts';
import { textOf } from '../../dom/text/handle.ts';
import { placedElement } from '../scene/measure-part.ts';
import { isMarker, type Edits } from './draft.ts';

/** One node's geometry as it is on the page now. */
export interface Subject {
  node: NodeRecord;
  edits: Edits;
  /** As it is drawn: with its edits, under the conditions that hold, and mirrored. */
  placement: Placement;
  /** Its border box, to client px. */
  box: Box;
  /** The box that it anchors to, to client px. */
  parent: Box;
  /** From the parent's top-left. */
  steps: RectExplanation;
  /** A container places it, so it has no anchors of its own. */
  inFlow: boolean;
}

/** Nothing for a canvas, which has no placement, or for a node that is hidden or scaled to nothing. */
export function measureSubject(node: NodeRecord, edits: Edits): Subject | undefined {
  if (!node.root || node.kind === 'canvas' || !hasLayout(node.element!)) return;
  const placement = placementPropsIn(liveProps(node));
  const frame = placedElement(node.element!);
  const holder = holderOf(frame)!;
  const view = anchoringBox(holder);
  const parent = partOf(view, { ...ownRect(view), x: -holder.scrollLeft, y: -holder.scrollTop });
  const box = screenBox(node.element!);
  const size: Vec2 = [box.width, box.height];
  const inFlow = styleOf(frame).position !== 'absolute';

  const pivot = vectorOf(placementOf(placement), 'pivot');
  const drawnPivot = toLocal(parent, toOuter(box, [pivot[0] * box.width, pivot[1] * box.height]));
  if (!drawnPivot.every(Number.isFinite)) return;
  const [x, y] = perAxis((i) => drawnPivot[i] - pivot[i] * size[i]);
  // As in Unity, a child that its container drives reads as anchored to the top-left.
  const effective = inFlow
    ? placementFromRect(ownRect(parent), { ...ownRect(box), x, y }, { anchor: 'top-left', pivot })
    : placement;
  return { node, edits, placement, box, parent, inFlow, steps: explainRect(ownRect(parent), effective, size) };
}

/** A stack shifts a child by its `offset`, unless the child names an anchor. */
export const canMove = ({ inFlow, placement }: Subject): boolean => !inFlow || !namesAnchor(placement);

/** A container places its child, and `at` a marker. */
export const hasAnchors = ({ inFlow, node }: Subject): boolean => !inFlow && !isMarker(node);

const COMPONENTS: Record<NodeKind, string> = {
  canvas: 'RectCanvas',
  node: 'RectNode',
  stack: 'RectStack',
  grid: 'RectGrid',
  scroll: 'RectScroll',
  'safe-area': 'RectSafeArea',
};

export function componentOf(node: NodeRecord): string {
  if (isMarker(node)) return 'RectMarker';
  // As another node's `as`, a picture is only that node's element.
  if (node.element!.hasAttribute(IMAGE) && !isComponent(node.given)) return 'RectImage';
  if (node.element!.matches(FOLLOWER)) return 'RectFollower';
  if ('update' in node.element!) return 'RectMarkers';
  return node.kind === 'node' && textOf(node.element!) ? 'RectText' : COMPONENTS[node.kind];
}
