import { assert } from 'vitest';
import { isClose, show } from './closeness.ts';

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Closeness {
  /** Default 0.25: the browser lays out in 1/64 px, and errors add up through nesting and scale. */
  tolerance?: number;
  /** Says what was measured, in the failure message. */
  label?: string;
}

const fieldsOf = ({ x, y, width, height }: Box) => ({ x, y, width, height });

/** Takes a `Rect` or a `DOMRect`. */
export function expectRect(actual: Box | null | undefined, expected: Box, closeness?: Closeness): void {
  expectClose(actual && fieldsOf(actual), fieldsOf(expected), closeness);
}

/** Compares numbers, points, lists of corners or any other plain data, each number within the tolerance. */
export function expectClose(actual: unknown, expected: unknown, { tolerance = 0.25, label }: Closeness = {}): void {
  if (isClose(actual, expected, tolerance)) return;
  const message = `expected ${show(expected)} within ${tolerance}, got ${show(actual)}`;
  assert.fail(actual, expected, label ? `${label}: ${message}` : message);
}
