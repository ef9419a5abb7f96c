'use client';

import type { ReactElement } from 'react';
import { toOuter, type Box } from '../../core/box.ts';
import { distance, perAxis, subtract, type Vec2 } from '../../core/geometry.ts';
import type { Sense } from './edits.ts';
import type { InspectorLayer } from './layers.ts';
import { round } from '../../core/print/jsx.ts';

/* The shapes that the overlay and its legend share, as SVG paths in client px. */

const at = ([x, y]: Vec2): string => `${round(x)} ${round(y)}`;

export const line = (...points: Vec2[]): string => (points.length ? `M${points.map(at).join('L')}` : '');

export const polygon = (points: readonly Vec2[]): string => (points.length ? `${line(...points)}Z` : '');

export const ring = ([x, y]: Vec2, radius: number): string =>
  `M${at([x - radius, y])}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export const diamond = ([x, y]: Vec2, radius: number): string =>
  `M${at([x - radius, y])}l${radius} ${-radius} ${radius} ${radius} ${-radius} ${radius}Z`;

/** A point of a box, by fractions of its size. */
export const pointOf = (box: Box, [x, y]: Vec2): Vec2 => toOuter(box, [x * box.width, y * box.height]);

/** A triangle with its tip at a point, and its base `length` px away along `toward`. */
function wedge(tip: Vec2, toward: Vec2, length: number, flare: number): string {
  const [x, y] = perAxis((i) => (toward[i] / Math.hypot(...toward)) * length || 0);
  const base = (side: number): Vec2 => [tip[0] + x - y * side, tip[1] + y + x * side];
  return polygon([tip, base(flare), base(-flare)]);
}

export const CORNER_SENSES: readonly Sense[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** One of the four anchors. It points at its place from outside, so four together make a flower. */
export const petal = (tip: Vec2, { a, b, c, d }: Box, sense: Vec2, length: number): string =>
  wedge(tip, toOuter({ a, b, c, d, e: 0, f: 0 }, sense), length, 0.36);

export const arrow = (from: Vec2, to: Vec2): string =>
  distance(from, to) < 1 ? '' : line(from, to) + wedge(to, subtract(from, to), Math.min(9, distance(from, to)), 0.42);

export interface MarkProps {
  /** Gives the colour. */
  tone: InspectorLayer | 'highlight' | 'probe';
  d: string;
  look?: 'thin' | 'dashed' | 'dotted' | 'solid' | 'tinted' | 'bold';
}

/** A bright stroke on a dark casing, so that it reads on a scene of any colour. */
export function Mark({ tone, d, look }: MarkProps): ReactElement {
  return (
    <g className="ri-mark" data-tone={tone} data-look={look}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

/** A label above a point, or below it, that stays on the screen. */
export function Chip({ tone, at: [x, y], below, children }: ChipProps): ReactElement {
  const across = `clamp(${4 - x}px, -50%, 100vw - 100% - ${x + 4}px)`;
  const down = `clamp(${4 - y}px, ${below ? '8px' : '-100% - 8px'}, 100vh - 100% - ${y + 4}px)`;
  return (
    <span className="ri-chip" data-tone={tone} style={{ left: x, top: y, translate: `${across} ${down}` }}>
      {children}
    </span>
  );
}

interface ChipProps extends Pick<MarkProps, 'tone'> {
  at: Vec2;
  below?: boolean;
  children: string;
}
