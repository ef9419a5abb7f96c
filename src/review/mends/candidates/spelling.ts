/* A new place or size, in the spelling that the node already has. */
import { perAxis, toSides, ZERO, type Dimension, type Edges, type Sides, type Vec2 } from '../../../core/geometry.ts';
import { ANCHORS, FULL } from '../../../core/placement/anchors.ts';
import type { AnchorName } from '../../../core/placement/props.ts';
import { isStretched } from '../../../core/placement/read.ts';
import { ANCHOR_NAMES } from '../../../core/print/shortest.ts';
import type { Props } from '../props.ts';
import type { Spot } from './spot.ts';
import { roundAway } from './step.ts';

export const SIZE = ['width', 'height'] as const;
export const LEAST = ['minWidth', 'minHeight'] as const;
export const MOST = ['maxWidth', 'maxHeight'] as const;
export const ENDS = [
  ['left', 'right'],
  ['top', 'bottom'],
] as const;

/** The shortest way to write some sides. One that is left out may be anything. */
export function edgesOf(sides: Partial<Sides>): Edges {
  const values = Object.values(sides);
  if (values.every((value) => value === values[0])) return values[0] ?? 0;
  const pairs = ENDS.flatMap(([start, end], dimension) =>
    sides[start] === sides[end] ? [[dimension ? 'y' : 'x', sides[start]]] : [start, end].map((at) => [at, sides[at]]),
  );
  return Object.fromEntries(pairs.filter(([, value]) => value));
}

/** An inset with some sides changed, less those that do nothing under some anchors. */
export function insetOf({ props, axes }: Spot, changed: Partial<Sides>, anchors?: Vec2): Edges {
  const sides: Partial<Sides> = { ...toSides(props.inset), ...changed };
  for (const dimension of [0, 1] as const) {
    const axis = axes[dimension];
    const at = anchors?.[dimension] ?? (isStretched(axis) ? FULL : axis.min);
    // Text wraps in the room that both sides leave.
    if (!dimension && !axis.sized) continue;
    if (at === 0 || at === 1) delete sides[ENDS[dimension][1 - at]!];
  }
  return edgesOf(sides);
}

/** Whether its position is written with `inset` and `offset`, or not at all. */
export const hasEverydaySpelling = ({ props }: Spot): boolean =>
  !(props.anchoredPosition ?? props.offsetMin ?? props.offsetMax ?? props.sizeDelta);

/** Moves a node along an axis by at least some screen px. */
export function shiftedBy(spot: Spot, dimension: Dimension, px: number): Props {
  const { props, axes, unit, inFlow } = spot;
  const { offset = ZERO, anchoredPosition, offsetMin, offsetMax } = props;
  const by = px / unit;
  const along = (from: Vec2, to: number): Vec2 => perAxis((i) => (i === dimension ? to : from[i]));
  const rounded = (from: Vec2): Vec2 => along(from, roundAway(from[dimension] + by, from[dimension]));
  if (offsetMin || offsetMax) {
    const shifted = (from: Vec2 = ZERO): Vec2 => along(from, from[dimension] + roundAway(by, 0));
    return { offsetMin: shifted(offsetMin), offsetMax: shifted(offsetMax) };
  }
  if (anchoredPosition) return { anchoredPosition: rounded(anchoredPosition) };

  const axis = axes[dimension];
  const side = isStretched(axis) || inFlow ? undefined : ENDS[dimension][axis.min];
  const inset = side && toSides(props.inset)[side];
  const wanted = (inset ?? 0) + (axis.min ? -by : by);
  // An offset that only undoes an inset would be a riddle.
  const isByInset = side && !offset[dimension] && inset && wanted >= 0 && (wanted < inset || inset < 0);
  return isByInset ? { inset: insetOf(spot, { [side]: roundAway(wanted, inset) }) } : { offset: rounded(offset) };
}

/** The position that is some units in from the edge that a node is now anchored on, along one axis. */
export function onEdge(spot: Spot, dimension: Dimension, anchors: Vec2, margin: number): Props {
  const { anchoredPosition, offsetMin, offsetMax } = spot.props;
  const edge = anchors[dimension];
  const position = edge ? -margin : margin;
  const along = (from: Vec2 = ZERO, to: number): Vec2 => perAxis((i) => (i === dimension ? to : from[i]));
  if (offsetMin || offsetMax) {
    const { delta } = spot.axes[dimension];
    return {
      offsetMin: along(offsetMin, position - edge * delta),
      offsetMax: along(offsetMax, position + (1 - edge) * delta),
    };
  }
  if (anchoredPosition) return { anchoredPosition: along(anchoredPosition, position) };
  const sides = Object.fromEntries(ENDS[dimension].map((side) => [side, margin]));
  return { inset: insetOf(spot, sides, anchors), ...withoutOffset(spot, dimension) };
}

/** A node's anchors as those of a preset, if they can be changed by naming another. */
export function presetOf(spot: Spot): Vec2 | undefined {
  const { anchor = 'center', anchorMin, anchorMax, pivot, aspectRatio } = spot.props;
  const isFree = !spot.inFlow && !(anchorMin ?? anchorMax ?? pivot ?? aspectRatio);
  return isFree && typeof anchor === 'string' ? ANCHORS[anchor] : undefined;
}

export const anchorNamed = (anchors: Vec2): AnchorName =>
  ANCHOR_NAMES.find((name) => `${ANCHORS[name]}` === `${anchors}`)!;

/** Takes one axis out of a node's `offset`, if it has one. */
export const withoutOffset = ({ props: { offset = ZERO } }: Spot, dimension: Dimension): Props =>
  offset[dimension] ? { offset: perAxis((i) => (i === dimension ? 0 : offset[i])) } : {};
