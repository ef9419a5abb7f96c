import { boxBounds, childBox, uprightBox, type Box } from '../../core/box.ts';
import { perAxis, type Dimension, type Rect, type Vec2 } from '../../core/geometry.ts';
import { axesOf, isStretched, vectorOf, type PlacementModel } from '../../core/placement/read.ts';
import { resolvePlacement } from '../../core/placement/resolve.ts';

/* Pure geometry. A target and its bounds are rects in the coordinates of the follower's parent. */

/** Less than this is rounding, and neither flips a follower nor sets it beside its target. */
const HAIR = 0.05;

type Span = readonly [start: number, end: number];

const spanOf = ({ x, y, width, height }: Rect, dimension: Dimension): Span =>
  dimension ? [y, y + height] : [x, x + width];

const middleOf = ([start, end]: Span): number => (start + end) / 2;

const overhang = ([start, end]: Span, [min, max]: Span): number => Math.max(0, min - start) + Math.max(0, end - max);

const reflected = ([start, end]: Span, about: Span): Span => [2 * middleOf(about) - end, 2 * middleOf(about) - start];

/** Whether it lies to one side of its target. What only lines up with an edge, or sits on one, has no other side. */
function isBeside(own: Span, target: Span): boolean {
  const isAfter = own[0] >= middleOf(target) && middleOf(own) > target[1] + HAIR;
  const isBefore = own[1] <= middleOf(target) && middleOf(own) < target[0] - HAIR;
  return isAfter || isBefore;
}

/** A follower's box where its props alone would put it. They turn and scale it; an animation in its CSS does not. */
export const boxOn = (target: Rect, placement: PlacementModel, contentSize: Vec2): Box =>
  childBox(
    uprightBox(target),
    resolvePlacement(target, placement, contentSize),
    vectorOf(placement, 'pivot'),
    placement,
  );

export interface Fit {
  /** From where its props would put it. */
  shift: Vec2;
  isFlipped: boolean;
}

/**
 * Flips a follower where the other side has more room, and then slides it inside. With no bounds it stays put.
 * Its size when not flipped decides, so that a style for `data-flipped` cannot flip it back.
 */
export function keepInside(
  target: Rect,
  bounds: Rect | undefined,
  placement: PlacementModel,
  size: Vec2,
  unflippedSize = size,
): Fit {
  const rect = boxBounds(boxOn(target, placement, size));
  const unflipped = boxBounds(boxOn(target, placement, unflippedSize));
  const stretches = axesOf(placement).map(isStretched);
  const beside = ([0, 1] as const).map((i) => !stretches[i] && isBeside(spanOf(unflipped, i), spanOf(target, i)));
  const liesOverTarget = stretches.includes(true) && !beside.includes(true);
  if (!bounds || liesOverTarget) return { shift: [0, 0], isFlipped: false };

  const flips = ([0, 1] as const).map((i) => {
    const [own, room] = [spanOf(unflipped, i), spanOf(bounds, i)];
    return beside[i] && overhang(reflected(own, spanOf(target, i)), room) < overhang(own, room) - HAIR;
  });
  const shift = perAxis((i) => {
    if (stretches[i]) return 0;
    const own = spanOf(rect, i);
    const [start, end] = flips[i] ? reflected(own, spanOf(target, i)) : own;
    const [min, max] = spanOf(bounds, i);
    // What is too large to fit shows its start.
    return Math.max(min, Math.min(start, max - (end - start))) - own[0];
  });
  return { shift, isFlipped: flips.includes(true) };
}
