import { perAxis, type Dimension, type Vec2 } from '../../core/geometry.ts';
import type { Placement } from '../../core/placement/props.ts';
import { axesOf, placementOf, type Axis } from '../../core/placement/read.ts';
import { fromUnity } from '../../core/placement/unity.ts';
import { round } from '../../core/print/jsx.ts';
import { fieldsOf, numberOf, pairOf, quadOf } from '../read/fields.ts';
import { componentOf, fillsScreen, type GameObject } from '../read/hierarchy.ts';

/** One axis of a RectTransform, with y pointing down. */
export type Span = Pick<Axis, 'min' | 'max' | 'pivot' | 'position' | 'delta'>;

export type Pair<Value> = readonly [x: Value, y: Value];

export const AXES = [0, 1] as const;

export const SIZE = ['width', 'height'] as const;
export const MIN_SIZE = ['minWidth', 'minHeight'] as const;
export const MAX_SIZE = ['maxWidth', 'maxHeight'] as const;

export const both = <Value>(value: (axis: Dimension) => Value): Pair<Value> => [value(0), value(1)];

export const referenceOf = ({ min, max, pivot }: Span): number => min + (max - min) * pivot;

const fractionsOf = (saved: unknown): Vec2 => perAxis((i) => round(pairOf(saved, 0.5)[i], 4));

export function spansOf({ hasRect, transform, parent }: GameObject): Pair<Span> {
  // A plain Transform is a point, measured from its parent's pivot.
  const origin = !hasRect && parent && !fillsScreen(parent) ? parent.transform.m_Pivot : undefined;
  const { m_AnchorMin = origin, m_AnchorMax = origin, m_Pivot, m_SizeDelta } = transform;
  const { anchorMin, anchorMax, ...rest } = fromUnity({
    anchorMin: fractionsOf(m_AnchorMin),
    pivot: fractionsOf(m_Pivot),
    anchoredPosition: pairOf(hasRect ? transform.m_AnchoredPosition : transform.m_LocalPosition),
    sizeDelta: pairOf(m_SizeDelta),
  });
  // Unity lets anchors cross, which `fromUnity` would refuse.
  const [right, top] = fractionsOf(m_AnchorMax);
  const [x, y] = axesOf(placementOf(rest));
  return [
    { ...x, min: anchorMin[0], max: right },
    { ...y, min: round(1 - top, 4), max: round(anchorMax[1], 4) },
  ];
}

/** The rotation and scale as they look from the front. Half a turn about x or y is a mirror image. */
export function turnOf({ transform }: GameObject): Pick<Placement, 'rotation' | 'scale'> {
  const [x, y, z, w] = quadOf(transform.m_LocalRotation);
  const twice = 2 / (x * x + y * y + z * z + w * w || 1);
  const right = [1 - twice * (y * y + z * z), twice * (x * y + z * w)] as const;
  const up = [twice * (x * y - z * w), 1 - twice * (x * x + z * z)] as const;
  const area = right[0] * up[1] - right[1] * up[0];
  const sign = area < 0 && right[0] < 0 ? -1 : 1;
  const across = sign * Math.hypot(...right);
  const seen = [across, across ? area / across : 1];
  const [scaleX, scaleY] = perAxis((i) => Number((pairOf(transform.m_LocalScale, 1)[i] * seen[i]!).toPrecision(5)));
  return {
    rotation: round((Math.atan2(sign * right[1], sign * right[0]) * -180) / Math.PI) || undefined,
    scale: scaleX !== scaleY ? [scaleX, scaleY] : scaleX === 1 ? undefined : scaleX,
  };
}

/** Whether it is turned out of the canvas's plane by more than a degree or so. */
export function isTilted({ transform }: GameObject): boolean {
  const [x, y] = quadOf(transform.m_LocalRotation);
  return Math.abs(1 - 2 * (x * x + y * y)) < 0.9998;
}

export type Fit = 'none' | 'min' | 'preferred';

const fitModeOf = (object: GameObject, axis: Dimension): number =>
  numberOf(componentOf(object, 'ContentSizeFitter')?.fields[axis ? 'm_VerticalFit' : 'm_HorizontalFit']);

export const fitOf = (object: GameObject, axis: Dimension): Fit =>
  (['none', 'min', 'preferred'] as const)[fitModeOf(object, axis)] ?? 'none';

/** Whether a ContentSizeFitter keeps its own size between its least and its greatest. */
export const isClamped = (object: GameObject, axis: Dimension): boolean => fitModeOf(object, axis) === 3;

export interface Aspect extends Pick<Placement, 'aspectRatio' | 'fit'> {
  /** The axis whose size follows from the other's. */
  derives?: Dimension;
}

const ASPECT_MODES: Aspect[] = [{}, { derives: 1 }, { derives: 0 }, { fit: 'contain' }, { fit: 'cover' }];

export function aspectOf(object: GameObject): Aspect {
  const { m_AspectMode, m_AspectRatio } = fieldsOf(componentOf(object, 'AspectRatioFitter')?.fields);
  const mode = numberOf(m_AspectMode);
  const aspectRatio = Math.max(round(numberOf(m_AspectRatio, 1), 5), 0.001);
  return mode && ASPECT_MODES[mode] ? { ...ASPECT_MODES[mode], aspectRatio } : {};
}
