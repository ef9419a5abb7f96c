/* Steps that put a node somewhere else. */
import { boxBounds } from '../../../core/box.ts';
import { boundsOf, cornersOf, perAxis, toSides, type Dimension, type Rect } from '../../../core/geometry.ts';
import { FULL } from '../../../core/placement/anchors.ts';
import type { Item } from '../../audit/survey/model.ts';
import type { Sighting } from '../trying/sighting.ts';
import { anchorNamed, onEdge, presetOf, shiftedBy, withoutOffset } from './spelling.ts';
import { endOf, lengthOf, startOf, type Spot } from './spot.ts';
import type { Step } from './step.ts';

/** What is left between two things that have been parted, and between a thing and an edge, in canvas units. */
export const GAP = 8;
export const MARGIN = 16;

/** All that some items draw, or take input in. */
function inksOf(items: Item[], { view }: Sighting): Rect[] {
  return items.flatMap(({ standing, touch, plates, labels }) =>
    [...(standing === 'control' ? [touch] : []), ...[...plates, ...labels].map(({ box }) => box)].map((slot) =>
      boxBounds(view(slot)),
    ),
  );
}

const shownIn = ({ frame: { model, states } }: Sighting): Item[] =>
  model.items.filter((_, index) => states[index]!.isPresent && !states[index]!.fills);

/** The rect around all that an element and its children draw. */
export function footprintOf(element: Element, sighting: Sighting): Rect | undefined {
  const inside = shownIn(sighting).filter(({ part }) => element.contains(part.element));
  const scrolled = ({ scroller }: Item): boolean => !!scroller && element.contains(scroller.element);
  const inks = inksOf(
    inside.filter((item) => !scrolled(item)),
    sighting,
  );
  return inks.length ? boundsOf(inks.flatMap(cornersOf)) : undefined;
}

const obstaclesFor = ({ element }: Spot, sighting: Sighting): Rect[] =>
  inksOf(
    shownIn(sighting).filter(({ part }) => !element.contains(part.element) && !part.element.contains(element)),
    sighting,
  );

const shifted = (rect: Rect, dimension: Dimension, px: number): Rect =>
  dimension ? { ...rect, y: rect.y + px } : { ...rect, x: rect.x + px };

const meets = (one: Rect, other: Rect): boolean =>
  ([0, 1] as const).every((i) => startOf(one, i) < endOf(other, i) - 0.5 && startOf(other, i) < endOf(one, i) - 0.5);

/** How far a rect must go one way to be some px past another. */
const distancePast = (rect: Rect, other: Rect, dimension: Dimension, sign: number, gap: number): number =>
  sign > 0
    ? endOf(other, dimension) + gap - startOf(rect, dimension)
    : startOf(other, dimension) - gap - endOf(rect, dimension);

const fitsIn = (rect: Rect, frame: Rect, dimension: Dimension): boolean =>
  startOf(rect, dimension) > startOf(frame, dimension) - 0.5 && endOf(rect, dimension) < endOf(frame, dimension) + 0.5;

/** The eye forgives a move by a share of the screen, and a small thing's move sooner than a large one's. */
function upsetOf({ rect, screen }: Spot, px: number): number {
  const size = Math.min(screen.width, screen.height);
  return Math.abs(px) / size + Math.sqrt(rect.width * rect.height) / size / 8;
}

const move = (spot: Spot, dimension: Dimension, px: number, more = 0): Step => ({
  spot,
  way: 'move',
  patch: shiftedBy(spot, dimension, px),
  reach: 'where-faulty',
  upset: upsetOf(spot, px) + more,
});

/** The upset of going past something else, which changes the order that things are read in. */
const LEAPING = 0.35;

/** Moves a node to the nearest free place in each direction, clear of a rect that it crosses. */
export function* movesClearOf(spot: Spot, rival: Rect, sighting: Sighting): Generator<Step> {
  const own = footprintOf(spot.element, sighting);
  if (!own || spot.inFlow) return;
  const obstacles = obstaclesFor(spot, sighting);
  const gap = GAP * spot.unit;
  for (const dimension of [1, 0] as const) {
    const { min, max } = spot.axes[dimension];
    // What is in a corner belongs there more than what is in the middle of an edge.
    const isCornered = spot.axes.every((axis) => axis.min === axis.max && axis.min % 1 === 0);
    for (const sign of [1, -1]) {
      const first = distancePast(own, rival, dimension, sign, gap);
      let px = first;
      for (let met; (met = obstacles.find((each) => meets(shifted(own, dimension, px), each)));) {
        px = distancePast(own, met, dimension, sign, gap);
      }
      // Pushing a centred thing sideways, or a stretched one along its length, shows as a mistake.
      const oddness = (isCornered ? 0.2 : 0) + (min !== max ? 0.5 : min === 0.5 && !dimension ? 0.15 : 0);
      const frame = fitsIn(own, spot.room, dimension) ? spot.room : boundsOf([own, spot.room].flatMap(cornersOf));
      if (fitsIn(shifted(own, dimension, px), frame, dimension))
        yield move(spot, dimension, px, oddness + (px === first ? 0 : LEAPING));
      // What is in the way may be the one to give way.
      if (px !== first && fitsIn(shifted(own, dimension, first), frame, dimension)) {
        yield move(spot, dimension, first, oddness + 0.05);
      }
    }
  }
}

/** Moves a node until a rect that it carries is inside a frame. */
export function* movesInto(spot: Spot, carried: Rect, frame: Rect, dimension: Dimension): Generator<Step> {
  const spare = lengthOf(frame, dimension) - lengthOf(carried, dimension);
  if (spot.inFlow || spare < -0.5) return;
  const margin = Math.min(MARGIN * spot.unit, Math.max(0, spare / 2));
  const before = startOf(frame, dimension) - startOf(carried, dimension);
  const sign = before > 0 ? 1 : -1;
  const out = before > 0 ? before : endOf(carried, dimension) - endOf(frame, dimension);
  const unshifted = withoutOffset(spot, dimension);
  const offset = (spot.props.offset?.[dimension] ?? 0) * spot.unit;
  if (-offset * sign >= out) yield { ...move(spot, dimension, offset), patch: unshifted, upset: upsetOf(spot, out) };
  yield move(spot, dimension, sign * (out + margin));
  yield move(spot, dimension, sign * out, 0.15);
  // A fixed shift is right at one width. An anchor on the edge that it ran into is right at all of them.
  if (out > 2 * MARGIN * spot.unit) yield* toEdge(spot, dimension, sign > 0 ? 0 : 1, upsetOf(spot, out) / 2);
}

/** Anchors a node on an edge of its parent, a margin away from it. */
function* toEdge(spot: Spot, dimension: Dimension, edge: 0 | 1, upset: number): Generator<Step> {
  const preset = presetOf(spot);
  if (!preset || preset[dimension] === FULL) return;
  const anchors = perAxis((i) => (i === dimension ? edge : preset[i]));
  const margins = Object.values(toSides(spot.props.inset)).filter((units) => units > 0);
  const margin = Math.min(MARGIN, ...margins);
  const patch = { anchor: anchorNamed(anchors), ...onEdge(spot, dimension, anchors, margin) };
  yield { spot, way: 'other-edge', patch, reach: 'where-faulty', upset };
}

/** Sends a node to the edge that is away from a rect that it crosses. */
export function* movesToFarEdge(spot: Spot, rival: Rect, sighting: Sighting): Generator<Step> {
  const middleOf = (rect: Rect): number => rect.x + rect.width / 2;
  const edge = middleOf(spot.rect) > middleOf(rival) ? 1 : 0;
  const px = edge
    ? endOf(spot.room, 0) - MARGIN * spot.unit - endOf(spot.rect, 0)
    : spot.room.x + MARGIN * spot.unit - spot.rect.x;
  const others = obstaclesFor(spot, sighting).filter((each) => !meets(each, rival));
  const isFree = !others.some((each) => meets(shifted(spot.rect, 0, px), each));
  if (spot.axes[0].min !== edge && isFree) yield* toEdge(spot, 0, edge, upsetOf(spot, px) / 2);
}
