import { partOf, toLocal, toOuter, type Box } from '../box.ts';
import { boundsOf, mapSides, perAxis, SIDES, subtract, type Sides, type Vec2 } from '../geometry.ts';
import { described, isVec2 } from '../validate/rules.ts';
import type { Shape } from './layers.ts';
import { touchArea, type HitShape, type PointerKind, type TouchScope } from './touch.ts';

export const isPolygon = (value: unknown): value is Vec2[] =>
  Array.isArray(value) && value.length >= 3 && value.every(isVec2);

/** A corner may lie a little outside the rect. One that is far outside was given in px. */
const isInFractions = (corner: Vec2): boolean => corner.every((share) => share >= -1 && share <= 2);

export const isHitShape = described(
  (value) => value === 'ellipse' || (isPolygon(value) && value.every(isInFractions)),
  'ellipse, or three or more points [x, y] in fractions of the rect, from 0 to 1, and not in px',
);

/** With this many corners, it is within 0.05 px of a circle 300 px across. */
const ELLIPSE = /* @__PURE__ */ Array.from({ length: 128 }, (_, step): Vec2 => {
  const angle = (step * Math.PI) / 64;
  return [0.5 + Math.cos(angle) / 2, 0.5 + Math.sin(angle) / 2];
});

/** A shape's corners, in the own coordinates of a box. */
export const outlineOf = (shape: HitShape, { width, height }: Box): Vec2[] =>
  (shape === 'ellipse' ? ELLIPSE : shape).map(([x, y]) => [x * width, y * height]);

const edgesAround = (outline: readonly Vec2[]): [Vec2, Vec2][] =>
  outline.map((from, index) => [from, outline[(index + 1) % outline.length]!]);

/** By the even-odd rule. */
const encloses = (outline: readonly Vec2[], [x, y]: Vec2): boolean =>
  edgesAround(outline).filter(
    ([[fromX, fromY], [toX, toY]]) =>
      fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY),
  ).length %
    2 ===
  1;

/** The shortest way from a point to an edge, where each axis counts in a unit of its own. */
function wayTo([from, to]: [Vec2, Vec2], point: Vec2, unit: Vec2): Vec2 {
  const [start, run] = [subtract(from, point), subtract(to, from)];
  const dot = (one: Vec2, other: Vec2): number =>
    (one[0] * other[0]) / unit[0] ** 2 + (one[1] * other[1]) / unit[1] ** 2;
  const along = Math.min(1, Math.max(0, -dot(start, run) / dot(run, run) || 0));
  return perAxis((i) => start[i] + run[i] * along);
}

/** Stands for no reach at all, and can be divided by. */
const HAIR = 1e-6;

/** Whether an outline comes within reach of a point. The reach has a length toward each side, and is round between. */
function comesWithin(outline: readonly Vec2[], point: Vec2, reach: Sides): boolean {
  const { top, right, bottom, left } = mapSides((side) => Math.max(reach[side], HAIR));
  const quarters = [left, right].flatMap((across) => [top, bottom].map((down): Vec2 => [across, down]));
  return edgesAround(outline).some((edge) =>
    quarters.some((unit) => {
      const [x, y] = wayTo(edge, point, unit);
      return Math.hypot(x / (x < 0 ? left : right), y / (y < 0 ? top : bottom)) <= 1;
    }),
  );
}

/** How far a shape's margin reaches on each side, in its box's own units: the touch rect's rule, on the shape's bounds. */
export function marginAround(outline: readonly Vec2[], box: Box, scope: TouchScope, pointer: PointerKind): Sides {
  const bounds = partOf(box, boundsOf(outline));
  const { x, y, width, height } = touchArea(bounds, scope, pointer);
  return { top: -y, right: x + width - bounds.width, bottom: y + height - bounds.height, left: -x };
}

/** A control's hit shape, if it has one. `box` maps its draw rect to screen px. */
export function shapeOf(box: Box, scope: TouchScope, pointer: PointerKind): Shape | undefined {
  const { hitShape } = scope.props;
  if (!hitShape) return;
  const outline = (): Vec2[] => outlineOf(hitShape, box);
  return {
    gapTo(point) {
      const drawn = outline().map((corner) => toOuter(box, corner));
      if (encloses(drawn, point)) return 0;
      return Math.min(...edgesAround(drawn).map((edge) => Math.hypot(...wayTo(edge, point, [1, 1]))));
    },
    reaches(point) {
      const [corners, local] = [outline(), toLocal(box, point)];
      const margin = marginAround(corners, box, scope, pointer);
      if (encloses(corners, local)) {
        const shrinks = SIDES.some((side) => margin[side] < -HAIR);
        return (
          !shrinks ||
          !comesWithin(
            corners,
            local,
            mapSides((side) => -margin[side]),
          )
        );
      }
      // From a point in the left margin, the shape lies to the right.
      const { top, right, bottom, left } = margin;
      return comesWithin(corners, local, { top: bottom, right: left, bottom: top, left: right });
    },
  };
}
