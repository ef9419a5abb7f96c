import { childBox, toOuter, uprightBox } from '../box.ts';
import { perAxis, subtract, ZERO, type Rect, type Vec2 } from '../geometry.ts';
import { checkArguments } from '../validate/arguments.ts';
import type { Placement, PlacementProps, PointName, SaidOnce } from './props.ts';
import { anchorsStretch, axesOf, namesAnchor, placementOf } from './read.ts';
import { explainRect } from './resolve.ts';

/**
 * The placement with another pivot, and the node where it was, rotated or not.
 * An axis that takes its size from the content needs `contentSize`.
 */
export function withPivot<Given>(
  parent: Rect,
  placement: Placement & SaidOnce<Given>,
  pivot: PointName | Vec2,
  contentSize?: Vec2,
): Placement {
  const before = explainRect(parent, placement, contentSize);
  const after = explainRect(parent, { ...placement, pivot }, contentSize);
  const box = childBox(uprightBox({ ...parent, x: 0, y: 0 }), before.rect, before.pivot, placementOf(placement));
  // The node stays if its new pivot is put where that point of it is drawn now.
  const drawnAt = toOuter(box, [after.pivot[0] * before.rect.width, after.pivot[1] * before.rect.height]);
  const key = placement.anchoredPosition || placement.sizeDelta ? 'anchoredPosition' : 'offset';
  const moved = perAxis((i) => (placement[key] ?? ZERO)[i] + drawnAt[i] - after.absolutePivot[i]);
  return { ...placement, pivot, [key]: moved };
}

const ANCHORED_BY: readonly string[] = [
  'anchor',
  'width',
  'height',
  'inset',
  'offset',
  'sizeDelta',
  'offsetMin',
  'offsetMax',
];

/**
 * The placement with other anchors, and the node where it was. An axis that takes its size from the content
 * goes on doing so, unless the new anchors stretch it: then it needs `contentSize`.
 */
export function withAnchors<Given>(
  parent: Rect,
  placement: Placement & SaidOnce<Given>,
  min: Vec2,
  max: Vec2,
  contentSize?: Vec2,
): Placement {
  const { rect, pivot, absolutePivot } = explainRect(parent, placement, contentSize);
  const anchors = { anchorMin: min, anchorMax: max, pivot };
  const { anchorsRect, anchorReferencePoint } = explainRect(parent, anchors);
  const kept = Object.fromEntries(Object.entries(placement).filter(([key]) => !ANCHORED_BY.includes(key)));
  const moved = { ...kept, ...anchors, anchoredPosition: subtract(absolutePivot, anchorReferencePoint) };

  const axes = axesOf(placementOf(placement));
  // Limits and fit stay in the placement, so the size to keep is the one from before they apply.
  const [width, height] = perAxis((i) =>
    axes[i].sized ? axes[i].share * (i ? parent.height : parent.width) + axes[i].delta : i ? rect.height : rect.width,
  );
  const sizeDelta: Vec2 = [width - anchorsRect.width, height - anchorsRect.height];
  const [hasWidth, hasHeight] = ([0, 1] as const).map((i) => axes[i].sized || anchorsStretch(anchors, i));
  if (hasWidth && hasHeight) return { ...moved, sizeDelta };

  // sizeDelta would fix both axes. Insets shared out by the pivot size one stretched axis and shift nothing.
  const [left, top] = perAxis((i) => 0 - sizeDelta[i] * pivot[i]);
  if (anchorsStretch(anchors, 0)) return { ...moved, inset: { left, right: 0 - sizeDelta[0] - left } };
  if (anchorsStretch(anchors, 1)) return { ...moved, inset: { top, bottom: 0 - sizeDelta[1] - top } };
  return { ...moved, ...(hasWidth && { width }), ...(hasHeight && { height }) };
}

/** The anchors and pivot that `placementFromRect` builds on. */
export type Anchoring = Pick<PlacementProps, 'anchor' | 'anchorMin' | 'anchorMax' | 'pivot'>;

/** The placement with these anchors and this pivot that resolves to `rect`. */
export function placementFromRect(parent: Rect, rect: Rect, anchoring: Anchoring = {}): Placement {
  const { x = NaN, y = NaN, width = NaN, height = NaN } = rect;
  checkArguments({ name: 'rect', x, y, width, height });
  const { anchorsRect, anchorReferencePoint, pivot } = explainRect(parent, anchoring);
  return {
    // Laid over other props, as in a `when`, it must leave none of their anchoring in force.
    anchor: namesAnchor(anchoring) ? undefined : 'center',
    anchorMin: undefined,
    anchorMax: undefined,
    pivot: undefined,
    ...anchoring,
    anchoredPosition: subtract([x + pivot[0] * width, y + pivot[1] * height], anchorReferencePoint),
    sizeDelta: [width - anchorsRect.width, height - anchorsRect.height],
  };
}
