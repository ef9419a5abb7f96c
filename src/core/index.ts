export { placementFromRect, withAnchors, withPivot, type Anchoring } from './edit.ts';
export type { Corners, Edges, Rect, Sides, Vec2, Viewport } from './geometry.ts';
export {
  resolveLayout,
  type Layout,
  type LayoutNode,
  type LayoutOptions,
  type LayoutTree,
  type ResolvedNode,
} from './layout.ts';
export type { AnchorName, Length, Placement, PointName } from './placement.ts';
export { explainRect, resolveRect, type RectExplanation } from './resolve.ts';
export { scaleFactor, type ScaleMode, type Scaling } from './scale.ts';
export type { MinTouchSize, PointerKind } from './touch.ts';
export { fromUnity, toUnity, type UnityFields, type UnityRectTransform } from './unity.ts';
