/* Which steps a person would think of, given why a check fails. */
import { boxBounds } from '../../../core/box.ts';
import { SIDES, type Dimension, type Rect } from '../../../core/geometry.ts';
import type { Side } from '../../audit/checks/check.ts';
import type { Sighting } from '../trying/sighting.ts';
import type { Failing } from '../trying/try-on.ts';
import { branchSteps } from './branches.ts';
import { packings, spreadings } from './contents.ts';
import { footprintOf, GAP, movesClearOf, movesInto, movesToFarEdge } from './moves.ts';
import { fontSteps, leastScales, roomierCanvas } from './scaling.ts';
import { lengthenings, longestIn, shortenings, shrinking, widenings } from './sizes.ts';
import { endOf, isPlaced, lengthOf, startOf, type Spot, type Spots } from './spot.ts';
import type { Step } from './step.ts';
import { touchSteps } from './touch.ts';

const dimensionOf = (side: Side): Dimension => (side === 'left' || side === 'right' ? 0 : 1);

const spanning = (rect: Rect, dimension: Dimension, start: number, end: number): Rect =>
  dimension ? { ...rect, y: start, height: end - start } : { ...rect, x: start, width: end - start };

const overhangOf = (rect: Rect, frame: Rect, dimension: Dimension): number =>
  Math.max(0, startOf(frame, dimension) - startOf(rect, dimension)) +
  Math.max(0, endOf(rect, dimension) - endOf(frame, dimension));

/** Of the nodes around something, those that can be placed, and that do not hold another element too. */
const carriersIn = (other: Element, around: Spot[]): Spot[] =>
  around.filter((spot) => isPlaced(spot) && !spot.element.contains(other));

/** The further out a node is from the one at fault, the more goes with it. */
const outward = (steps: Iterable<Step>, depth: number): Step[] =>
  [...steps].map((step) => ({ ...step, upset: (step.upset ?? 0) + depth / 20 }));

/** Brings a rect inside a frame, by the nodes that carry it. */
function* fittings(carriers: Spot[], rect: Rect, frame: Rect, dimension: Dimension, spots: Spots): Generator<Step> {
  for (const [depth, spot] of carriers.entries()) {
    const sticksOut = overhangOf(spot.rect, frame, dimension) > 0.5;
    const carried = sticksOut ? spot.rect : rect;
    const longest = longestIn(spot, frame, dimension);
    const isRoom = overhangOf(spot.rect, spot.room, dimension) > 0.5;
    // A child that keeps inside a parent which sticks out is not the one to change.
    if (carriers[depth + 1] && !isRoom && overhangOf(carriers[depth + 1]!.rect, frame, dimension) > 0.5) continue;
    yield* outward(movesInto(spot, carried, frame, dimension), depth);
    yield* outward(shortenings(spot, dimension, longest, isRoom), depth);
    yield* outward(packings(spot, dimension, Math.min(longest, lengthOf(spot.rect, dimension)), spots), depth);
    yield* outward(shrinking(spot, longest / lengthOf(spot.rect, dimension)), depth);
  }
}

/** Parts two elements, by the nodes that carry one and not the other. */
function* partings(one: Element, other: Element, spots: Spots, sighting: Sighting): Generator<Step> {
  const apartFrom = (element: Element, rest: Element): Spot[] => carriersIn(rest, spots(element));
  for (const [mover, stayer] of [
    [one, other],
    [other, one],
  ] as const) {
    const rival =
      footprintOf(apartFrom(stayer, mover).at(-1)?.element ?? stayer, sighting) ?? footprintOf(stayer, sighting);
    if (!rival) continue;
    // A group moves as a whole. What is written later was more likely put there without regard to the other.
    for (const [depth, spot] of apartFrom(mover, stayer).reverse().entries()) {
      const steps = [...movesClearOf(spot, rival, sighting), ...movesToFarEdge(spot, rival, sighting)];
      for (const dimension of [0, 1] as const) {
        const isBefore =
          startOf(spot.rect, dimension) + endOf(spot.rect, dimension) <
          startOf(rival, dimension) + endOf(rival, dimension);
        const gap = GAP * spot.unit;
        const free = isBefore
          ? spanning(spot.room, dimension, -1e6, startOf(rival, dimension) - gap)
          : spanning(spot.room, dimension, endOf(rival, dimension) + gap, 1e6);
        const [longest, length] = [longestIn(spot, free, dimension), lengthOf(spot.rect, dimension)];
        if (longest >= length || longest <= 0) continue;
        steps.push(...shortenings(spot, dimension, longest, false), ...shrinking(spot, longest / length));
        if (spot.kind !== 'node')
          steps.push(
            ...[...packings(spot, dimension, longest, spots)].filter(
              ({ way }) => way === 'spacing' || spot.kind === 'grid',
            ),
          );
      }
      yield* outward(steps, 6 * depth + (mover === one ? 0 : 0.2));
    }
  }
}

function* stepsByCause({ check, sighting }: Failing, spots: Spots): Generator<Step> {
  const { view, frame, sample } = sighting;
  const cause = check.cause(view);
  const culprit = check.items.at(-1)!;
  const { element } = culprit.part;
  const item = frame.model.items.find(({ part }) => part === culprit.part);
  const rectOf = (slot: number): Rect => boxBounds(view(slot));
  const rect =
    item && !item.part.node ? (footprintOf(element, sighting) ?? rectOf(item.box)) : item && rectOf(item.box);
  const around = spots(element);
  const placed = around.filter(isPlaced);
  const canvas = around.find(({ kind }) => kind === 'canvas');

  switch (cause.is) {
    case 'outside': {
      const dimension = dimensionOf(cause.side);
      const safeArea = around.find(({ kind }) => kind === 'safe-area');
      const bounds = safeArea?.rect ?? rectOf(cause.of === 'screen' ? frame.model.screen : item!.bounds);
      yield* fittings(placed, rect!, bounds, dimension, spots);
      if (canvas)
        yield* roomierCanvas(canvas, dimension, 1 + overhangOf(rect!, bounds, dimension) / lengthOf(bounds, dimension));
      return;
    }
    case 'under-inset': {
      const safeArea = around.find(({ kind }) => kind === 'safe-area');
      const edges = safeArea?.props.edges;
      if (!safeArea) return;
      if (!edges || edges.includes(cause.side))
        return yield* fittings(
          carriersIn(safeArea.element, around),
          rect!,
          safeArea.rect,
          dimensionOf(cause.side),
          spots,
        );
      const wanted = SIDES.filter((side) => side === cause.side || edges.includes(side));
      yield { spot: safeArea, way: 'safe-edges', patch: { edges: undefined }, reach: 'plain' };
      return yield { spot: safeArea, way: 'safe-edges', patch: { edges: wanted }, reach: 'plain', upset: 0.1 };
    }
    case 'crossing': {
      yield* partings(cause.upper, cause.lower, spots, sighting);
      const holder = spots(cause.upper).find((spot) => spot.element.contains(cause.lower));
      if (!holder || !isPlaced(holder)) return;
      yield* spreadings(holder, cause.px);
      for (const dimension of [0, 1] as const)
        yield* outward(lengthenings(holder, dimension, cause.px + GAP * holder.unit, false), 4);
      return;
    }
    case 'painted-over':
      return yield* partings(cause.cover, element, spots, sighting);
    case 'no-room':
      if (placed[0]) yield* widenings(placed[0], cause.dimension);
      return;
    case 'small-area': {
      yield* touchSteps(element, cause, spots, sighting);
      const [clip] = cause.loss?.isClip ? spots(cause.loss.to) : [];
      for (const dimension of [0, 1] as const) {
        const px = clip ? overhangOf(rect!, clip.rect, dimension) : 0;
        if (px > 0.5) yield* outOfBox(clip!, element, rect!, dimension, px, spots);
      }
      if (canvas && canvas.unit < 1)
        yield* outward(leastScales(canvas, sample.minTargetSize / Math.max(1, Math.min(cause.width, cause.height))), 6);
      return;
    }
    case 'small-font':
      return yield* fontSteps(around, cause, sample.minTextSize);
    case 'spill':
    case 'cut':
    case 'clipped-away': {
      const [box] = spots(cause.is === 'spill' ? check.items[0]!.part.element : cause.clip);
      const dimension = dimensionOf(cause.side);
      if (!box) return;
      const px =
        cause.is === 'spill'
          ? Math.max(cause.px, cause.length - cause.room)
          : Math.max(cause.px, overhangOf(rect!, box.rect, dimension));
      return yield* outOfBox(box, element, rect!, dimension, px, spots);
    }
    case 'no-path':
  }
}

/** For what runs some px out of a box: the box grows, or its content gives way.  */
function* outOfBox(
  box: Spot,
  element: Element,
  rect: Rect,
  dimension: Dimension,
  px: number,
  spots: Spots,
): Generator<Step> {
  const carriers = carriersIn(box.element, spots(element));
  yield* fittings(carriers, rect, box.rect, dimension, spots);
  if (!isPlaced(box)) return;
  yield* lengthenings(
    box,
    dimension,
    px,
    carriers.every(({ inFlow }) => inFlow),
  );
  yield* packings(box, dimension, lengthOf(box.rect, dimension), spots);
}

/** The page must still be as it was sighted. */
export function stepsFor(failing: Failing, spots: Spots): Step[] {
  const carriers = new Set(failing.check.items.flatMap(({ part }) => spots(part.element)));
  return [...stepsByCause(failing, spots), ...[...carriers].flatMap((spot) => [...branchSteps(spot)])];
}
