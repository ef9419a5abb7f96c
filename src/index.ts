export {
  explainRect,
  fromUnity,
  nextInDirection,
  placementFromRect,
  projectPoint,
  resolveLayout,
  resolveRect,
  scaleFactor,
  toUnity,
  withAnchors,
  withPivot,
} from './core/index.ts';
export type {
  Anchoring,
  AnchorName,
  Condition,
  Corners,
  Direction,
  Edges,
  HitShape,
  Layout,
  LayoutNode,
  LayoutOptions,
  LayoutTree,
  Length,
  MinTouchSize,
  Placement,
  PointerKind,
  PointName,
  Rect,
  RectExplanation,
  ResolvedNode,
  ScaleMode,
  Scaling,
  Sides,
  UnityFields,
  UnityRectTransform,
  Vec2,
  Viewport,
  When,
  WorldPoint,
} from './core/index.ts';
export type { RectEvent, RectPanEndEvent, RectPanEvent, RectPressEndEvent } from './dom/node/gesture-props.ts';
export type { RectTransformEvent, TransformGestureProps } from './dom/input/gestures/transform.ts';
export type { MarkerPoint } from './dom/markers/marker.ts';
export { getChildAtPoint } from './dom/query/child-at-point.ts';
export { getDrawRect, getLocalCorners, getTouchRect, getWorldCorners, toLocalPoint } from './dom/query/rects.ts';
export { RectCanvas, type RectCanvasProps } from './react/RectCanvas.tsx';
export { RectEnvironment, type RectEnvironmentProps } from './react/RectEnvironment.tsx';
export { RectFollower, type RectFollowerProps } from './react/RectFollower.tsx';
export { RectGrid, type RectGridProps } from './react/RectGrid.tsx';
export { RectImage, type RectImageProps } from './react/RectImage.tsx';
export { RectMarker, type RectMarkerProps } from './react/RectMarker.tsx';
export { RectMarkers, type RectMarkersElement, type RectMarkersProps } from './react/RectMarkers.tsx';
export { RectNode, type RectNodeProps } from './react/RectNode.tsx';
export { RectOverrides, type RectOverridesProps } from './react/RectOverrides.tsx';
export { RectSafeArea, type RectSafeAreaProps } from './react/RectSafeArea.tsx';
export { RectScroll, type RectScrollProps } from './react/RectScroll.tsx';
export { RectStack, type RectStackProps } from './react/RectStack.tsx';
export { RectText, type RectTextProps } from './react/RectText.tsx';
export { useCanvas, type CanvasInfo } from './react/use-canvas.ts';
export { useParentRect } from './react/use-measured.ts';
export { useTransformGesture } from './react/use-transform-gesture.ts';
