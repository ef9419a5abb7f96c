/* Steps that make a node smaller or larger along one axis. */
import { perAxis, toSides, type Dimension, type Rect } from '../../../core/geometry.ts';
import { FULL } from '../../../core/placement/anchors.ts';
import { isStretched } from '../../../core/placement/read.ts';
import type { Props } from '../props.ts';
import { MARGIN } from './moves.ts';
import {
  anchorNamed,
  ENDS,
  hasEverydaySpelling,
  insetOf,
  LEAST,
  MOST,
  presetOf,
  SIZE,
  withoutOffset,
} from './spelling.ts';
import { endOf, lengthOf, startOf, type Spot } from './spot.ts';
import { roundAway, type Step } from './step.ts';

/** The greatest length at which a node keeps inside a frame, as it shrinks towards its pivot, in screen px. */
export function longestIn({ rect, axes, inFlow }: Spot, frame: Rect, dimension: Dimension): number {
  const pivot = inFlow ? 0 : axes[dimension].pivot;
  const at = startOf(rect, dimension) + pivot * lengthOf(rect, dimension);
  const [before, after] = [at - startOf(frame, dimension), endOf(frame, dimension) - at];
  return Math.min(pivot ? before / pivot : Infinity, pivot < 1 ? after / (1 - pivot) : Infinity);
}

/** Whether a limit is what gives a node its length now. */
function isHeldBy({ axes, rect, room, unit }: Spot, limit: 'atLeast' | 'atMost', dimension: Dimension): boolean {
  const extent = axes[dimension][limit];
  return (
    !!extent && Math.abs(extent.share * lengthOf(room, dimension) + extent.units * unit - lengthOf(rect, dimension)) < 1
  );
}

/** Stretches a node from side to side of its parent, so that it follows the room that there is. */
function* stretches(spot: Spot, dimension: Dimension): Generator<Step> {
  const preset = presetOf(spot);
  const { position, min } = spot.axes[dimension];
  const length = spot.props[SIZE[dimension]];
  if (!preset || preset[dimension] === FULL || typeof length !== 'number') return;
  const anchors = perAxis((i) => (i === dimension ? FULL : preset[i]));
  const anchor = anchorNamed(anchors);
  const [start, end] = ENDS[dimension];
  const margin = min === 0.5 ? MARGIN : Math.abs(position);
  if (margin > 2 * MARGIN) return;
  const inset = insetOf(spot, { [start]: margin, [end]: margin }, anchors);
  yield { spot, way: 'stretch', patch: { anchor, inset, ...withoutOffset(spot, dimension) }, reach: 'where-faulty' };
  if (min === 0.5 || spot.props.offset?.[dimension]) return;
  // Up to its old length, about its old pivot, it is where it was wherever it fitted.
  const patch = {
    anchor,
    pivot: anchorNamed(preset.map((at) => (at === FULL ? 0.5 : at)) as [number, number]),
    inset: insetOf(spot, { [min ? start : end]: 0 }, anchors),
    [SIZE[dimension]]: undefined,
    [MOST[dimension]]: length,
  };
  yield { spot, way: 'stretch', patch, reach: 'plain', upset: 0.25 };
}

/** Makes a node no longer than some screen px. `isRoom` if it is its parent that it does not fit in. */
export function* shortenings(spot: Spot, dimension: Dimension, longest: number, isRoom: boolean): Generator<Step> {
  const { rect, room, unit, props } = spot;
  const [length, whole] = [lengthOf(rect, dimension), lengthOf(room, dimension)];
  if (longest >= length || longest < 0.3 * length) return;
  const upset = 1 - longest / length;
  if (isHeldBy(spot, 'atLeast', dimension)) {
    yield { spot, way: 'limit', patch: { [LEAST[dimension]]: undefined }, reach: 'plain' };
    yield { spot, way: 'limit', patch: { [LEAST[dimension]]: 0 }, reach: 'where-faulty' };
    return;
  }
  const isFull = whole <= longest + 0.5;
  const percent = isFull ? 100 : Math.floor((20 * longest) / whole) * 5;
  if (percent) {
    const patch = { [MOST[dimension]]: `${percent}%` };
    yield { spot, way: 'limit', patch, reach: 'either', upset: isFull ? 0 : isRoom ? 0.2 : upset };
  }
  if (isRoom) return yield* stretches(spot, dimension);
  const key = typeof props[SIZE[dimension]] === 'number' ? SIZE[dimension] : MOST[dimension];
  yield {
    spot,
    way: 'resize',
    patch: { [key]: roundAway(longest / unit, length / unit) },
    reach: 'where-faulty',
    upset,
  };
}

/** Draws a node smaller, with all that is in it. */
export function* shrinking(spot: Spot, factor: number): Generator<Step> {
  const { scale = 1 } = spot.props;
  if (typeof scale !== 'number' || spot.inFlow || factor >= 1 || factor < 0.6) return;
  const patch = { scale: Math.floor(scale * factor * 20) / 20 };
  yield { spot, way: 'scale', patch, reach: 'where-faulty', upset: 1 - factor };
}

/** Gives a stretched node more room between its insets. */
export function* widenings(spot: Spot, dimension: Dimension): Generator<Step> {
  const { props, axes } = spot;
  if (!isStretched(axes[dimension])) return;
  const [start, end] = ENDS[dimension];
  const { pivot, position, delta } = axes[dimension];
  const insets = [position - delta * pivot, -position - delta * (1 - pivot)] as const;
  function spelled(before: number, after: number): Props {
    const along = (from: readonly number[] = [0, 0], to: number) =>
      perAxis((i) => (i === dimension ? to + 0 : from[i]!));
    if (hasEverydaySpelling(spot)) {
      return { inset: insetOf(spot, { [start]: before, [end]: after }), ...withoutOffset(spot, dimension) };
    }
    if (props.offsetMin || props.offsetMax) {
      return { offsetMin: along(props.offsetMin, before), offsetMax: along(props.offsetMax, -after) };
    }
    const sides = toSides(props.inset);
    const [from, to] = [before - sides[start], after - sides[end]];
    const anchoredPosition = along(props.anchoredPosition, from * (1 - pivot) - to * pivot);
    return { anchoredPosition, sizeDelta: along(props.sizeDelta, -from - to) };
  }
  // The wider margins keep clear of what is in the corners.
  for (const [index, most] of [MARGIN, 4 * MARGIN, 7 * MARGIN, MARGIN / 4].entries()) {
    if (insets.every((units) => units <= most)) continue;
    const patch = spelled(Math.min(insets[0], most), Math.min(insets[1], most));
    yield { spot, way: 'spacing', patch, reach: 'where-faulty', upset: index / 20 };
  }
}

/** Makes a node some screen px longer. If what needs the room is in its flow, its size can be left to that. */
export function* lengthenings(spot: Spot, dimension: Dimension, px: number, isFlow: boolean): Generator<Step> {
  const { props, rect, unit } = spot;
  const [size, least, most] = [SIZE[dimension], LEAST[dimension], MOST[dimension]];
  const length = lengthOf(rect, dimension) / unit;
  const needed = length + px / unit;
  const upset = Math.min(1, px / unit / length) / 4;
  if (isHeldBy(spot, 'atMost', dimension)) {
    yield { spot, way: 'hug', patch: { [most]: undefined }, reach: 'plain' };
    yield { spot, way: 'resize', patch: { [most]: roundAway(needed, length) }, reach: 'either', upset };
    return;
  }
  const written = props[size];
  if (isFlow && written != null && spot.target.component !== 'RectText') {
    yield { spot, way: 'hug', patch: { [size]: undefined }, reach: 'plain' };
    yield { spot, way: 'hug', patch: { [size]: undefined, [least]: written }, reach: 'plain' };
  }
  const roomy = roundAway(needed + MARGIN, length);
  if (typeof written === 'number') {
    yield { spot, way: 'resize', patch: { [size]: roomy }, reach: 'where-faulty', upset };
  } else {
    yield { spot, way: 'limit', patch: { [least]: Math.ceil(needed - 0.4) }, reach: 'plain', upset: upset + 0.2 };
    yield { spot, way: 'resize', patch: { [least]: roomy }, reach: 'where-faulty', upset };
  }
  yield* widenings(spot, dimension);
}
