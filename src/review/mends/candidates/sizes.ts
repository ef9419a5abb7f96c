/* Steps that make a node smaller or larger along one axis. */
import { perAxis, toSides, type Dimension, type Rect } from '../../../core/geometry.ts';
import { FULL } from '../../../core/placement/anchors.ts';
import { isStretched } from '../../../core/placement/read.ts';
import { sidesOf, styleOf } from '../../../dom/measure/boxes.ts';
import { alphaOf } from '../../audit/survey/paint.ts';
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
  if (!preset || preset[dimension] === FULL || typeof length !== 'number' || !hasEverydaySpelling(spot)) return;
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

function isPainted({ element }: Spot): boolean {
  const { backgroundColor, backgroundImage } = styleOf(element);
  return alphaOf(backgroundColor) > 0 || backgroundImage !== 'none';
}

/** Round buttons, icons and maps are square, and must stay so. */
const isSquare = ({ axes }: Spot): boolean =>
  axes.every(({ sized, share, delta }) => sized && !share && delta === axes[0].delta);

/** Makes a node no longer than some screen px. `isRoom` if it is its parent that it does not fit in. */
export function* shortenings(spot: Spot, dimension: Dimension, longest: number, isRoom: boolean): Generator<Step> {
  const { rect, room, unit, props, axes } = spot;
  const [length, whole] = [lengthOf(rect, dimension), lengthOf(room, dimension)];
  // For a neighbour's sake, a node would rather move than lose much of its size.
  if (longest >= length || longest < (isRoom ? 0.3 : isSquare(spot) || dimension ? 0.6 : 0.45) * length) return;
  const upset = 1 - longest / length;
  const units = roundAway(longest / unit, length / unit);
  if (isHeldBy(spot, 'atLeast', dimension)) {
    yield { spot, way: 'limit', patch: { [LEAST[dimension]]: undefined }, reach: 'plain' };
    return yield { spot, way: 'limit', patch: { [LEAST[dimension]]: 0 }, reach: 'where-faulty' };
  }
  if (isSquare(spot)) {
    return yield { spot, way: 'resize', patch: { width: units, height: units }, reach: 'where-faulty', upset };
  }
  const isFull = whole <= longest + 0.5;
  const percent = isFull ? 100 : Math.floor((20 * longest) / whole) * 5;
  if (percent && (isRoom || !dimension)) {
    const patch = { [MOST[dimension]]: `${percent}%` };
    // Text that wraps keeps a share of the room well. A box that has a size is given another.
    const reach = isRoom || !axes[dimension].sized ? 'either' : 'plain';
    yield { spot, way: 'limit', patch, reach, upset: isFull ? 0 : isRoom ? 0.2 : upset };
  }
  if (isRoom) return yield* stretches(spot, dimension);
  if (isStretched(axes[dimension])) return;
  const key = typeof props[SIZE[dimension]] === 'number' ? SIZE[dimension] : MOST[dimension];
  yield { spot, way: 'resize', patch: { [key]: units }, reach: 'where-faulty', upset };
}

/** Draws a node smaller, with all that is in it. */
export function* shrinking(spot: Spot, factor: number): Generator<Step> {
  const { scale = 1 } = spot.props;
  if (typeof scale !== 'number' || spot.inFlow || factor >= 1 || factor < 0.6) return;
  const patch = { scale: Math.floor(scale * factor * 20) / 20 };
  // A line of text that is a little smaller only seems to have another font.
  const isText = !spot.element.children.length && !isPainted(spot);
  yield { spot, way: isText ? 'font' : 'scale', patch, reach: 'when', upset: (isText ? 3 : 1) * (1 - factor) };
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
    // With no padding, words would run from edge to edge of their plate.
    const cramping = !dimension && isPainted(spot) && !sidesOf(spot.element, 'padding-%').left ? 0.8 : 0;
    yield { spot, way: 'hug', patch: { [size]: undefined }, reach: 'plain', upset: cramping };
    yield { spot, way: 'hug', patch: { [size]: undefined, [least]: written }, reach: 'plain', upset: cramping };
  }
  const roomy = roundAway(needed + MARGIN, length);
  if (typeof written === 'number') {
    yield { spot, way: 'resize', patch: { [size]: roomy }, reach: 'where-faulty', upset };
  } else {
    yield { spot, way: 'limit', patch: { [least]: Math.ceil(needed - 0.4) }, reach: 'plain', upset: upset + 0.2 };
    yield { spot, way: 'limit', patch: { [least]: roomy }, reach: 'where-faulty', upset: upset + 0.15 };
  }
  yield* widenings(spot, dimension);
}
