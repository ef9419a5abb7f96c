import { perAxis, ZERO, type Rect, type Vec2 } from '../geometry.ts';
import { checkArguments } from '../validate/arguments.ts';
import { throwFault } from '../validate/messages.ts';
import { checkPlacement, PLACEMENT_RULES } from './check.ts';
import type { Placement, SaidOnce } from './props.ts';
import { axesOf, placementOf, vectorOf, type Axis, type PlacementModel } from './read.ts';

export function limit(size: number, { atLeast, atMost }: Axis, parentLength: number): number {
  if (atMost) size = Math.min(size, atMost.share * parentLength + atMost.units);
  if (atLeast) size = Math.max(size, atLeast.share * parentLength + atLeast.units);
  return size;
}

/** The rect of a placement, from the top-left of a parent of the given size. It can reuse a `rect`. */
export function resolvePlacement(
  { width: parentWidth, height: parentHeight }: Pick<Rect, 'width' | 'height'>,
  { x, y, aspectRatio, fit }: PlacementModel,
  contentSize: Vec2 = ZERO,
  rect = {} as Rect,
): Rect {
  let width = limit(x.sized ? x.share * parentWidth + x.delta : contentSize[0], x, parentWidth);
  let height = limit(y.sized ? y.share * parentHeight + y.delta : contentSize[1], y, parentHeight);
  if (aspectRatio) {
    const widthFromHeight = Math.max(height, 0) * aspectRatio;
    if (fit) {
      width = (fit === 'cover' ? Math.max : Math.min)(Math.max(width, 0), widthFromHeight);
      height = width / aspectRatio;
    } else if (!y.sized) {
      height = limit(Math.max(width, 0) / aspectRatio, y, parentHeight);
    } else if (!x.sized) {
      width = limit(widthFromHeight, x, parentWidth);
    }
  }
  rect.x = x.reference * parentWidth + x.position - x.pivot * width;
  rect.y = y.reference * parentHeight + y.position - y.pivot * height;
  rect.width = width;
  rect.height = height;
  return rect;
}

/**
 * A node's rect in its parent's coordinates, before rotation and scale. A negative size is kept, as in Unity.
 * An axis with no size takes `contentSize`, or 0.
 */
export function resolveRect<Given>(parent: Rect, placement: Placement & SaidOnce<Given>, contentSize?: Vec2): Rect {
  const { x = NaN, y = NaN, width = NaN, height = NaN } = parent;
  checkArguments({ name: 'parent', x, y, width, height });
  checkArguments({ contentSize });
  checkPlacement(placement, PLACEMENT_RULES, throwFault);
  const rect = resolvePlacement(parent, placementOf(placement), contentSize);
  rect.x += x;
  rect.y += y;
  return rect;
}

/** Every step from a parent's rect to a node's, under its RectTransform name. Limits and fit are already in the size. */
export interface RectExplanation {
  anchorMin: Vec2;
  anchorMax: Vec2;
  pivot: Vec2;
  anchoredPosition: Vec2;
  sizeDelta: Vec2;
  /** The part of the parent between the anchors. */
  anchorsRect: Rect;
  /** The pivot's fraction of `anchorsRect`. */
  anchorReferencePoint: Vec2;
  /** `anchorReferencePoint` moved by `anchoredPosition`. */
  absolutePivot: Vec2;
  /** `anchorsRect` moved by `anchoredPosition`. */
  originPivotRect: Rect;
  offsetMin: Vec2;
  offsetMax: Vec2;
  rect: Rect;
}

/** `resolveRect`, with every intermediate value. */
export function explainRect<Given>(
  parent: Rect,
  placement: Placement & SaidOnce<Given>,
  contentSize?: Vec2,
): RectExplanation {
  const rect = resolveRect(parent, placement, contentSize);
  const model = placementOf(placement);
  const axes = axesOf(model);
  const origin = [parent.x, parent.y] as const;
  const room = [parent.width, parent.height] as const;

  const pivot = vectorOf(model, 'pivot');
  const anchoredPosition = vectorOf(model, 'position');
  const [x, y] = perAxis((i) => origin[i] + axes[i].min * room[i]);
  const [width, height] = perAxis((i) => (axes[i].max - axes[i].min) * room[i]);
  const sizeDelta: Vec2 = [rect.width - width, rect.height - height];
  const anchorReferencePoint = perAxis((i) => origin[i] + axes[i].reference * room[i]);
  return {
    anchorMin: vectorOf(model, 'min'),
    anchorMax: vectorOf(model, 'max'),
    pivot,
    anchoredPosition,
    sizeDelta,
    anchorsRect: { x, y, width, height },
    anchorReferencePoint,
    absolutePivot: perAxis((i) => anchorReferencePoint[i] + anchoredPosition[i]),
    originPivotRect: { x: x + anchoredPosition[0], y: y + anchoredPosition[1], width, height },
    offsetMin: perAxis((i) => anchoredPosition[i] - sizeDelta[i] * pivot[i]),
    offsetMax: perAxis((i) => anchoredPosition[i] + sizeDelta[i] * (1 - pivot[i])),
    rect,
  };
}
