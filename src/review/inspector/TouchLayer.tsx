'use client';

import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { boxCorners, toOuter, type Box } from '../../core/box.ts';
import type { Rect } from '../../core/geometry.ts';
import type { PointerKind } from '../../core/touch.ts';
import { readTakers, wonArea, type Taker } from '../won-area.ts';
import { line, Mark, polygon } from './marks.tsx';
import { round } from './print.ts';
import type { Scene } from './scene.ts';
import { labelOf } from './verdict.ts';

/** Neighbours take turns, so that the border between two shows. */
const TONES = ['#35e08d', '#d3ee4a', '#2fe0dc'];
/** A control that covers more of the scene than this is a surface, and a strong tint would hide everything. */
const SURFACE = 1 / 3;

/** The border of an area that is given as rows of rects. */
function borderOf(box: Box, rects: readonly Rect[]): string {
  const segment = (...[x, y, endX, endY]: [number, number, number, number]): string =>
    line(toOuter(box, [x, y]), toOuter(box, [endX, endY]));
  const ends = new Map<number, number[]>();
  let path = '';
  for (const { x, y, width, height } of rects) {
    path += segment(x, y, x, y + height) + segment(x + width, y, x + width, y + height);
    for (const level of [round(y), round(y + height)]) ends.set(level, [...(ends.get(level) ?? []), x, x + width]);
  }
  // Between two rows the border runs where only one of them is: from each odd end to the next.
  for (const [y, xs] of ends) {
    xs.sort((a, b) => a - b);
    for (let at = 0; at < xs.length; at += 2)
      if (xs[at + 1]! - xs[at]! > 0.01) path += segment(xs[at]!, y, xs[at + 1]!, y);
  }
  return path;
}

function drawAreas(takers: readonly Taker[], sceneArea: number): ReactElement[] {
  // A scroller blocks margins, but is no target.
  const controls = takers.filter(({ kind, part }) => kind === 'control' && !part.scrolls);
  return controls.map((taker, index) => {
    const { touch, element } = taker;
    const rects = wonArea(taker, takers);
    const area = rects.map((rect) => polygon(boxCorners(touch, rect))).join('');
    const isSurface = touch.width * touch.height > SURFACE * sceneArea;
    return (
      <g key={index} style={{ '--ri-touch': TONES[index % TONES.length] } as CSSProperties}>
        <path
          data-won={labelOf(element)}
          d={area}
          style={{ fill: 'var(--ri-touch)', opacity: isSurface ? 0.08 : 0.25 }}
        />
        {!isSurface && <Mark tone="touch" d={borderOf(touch, rects)} />}
      </g>
    );
  });
}

/** The area that each control really wins. */
export function TouchLayer({ scene, pointer }: { scene: Scene; pointer: PointerKind }): ReactElement {
  const takers = useMemo(() => readTakers(scene.root, pointer), [scene, pointer]);
  const shapes = JSON.stringify(
    takers.map(({ element, kind, box, touch, clips }) => [labelOf(element), kind, box, touch, clips]),
  );
  const sceneArea = scene.bounds.width * scene.bounds.height;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- decoration moves far more often than controls do
  const areas = useMemo(() => drawAreas(takers, sceneArea), [shapes, sceneArea]);
  return <g data-layer="touch">{areas}</g>;
}
