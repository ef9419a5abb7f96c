import { toAxis } from './axis.ts';
import { boxCorners, childBox, toLocal, toOuter, type Box } from './box.ts';
import { checkPlacement, PLACEMENT_RULES } from './check-placement.ts';
import { checkValues, fail, show, type Rules } from './check.ts';
import { boundsOf, type Corners, type Rect, type Vec2, type Viewport } from './geometry.ts';
import type { Placement } from './placement.ts';
import { limit, RECT_RULES, resolveAxes } from './resolve.ts';
import { checkScaling, checkViewport, SCALING_RULES, stageBox, type Scaling } from './scale.ts';
import { inputArea, winnerAmong, type Placed } from './scene.ts';
import { MIN_TOUCH_SIZE, TOUCH_RULES, touchRole } from './touch.ts';
import type { MinTouchSize, PointerKind, TouchProps, TouchScope } from './touch.ts';

/** A node as plain data. Any truthy handler, such as `onPress: true`, counts as it does on a `RectNode`. */
export type LayoutNode = Placement &
  TouchProps & {
    name?: string;
    role?: string;
    children?: readonly LayoutNode[];
    [handler: `on${string}`]: unknown;
  };

/** A canvas as plain data. */
export interface LayoutTree extends Scaling {
  name?: string;
  minTouchSize?: MinTouchSize;
  children?: readonly LayoutNode[];
}

export interface LayoutOptions {
  /** The content size of a node that lacks a width or height, given the room it may wrap in. Without it, 0. */
  measure?: (node: LayoutNode, room: Vec2) => Vec2 | undefined;
}

/** One node's place, in canvas units. The rects are bounding boxes. */
export interface ResolvedNode {
  name: string | undefined;
  drawRect: Rect;
  /** A finger's; `null` for decoration. */
  touchRect: Rect | null;
  corners: Corners;
}

export interface Layout {
  /** The node with this name. Throws unless exactly one has it. */
  get(name: string): ResolvedNode;
  /** The node that gets a point in canvas units, by the same rule as the page. */
  nodeAt(point: Vec2, pointer?: PointerKind): ResolvedNode | null;
}

interface Entry extends Placed {
  props: LayoutNode;
  resolved?: ResolvedNode;
}

/** Well inside every engine's call stack. */
const MAX_DEPTH = 1000;

function place(node: LayoutNode, parent: Box, measure: LayoutOptions['measure']): Box {
  const x = toAxis(node, 0);
  const y = toAxis(node, 1);
  let contentSize: Vec2 | undefined;
  if (measure && (node.aspectRatio ? !x.sized && !y.sized : !x.sized || !y.sized)) {
    const room = (axis: typeof x, length: number): number =>
      Math.max(0, limit(axis.sized ? axis.share * length + axis.delta : length - axis.insets, axis, length));
    contentSize = measure(node, [room(x, parent.width), room(y, parent.height)]);
    checkValues({ name: node.name, contentSize }, RECT_RULES);
  }
  return childBox(parent, resolveAxes(parent.width, parent.height, x, y, node, contentSize), x.pivot, y.pivot, node);
}

function checkNesting(node: LayoutNode, parent: Placed | undefined, depth: number): void {
  for (let above = node.children && parent; above; above = above.parent) {
    if (above.props === node)
      fail(node, 'the tree has a cycle: this node is inside itself. Remove it from its own children');
  }
  if (depth > MAX_DEPTH) fail(node, `the tree is deeper than the depth limit of ${MAX_DEPTH} levels. Flatten it`);
}

/** Every node in paint order. */
function placeAll(tree: LayoutTree, stage: Box, measure: LayoutOptions['measure']): Entry[] {
  const rules: Rules = { ...PLACEMENT_RULES, ...TOUCH_RULES };
  const canvas: TouchScope = { props: tree };
  const entries: Entry[] = [];
  const visit = (nodes: readonly LayoutNode[], parent: Entry | undefined, depth: number): void => {
    for (const props of nodes) {
      checkNesting(props, parent, depth);
      checkPlacement(props, rules);
      const box = place(props, parent?.box ?? stage, measure);
      const entry: Entry = { props, canvas, parent, box, role: parent?.role === 'none' ? 'none' : touchRole(props) };
      entries.push(entry);
      if (props.children) visit(props.children, entry, depth + 1);
    }
  };
  visit(tree.children ?? [], undefined, 1);
  return entries;
}

/** Resolves a whole tree of anchored nodes, up to 1,000 levels deep, with no browser. */
export function resolveLayout(tree: LayoutTree, viewport: Viewport, { measure }: LayoutOptions = {}): Layout {
  checkScaling(tree, { ...SCALING_RULES, minTouchSize: MIN_TOUCH_SIZE });
  const fitted = stageBox(checkViewport(viewport), tree);
  // At scale 0 nothing maps back to canvas units, so an empty viewport shows the design unscaled.
  const stage = fitted.a ? fitted : { ...fitted, a: 1, d: 1 };
  const entries = placeAll(tree, stage, measure);

  const resolve = (entry: Entry): ResolvedNode => {
    const inCanvas = (rect?: Rect): Corners => boxCorners(entry.box, rect).map((at) => toLocal(stage, at)) as Corners;
    const area = inputArea(entry.box, entry.role, entry, 'touch');
    const corners = inCanvas();
    return {
      name: entry.props.name,
      drawRect: boundsOf(corners),
      touchRect: area && boundsOf(inCanvas(area)),
      corners,
    };
  };

  let byName: Map<string | undefined, Entry | null> | undefined;
  return {
    get(name) {
      if (!byName) {
        byName = new Map();
        for (const entry of entries) byName.set(entry.props.name, byName.has(entry.props.name) ? null : entry);
      }
      const entry = byName.get(name);
      if (!entry)
        fail({}, `${entry === null ? 'more than one' : 'no'} node is named ${show(name)}. Give that name to one node`);
      return (entry!.resolved ??= resolve(entry!));
    },
    nodeAt(point, pointer = 'touch') {
      checkValues({ point }, { point: PLACEMENT_RULES.offset });
      const entry = winnerAmong(entries, toOuter(stage, point), pointer);
      return entry ? (entry.resolved ??= resolve(entry)) : null;
    },
  };
}
