/* Steps for a control that wins too small an area. */
import { boxBounds } from '../../../core/box.ts';
import { toSides, type Dimension } from '../../../core/geometry.ts';
import { minimumFor } from '../../../core/hit/touch.ts';
import { recordOf } from '../../../dom/node/record.ts';
import type { Cause } from '../../audit/checks/check.ts';
import type { Sighting } from '../trying/sighting.ts';
import { enlargings, spreadings } from './contents.ts';
import { footprintOf, movesClearOf } from './moves.ts';
import { edgesOf, ENDS } from './spelling.ts';
import { endOf, isPlaced, lengthOf, startOf, type Spot, type Spots } from './spot.ts';
import { roundAway, type Step } from './step.ts';

type SmallArea = Extract<Cause, { is: 'small-area' }>;

/** Undoes what keeps a control's margin from it. */
function* restorings(spot: Spot, around: Spot[], { sample }: Sighting): Generator<Step> {
  const step = (of: Spot, patch: Step['patch']): Step => ({ spot: of, way: 'touch-area', patch, reach: 'plain' });
  if (spot.props.touch === 'solid') yield step(spot, { touch: undefined });
  if (Object.values(toSides(spot.props.hitSlop)).some((units) => units < 0)) yield step(spot, { hitSlop: undefined });
  if (minimumFor(recordOf(spot.element), sample.pointer) >= sample.minTargetSize) return;
  const setter = around.find((each) => (each === spot || each.kind === 'canvas') && each.props.minTouchSize != null);
  if (setter) yield step(setter, { minTouchSize: undefined });
  yield { ...step(setter ?? spot, { minTouchSize: sample.minTargetSize }), upset: 0.05 };
}

/** Gives a control, on its free side, what a neighbour or a clip takes on the other. */
function* slops(spot: Spot, { width, height, loss }: SmallArea, sighting: Sighting): Generator<Step> {
  const { sample, frame, view } = sighting;
  const item = frame.model.items.find(({ part }) => part.element === spot.element);
  // A control that is mostly covered has a fault that shows, and a margin would only hide that from the audit.
  const isWhole =
    width >= Math.min(spot.rect.width, sample.minTargetSize) - 1 &&
    height >= Math.min(spot.rect.height, sample.minTargetSize) - 1;
  // In a list, what one wins its neighbour loses.
  if (!loss || !item || !isWhole || spot.target.count > 1) return;
  const touch = boxBounds(view(item.touch));
  const sides = toSides(spot.props.hitSlop);
  for (const dimension of [0, 1] as Dimension[]) {
    const lack = sample.minTargetSize - (dimension ? height : width);
    if (lack <= 0) continue;
    const taken = loss.at[1 - dimension];
    if (!taken) return;
    const [start, end] = ENDS[dimension];
    const margin =
      taken === end
        ? startOf(spot.rect, dimension) - startOf(touch, dimension)
        : endOf(touch, dimension) - endOf(spot.rect, dimension);
    const own = lengthOf(spot.rect, dimension);
    // The touch rect grows evenly to its least size, so a slop on one side moves it by half.
    const slop = own + margin + lack >= sample.minTargetSize ? margin + lack : 2 * lack;
    sides[taken === end ? start : end] = roundAway(slop / spot.unit, 0);
  }
  yield { spot, way: 'touch-area', patch: { hitSlop: edgesOf(sides) }, reach: 'plain', upset: 0.1 };
}

export function* touchSteps(control: Element, cause: SmallArea, spots: Spots, sighting: Sighting): Generator<Step> {
  const around = spots(control);
  const [spot] = around;
  if (!spot) return;
  const { minTargetSize } = sighting.sample;
  const { loss } = cause;
  if (spot.element === control) {
    yield* restorings(spot, around, sighting);
    yield* slops(spot, cause, sighting);
    yield* enlargings(spot, minTargetSize);
  }
  if (!loss || loss.isClip) return;
  const holder = around.find(({ element }) => element.contains(loss.to));
  if (holder) {
    const pitch = Math.min(spot.rect.width, spot.rect.height);
    const lack = minTargetSize - Math.min(cause.width, cause.height);
    // One at the end of a row has a neighbour on one side only, and so shows half of what the others lack.
    for (const px of new Set([lack, Math.min(2 * lack, minTargetSize - pitch)]))
      if (px > 0) yield* spreadings(holder, px);
  }
  for (const [mover, other] of [
    [control, loss.to],
    [loss.to, control],
  ] as const) {
    const rival = footprintOf(other, sighting);
    const movers = spots(mover).filter((each) => isPlaced(each) && !each.element.contains(other));
    if (rival) for (const each of movers) yield* movesClearOf(each, rival, sighting);
  }
}
