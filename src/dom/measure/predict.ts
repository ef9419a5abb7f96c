import { localPoint, multiply, ownRect, partOf, uprightBox, type Box } from '../../core/box.ts';
import { ZERO, type Rect, type Viewport } from '../../core/geometry.ts';
import { placementOf, type PlacementModel } from '../../core/placement/read.ts';
import { resolvePlacement } from '../../core/placement/resolve.ts';
import { stageBox } from '../../core/placement/scale.ts';
import { flowAround, joinsFlow } from '../node/flow.ts';
import { canvasOf, propsOn, type NodeRecord } from '../node/record.ts';

/** A box mapped to screen px, with what decided it. */
export interface Prediction extends Box {
  /** What the conditions of the nodes in it are about. */
  screen: Viewport;
}

/** No node stands for the screen itself. A canvas answers for its stage. */
export type Predictor = (node: NodeRecord | undefined) => Prediction;

/** What a prediction may go by besides props. With none, what only layout knows counts as 0, and nothing is turned. */
export interface Clues {
  /** The viewport is the size of the outermost canvas, whatever its own props say. */
  isCanvasTheScreen?: boolean;
  parentOf?(node: NodeRecord): NodeRecord | undefined;
  /** The box that a node anchors to, given its parent's. */
  holderBox?(node: NodeRecord, parentBox: Box): Box;
  /** A node's box, if it is not just the placement's rect in that of its holder. */
  boxIn?(holder: Box, node: NodeRecord, placement: PlacementModel): Box;
}

/** The box that a node anchors to, moved as a marker's carrier is. On any screen, a marker keeps its place in the layer. */
export function carried({ carriedTo }: NodeRecord, holder: Box): Box {
  const [x, y] = carriedTo?.() ?? ZERO;
  return partOf(holder, { ...holder, x: x * holder.width, y: y * holder.height });
}

/** What `canvasStyle` comes to in a holder. A size that is not a number is taken to fill it. */
function canvasSize(
  { width, height, referenceSize }: NodeRecord['props'],
  holder: Box,
): Pick<Rect, 'width' | 'height'> {
  const across = typeof width === 'number' ? width : holder.width;
  if (typeof height === 'number') return { width: across, height };
  const keepsShape = width != null && height == null && referenceSize;
  return { width: across, height: keepsShape ? (across * referenceSize[1]) / referenceSize[0] : holder.height };
}

/** The one walk that says where nodes would be on a screen. A box is worked out once, when first asked for. */
export function createPredictor(viewport: Viewport, clues: Clues = {}): Predictor {
  const known = new Map<NodeRecord | undefined, Prediction>([
    [undefined, { ...uprightBox({ ...viewport, x: 0, y: 0 }), screen: viewport }],
  ]);

  function predict(node: NodeRecord): Prediction {
    const parent = clues.parentOf ? clues.parentOf(node) : node.parent;
    const outer = boxOf(parent);
    const holder = clues.holderBox?.(node, outer) ?? outer;
    if (node.kind === 'canvas') {
      const size = canvasSize(parent || !clues.isCanvasTheScreen ? node.props : {}, holder);
      const screen = { ...viewport, ...size };
      const stage = stageBox(screen, propsOn(node, screen));
      return { ...stage, ...multiply(holder, stage), screen };
    }
    const { screen } = outer;
    const props = propsOn(node, screen);
    const placement = placementOf(props);
    const frame = node.traits.anchorsWithin?.(holder, boxOf(node.canvas), viewport, props, boxOf) ?? holder;
    const rect = resolvePlacement(frame, placement);
    const isInFlow = joinsFlow(props, flowAround(node));
    const box = clues.boxIn?.(frame, node, placement) ?? partOf(frame, isInFlow ? { ...rect, x: 0, y: 0 } : rect);
    return { ...box, screen };
  }

  const boxOf: Predictor = (node) => known.get(node) ?? known.set(node, predict(node!)).get(node)!;
  return boxOf;
}

/** The screen to assume for a node where there is no layout. */
export function assumedViewport(node: NodeRecord | undefined): Viewport {
  if (node?.environment?.viewport) return node.environment.viewport;
  const outer = node?.canvas && assumedViewport(node.canvas);
  const [width, height] = (node?.kind === 'canvas' && node.props.referenceSize) || [0, 0];
  return outer?.width ? outer : { width, height };
}

/** What `layoutRect` would read on the given screen, from props alone. */
export function predictLayoutRect(node: NodeRecord | undefined, viewport: Viewport): Rect {
  const boxOf = createPredictor(viewport);
  const box = boxOf(node);
  const [x, y] = localPoint(boxOf(canvasOf(node)), [box.e, box.f]);
  return { ...ownRect(box), x, y };
}
