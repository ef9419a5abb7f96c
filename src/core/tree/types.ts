import type { When } from '../adapt/conditions.ts';
import type { NodeOverrides } from '../adapt/when.ts';
import type { Corners, Rect, Vec2, Viewport } from '../geometry.ts';
import type { MinTouchSize, PointerKind, TouchProps } from '../hit/touch.ts';
import type { Placement } from '../placement/props.ts';
import type { Scaling } from '../placement/scale.ts';

/** A node as plain data. Any truthy handler, such as `onPress: true`, counts as it does on a `RectNode`. */
export type LayoutNode = Placement &
  TouchProps & {
    name?: string | undefined;
    role?: string | undefined;
    hidden?: boolean | undefined;
    when?: When<NodeOverrides> | undefined;
    mirror?: boolean | undefined;
    children?: readonly LayoutNode[] | undefined;
    [handler: `on${string}`]: unknown;
  };

/** A canvas as plain data. */
export interface LayoutTree extends Scaling {
  name?: string | undefined;
  minTouchSize?: MinTouchSize | undefined;
  when?: When<Scaling> | undefined;
  mirror?: boolean | undefined;
  children?: readonly LayoutNode[] | undefined;
}

export interface LayoutOptions {
  /** The content size of a node that lacks a width or height, given the room it may wrap in. Without it, 0. */
  measure?: ((node: LayoutNode, room: Vec2) => Vec2 | undefined) | undefined;
}

/** One node's place, in canvas units. The rects are bounding boxes. */
export interface ResolvedNode {
  name: string | undefined;
  drawRect: Rect;
  /** A finger's; `null` for decoration. */
  touchRect: Rect | null;
  corners: Corners;
  /** Set if it or an ancestor is hidden on this screen. Its rect is where it would be, and it takes no input. */
  hidden?: true;
}

export interface Layout {
  /** Every node, in paint order. */
  readonly nodes: readonly ResolvedNode[];
  /** The node with this name. Throws unless exactly one has it. */
  get(name: string): ResolvedNode;
  /** The node that gets a point in canvas units, by the same rule as the page. */
  nodeAt(point: Vec2, pointer?: PointerKind): ResolvedNode | null;
  /** A new layout of the same tree on another screen. Nothing is checked or parsed again, so leave the tree as it is. */
  resized(viewport: Viewport): Layout;
}
