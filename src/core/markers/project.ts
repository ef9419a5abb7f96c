import { fail, show } from '../validate/messages.ts';

/** A point of the world. */
export type WorldPoint = ArrayLike<number> | { readonly x: number; readonly y: number; readonly z: number };

/** Stands in for a w of 0, which is in the camera's own plane: as good as infinitely far to the side. */
const LEAST_W = 1e-12;

function explain(matrix: ArrayLike<number> | undefined, point: unknown): never {
  if (matrix?.length !== 16 || !Array.from(matrix).every(Number.isFinite)) {
    fail('', `projectPoint's matrix is ${show(matrix, 1)}. Use 16 finite numbers, such as a Matrix4's elements`);
  }
  fail('', `projectPoint's point is ${show(point)}. Use finite numbers, [x, y, z] or {x, y, z}`);
}

/** Rounding must not put a point that is on the near plane behind it. */
const NEAR_MARGIN = 1e-9;

/** An orthographic camera's w is the same everywhere, so this is the distance from its near plane, where z is -w. */
function orthographicDepth(m: ArrayLike<number>, x: number, y: number, z: number): number {
  const fromNear = m[2]! * x + m[6]! * y + m[10]! * z + m[14]! + m[15]!;
  return fromNear / (Math.hypot(m[2]!, m[6]!, m[10]!) || 1) + NEAR_MARGIN;
}

/**
 * Where a camera shows a point: fractions of its picture from the top-left, and the depth along its view.
 * Behind the camera the depth is negative, and x and y lie on the side that the viewer must turn to.
 * `matrix` is the view-projection, 4 by 4 and column-major, or an object with that as its `elements`.
 */
export function projectPoint(
  matrix: ArrayLike<number> | { readonly elements: ArrayLike<number> },
  point: WorldPoint,
): [x: number, y: number, depth: number] {
  const m = (matrix as { elements?: ArrayLike<number> })?.elements ?? (matrix as ArrayLike<number>);
  if (m?.length !== 16 || typeof point !== 'object' || !point) explain(m, point);
  const isList = !('x' in point);
  const x = isList ? point[0]! : point.x;
  const y = isList ? point[1]! : point.y;
  const z = isList ? point[2]! : point.z;
  const right = m[0]! * x + m[4]! * y + m[8]! * z + m[12]!;
  const up = m[1]! * x + m[5]! * y + m[9]! * z + m[13]!;
  const w = m[3]! * x + m[7]! * y + m[11]! * z + m[15]!;
  if (!Number.isFinite(right + up + w)) explain(m, point);
  // Dividing by a negative w would send a point behind and to the left off to the right.
  const span = 2 * Math.max(Math.abs(w), LEAST_W);
  return [0.5 + right / span, 0.5 - up / span, m[3] || m[7] || m[11] ? w : orthographicDepth(m, x, y, z)];
}
