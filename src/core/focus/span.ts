import type { Rect } from '../geometry.ts';
import { isVertical, senseOf, type Direction } from './rule.ts';

/** Where a rect begins and ends for one who travels that way. Both grow along the way: going up, y 10 to 50 is -50 to -10. */
export interface Span {
  near: number;
  far: number;
}

export function spanOf({ x, y, width, height }: Rect, direction: Direction): Span {
  const [start, length] = isVertical(direction) ? [y, height] : [x, width];
  return senseOf(direction) > 0 ? { near: start, far: start + length } : { near: -start - length, far: -start };
}

export function withSpan<Place extends Rect>(rect: Place, direction: Direction, { near, far }: Span): Place {
  const start = senseOf(direction) > 0 ? near : -far;
  return isVertical(direction) ? { ...rect, y: start, height: far - near } : { ...rect, x: start, width: far - near };
}

export const lengthOf = ({ near, far }: Span): number => far - near;

export const middleOf = ({ near, far }: Span): number => (near + far) / 2;

export const across = (direction: Direction): Direction => (isVertical(direction) ? 'right' : 'down');

/** How far two rects overlap along one axis. It is negative where they are apart. */
export function overlapOf(one: Rect, other: Rect, direction: Direction): number {
  const [a, b] = [spanOf(one, direction), spanOf(other, direction)];
  return Math.min(a.far, b.far) - Math.max(a.near, b.near);
}

/** Whether a rect begins only after another has ended, give or take a px of rounding. */
export const follows = (later: Rect, earlier: Rect, direction: Direction): boolean =>
  spanOf(later, direction).near > spanOf(earlier, direction).far - 1;
