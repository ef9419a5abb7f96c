import { anchorsOf } from './anchors.ts';
import { endEdge, startEdge, type Dimension } from './geometry.ts';
import type { Length, PlacementProps } from './placement.ts';

/**
 * One axis of a placement, whichever way it was spelled. In a parent of length P, the pivot sits at
 * `reference·P + position`, and the size before limits is `share·P + delta`.
 */
export interface Axis {
  min: number;
  max: number;
  pivot: number;
  reference: number;
  position: number;
  /** False when the content or the aspect ratio gives the size. */
  sized: boolean;
  share: number;
  delta: number;
  /** Both insets together: the room that wrapping text leaves free. */
  insets: number;
  atLeast: Length | undefined;
  atMost: Length | undefined;
}

export const shareOf = (length: Length): number => (typeof length === 'string' ? parseFloat(length) / 100 : 0);

export const unitsOf = (length: Length): number => (typeof length === 'string' ? 0 : length);

/** The one normaliser, shared by the resolver and the CSS writer. It expects checked props. */
export function toAxis(placement: PlacementProps, dimension: Dimension): Axis {
  const { inset, offset, anchoredPosition, sizeDelta, offsetMin, offsetMax } = placement;
  const { min, max, pivot } = anchorsOf(placement, dimension);
  const length = dimension ? placement.height : placement.width;
  const start = startEdge(inset, dimension);
  const end = endEdge(inset, dimension);
  const fromMin = offsetMin?.[dimension] ?? 0;
  const fromMax = offsetMax?.[dimension] ?? 0;

  let share = max - min;
  let delta = (sizeDelta?.[dimension] ?? 0) + fromMax - fromMin;
  let sized = true;
  // Insets push from both sides. On a point axis the anchor weighs them: at 0 only the start counts, at 1 only the end.
  const weight = share ? pivot : min;
  if (share) {
    delta -= start + end;
  } else if (length != null) {
    share = shareOf(length);
    delta = unitsOf(length);
  } else if (!(sizeDelta || offsetMin || offsetMax)) {
    sized = !!placement.fit;
    if (sized) {
      share = 1;
      delta -= start + end;
    }
  }

  return {
    min,
    max,
    pivot,
    reference: min + (max - min) * pivot,
    position:
      (anchoredPosition?.[dimension] ?? 0) +
      (offset?.[dimension] ?? 0) +
      (fromMin * (1 - pivot) + fromMax * pivot) +
      (start * (1 - weight) - end * weight),
    sized,
    share,
    delta,
    insets: start + end,
    atLeast: dimension ? placement.minHeight : placement.minWidth,
    atMost: dimension ? placement.maxHeight : placement.maxWidth,
  };
}
