'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { DIRECTIONS, isVertical, senseOf, type Direction } from '../../core/focus/rule.ts';
import { cornersOf, type Rect, type Vec2 } from '../../core/geometry.ts';
import { hasArea, readFocusMap, stopAt } from '../../focus/focus-map.ts';
import { clipBy } from '../../focus/scrollers.ts';
import { originAt, search } from '../../focus/search.ts';
import { unreachableControls } from '../audit/survey/unreachable.ts';
import { arrow, Mark, polygon } from './marks.tsx';
import { watchScene } from './scene-changes.ts';

/** How far an arrow reaches into the control at each end, in px, so that it shows between two that touch. */
const REACH = 8;
/** How far an arrow keeps to its own right, in px, so that it clears the one that comes back. */
const KEEP_RIGHT = 5;

/** The point nearest to `wanted` that is `REACH` inside a span, or the middle of a span that is too short for that. */
function inside(wanted: number, start: number, length: number): number {
  const reach = Math.min(REACH, length / 2);
  return Math.min(Math.max(wanted, start + reach), start + length - reach);
}

const nearestIn = ({ x, y, width, height }: Rect, point: Vec2): Vec2 => [
  inside(point[0], x, width),
  inside(point[1], y, height),
];

/** It starts at the side that its key points to, so that side tells which key it is. */
function arrowBetween(from: Rect, to: Rect, direction: Direction): string {
  const sense = senseOf(direction);
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const side: Vec2 = isVertical(direction)
    ? [x - sense * KEEP_RIGHT, y + sense * from.height]
    : [x + sense * from.width, y + sense * KEEP_RIGHT];
  const start = nearestIn(from, side);
  return arrow(start, nearestIn(to, start));
}

function readPaths(root: HTMLElement): [arrows: string, unreachable: string] {
  const map = readFocusMap(root.ownerDocument, [root]);
  const shownPart = (element: HTMLElement): Rect => map.scrollersOf(element).reduce<Rect>(clipBy, stopAt(element));
  const stops = map.focusables.filter(
    (element) =>
      root.contains(element) && map.scopesOf(element).length && map.isStop(element) && hasArea(shownPart(element)),
  );
  const arrows = stops.flatMap((element) =>
    DIRECTIONS.map((direction) => {
      const target = search(map, originAt(map, element), direction);
      return target ? arrowBetween(shownPart(element), shownPart(target), direction) : '';
    }),
  );
  const unreachable = new Set(unreachableControls(root));
  const outlines = stops.filter((stop) => unreachable.has(stop)).map((stop) => polygon(cornersOf(shownPart(stop))));
  return [arrows.join(''), outlines.join('')];
}

/** Where each arrow leads from each control in a focus scope, and the controls that none leads to. */
export function FocusLayer({ root }: { root: HTMLElement }): ReactElement {
  const [[arrows, unreachable], setPaths] = useState(() => readPaths(root));
  // Plain HTML and overrides change where arrows lead without moving any node, so it watches its own paths.
  useEffect(() => {
    const read = () => readPaths(root);
    return watchScene(root, async () => setPaths(read()), read);
  }, [root]);
  return (
    <g data-layer="focus">
      <Mark tone="focus" look="solid" d={arrows} />
      <Mark tone="highlight" look="tinted" d={unreachable} />
    </g>
  );
}
