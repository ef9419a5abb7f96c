import type { Optional } from './optional.ts';

/** `[x, y]`. The origin is top-left and y points down. */
export type Vec2 = readonly [x: number, y: number];

/** An upright rectangle, from its top-left corner. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A distance for each of the four sides. */
export interface Sides {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** One distance for every side, or some of them. `x` is left and right, `y` is top and bottom; a named side wins. */
export type Edges = number | Optional<Sides & { x: number; y: number }>;

/** A screen, in screen px. */
export interface Viewport {
  width: number;
  height: number;
  /** What a notch, rounded corners or a home indicator cover. */
  safeArea?: Edges | undefined;
  /**
   * The primary pointer, for the conditions `touch` and `mouse`.
   * @default the device's in a query on the page, else 'mouse'
   */
  pointer?: 'touch' | 'mouse' | undefined;
}

/** In Unity's order. */
export type Corners = [bottomLeft: Vec2, topLeft: Vec2, topRight: Vec2, bottomRight: Vec2];

/** An index into a `Vec2`: 0 is x and 1 is y. */
export type Dimension = 0 | 1;

export const ZERO: Vec2 = [0, 0];

/** The left or top distance. */
export const startEdge = (edges: Edges | undefined, vertical: Dimension): number =>
  typeof edges === 'number' ? edges : ((vertical ? (edges?.top ?? edges?.y) : (edges?.left ?? edges?.x)) ?? 0);

/** The right or bottom distance. */
export const endEdge = (edges: Edges | undefined, vertical: Dimension): number =>
  typeof edges === 'number' ? edges : ((vertical ? (edges?.bottom ?? edges?.y) : (edges?.right ?? edges?.x)) ?? 0);

export const toSides = (edges: Edges | undefined): Sides => ({
  top: startEdge(edges, 1),
  right: endEdge(edges, 0),
  bottom: endEdge(edges, 1),
  left: startEdge(edges, 0),
});

/** In CSS's order. */
export const SIDES: readonly (keyof Sides)[] = ['top', 'right', 'bottom', 'left'];

export const mapSides = (distance: (side: keyof Sides) => number): Sides =>
  Object.fromEntries(SIDES.map((side) => [side, distance(side)])) as unknown as Sides;

export const toVec2 = (value: number | Vec2): Vec2 => (typeof value === 'number' ? [value, value] : value);

export const perAxis = (value: (dimension: Dimension) => number): Vec2 => [value(0), value(1)];

export const subtract = (to: Vec2, from: Vec2): Vec2 => [to[0] - from[0], to[1] - from[1]];

export const distance = (to: Vec2, from: Vec2): number => Math.hypot(...subtract(to, from));

export const rectContains = (rect: Rect, [x, y]: Vec2): boolean =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

export const cornersOf = ({ x, y, width, height }: Rect): Corners => [
  [x, y + height],
  [x, y],
  [x + width, y],
  [x + width, y + height],
];

export function boundsOf(points: readonly Vec2[]): Rect {
  let x = Infinity;
  let y = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const point of points) {
    x = Math.min(x, point[0]);
    y = Math.min(y, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { x, y, width: right - x, height: bottom - y };
}
