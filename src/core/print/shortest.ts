import { perAxis, type Edges, type Vec2 } from '../geometry.ts';
import { ANCHORS } from '../placement/anchors.ts';
import { isPivot, PLACEMENT_RULES } from '../placement/check.ts';
import type { AnchorName, Length, Placement, PlacementProps, PointName } from '../placement/props.ts';
import { axesOf, placementOf, vectorOf, type Axis } from '../placement/read.ts';
import { printProps, round } from './jsx.ts';

export type Axes = readonly [x: Axis, y: Axis];

const readAxes = (props: PlacementProps): Axes => axesOf(placementOf(props));

export const ANCHOR_NAMES = Object.keys(ANCHORS) as AnchorName[];

/** The placement props among a node's props. */
export const placementPropsIn = (props: PlacementProps): Placement =>
  Object.fromEntries(Object.entries(props).filter(([key, value]) => key in PLACEMENT_RULES && value != null));

const sameFraction = (a: number, b: number): boolean => Math.abs(a - b) < 1e-5;
/** Two insets, each rounded to a hundredth, may be this far out together. */
const sameUnits = (a: number, b: number): boolean => Math.abs(a - b) < 0.011;

/** The preset that has these anchors. */
export const presetOf = (axes: Axes): AnchorName | undefined =>
  ANCHOR_NAMES.find((anchor) =>
    readAxes({ anchor }).every(({ min, max }, i) => sameFraction(min, axes[i]!.min) && sameFraction(max, axes[i]!.max)),
  );

function spellAnchoring(axes: Axes, namesAnchor: boolean): PlacementProps {
  const field = (key: 'min' | 'max' | 'pivot'): Vec2 => perAxis((i) => round(axes[i][key], 5));
  const [anchorMin, anchorMax, pivot] = [field('min'), field('max'), field('pivot')];
  const anchor = presetOf(axes) ?? (`${anchorMin}` === `${anchorMax}` ? anchorMin : undefined);
  const anchors = anchor === 'center' && !namesAnchor ? {} : anchor ? { anchor } : { anchorMin, anchorMax };
  if (`${vectorOf(placementOf(anchors), 'pivot')}` === `${pivot}`) return anchors;
  const point = ANCHOR_NAMES.filter(isPivot).find((name) => `${ANCHORS[name]}` === `${pivot}`) as PointName | undefined;
  return { ...anchors, pivot: point ?? pivot };
}

const SIDE_NAMES = [
  ['x', 'left', 'right'],
  ['y', 'top', 'bottom'],
] as const;

/** Insets that might give the size of a stretched axis, or the position of a point axis. */
function* insetSpellings(axes: Axes): Generator<Edges | undefined> {
  yield undefined;
  const options = [];
  for (const i of [0, 1] as const) {
    const { min, max, pivot, position, delta, insets } = axes[i];
    const [, first, last] = SIDE_NAMES[i];
    const pair = { [first]: round(position - delta * pivot), [last]: round(-position - delta * (1 - pivot)) };
    const guesses = min === max ? [position, -position, insets, insets / 2] : Object.values(pair);
    const values = [...new Set(guesses.map((guess) => round(guess)))];
    yield* values;
    const singles = values.flatMap((value) => SIDE_NAMES[i].map((side) => ({ [side]: value })));
    options.push([{}, ...singles, ...(min === max ? [] : [pair])]);
  }
  for (const x of options[0]!) for (const y of options[1]!) yield { ...y, ...x };
}

const lengthOf = ({ min, max, sized, share, delta }: Axis): Length | undefined =>
  min !== max || !sized ? undefined : share ? `${round(share * 100, 3)}%` : round(delta);

function* sizeSpellings(axes: Axes, fits: boolean): Generator<PlacementProps> {
  const [width, height] = axes.map(lengthOf);
  // Under `fit`, leaving a size out offers the parent's.
  const sizes = fits ? [{}, { width }, { height }, { width, height }] : [{ width, height }];
  for (const size of sizes) for (const inset of insetSpellings(axes)) yield { ...size, inset };
}

/** The insets of a content-sized width count too: they say where its text wraps. */
const sameSize = (a: Axis, b: Axis, dimension: number): boolean =>
  a.sized === b.sized &&
  (a.sized
    ? sameFraction(a.share, b.share) && sameUnits(a.delta, b.delta)
    : !!dimension || sameUnits(a.insets, b.insets));

export interface Spelling {
  /** In place of the placement's own. */
  axes?: Axes;
  /** Writes the anchor even if it is the centre, for a node where no anchor means something else. */
  namesAnchor?: boolean;
}

/**
 * The fewest props, and of those the shortest, that give the same rect and pivot in a parent of any size, to a
 * hundredth of a unit. They are in the everyday spelling: `width`, `height`, `inset` and `offset`.
 */
export function shortestProps(
  placement: PlacementProps,
  { axes = readAxes(placement), namesAnchor = false }: Spelling = {},
): Placement {
  const { rotation, scale, minWidth, maxWidth, minHeight, maxHeight, aspectRatio, fit } = placement;
  const turned = { rotation: rotation || undefined, scale: scale === 1 ? undefined : scale };
  const kept = { minWidth, maxWidth, minHeight, maxHeight, aspectRatio, fit, ...turned };
  const anchoring = spellAnchoring(axes, namesAnchor);

  let best = placement;
  let least = Infinity;
  for (const size of sizeSpellings(axes, !!fit)) {
    const got = readAxes({ ...anchoring, ...size, fit });
    if (!got.every((axis, i) => sameSize(axis, axes[i]!, i))) continue;
    const offset = perAxis((i) =>
      sameUnits(axes[i].position, got[i].position) ? 0 : round(axes[i].position - got[i].position),
    );
    const props = { ...anchoring, ...size, ...(offset.some(Boolean) && { offset }), ...kept };
    const printed = printProps(props);
    const cost = printed.length * 1000 + printed.join('').length;
    if (cost < least) [best, least] = [props, cost];
  }
  return placementPropsIn(best);
}
