import type { Size, Spot } from './edge.ts';
import type { Placed } from './grid.ts';

const AXES = [
  { along: 'x', length: 'width', across: 'y', breadth: 'height' },
  { along: 'y', length: 'height', across: 'x', breadth: 'width' },
] as const;

/** Layout rounds to 1/64 px. */
const TOLERANCE = 0.02;

/**
 * Where a marker at the layer's edge could move to stand `gap` away from something, nearest first: along the edge, past
 * anything that is shown, or inward, past an obstacle. It goes at most half the layer's length, beyond which it would
 * seem to point somewhere else.
 */
export function spotsNearEdge(
  marker: Placed,
  shown: readonly Placed[],
  obstacles: readonly Placed[],
  layer: Size,
  gap: number,
): Spot[] {
  const { x, y, box } = marker;
  const spots = AXES.flatMap(({ along, length, across, breadth }) => {
    const near = marker[across] + box[across];
    const far = near + box[breadth];
    const isAlongEdge = near <= TOLERANCE || far >= layer[breadth] - TOLERANCE;
    const isInLane = (other: Placed): boolean =>
      other[across] + other.box[across] < far + gap &&
      other[across] + other.box[across] + other.box[breadth] > near - gap;
    return (isAlongEdge ? shown : obstacles)
      .filter(isInLane)
      .flatMap((other) =>
        [-gap - box[length], other.box[length] + gap].map((by) => other[along] + other.box[along] + by),
      )
      .filter((start) => start >= 0 && start + box[length] <= layer[length])
      .map((start) => start - box[along])
      .filter((to) => Math.abs(to - marker[along]) <= layer[length] / 2)
      .map((to) => ({ x, y, [along]: to }));
  });
  return spots.sort((one, other) => Math.hypot(one.x - x, one.y - y) - Math.hypot(other.x - x, other.y - y));
}
