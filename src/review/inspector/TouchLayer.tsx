'use client';

import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { boxCorners, toOuter, type Box } from '../../core/box.ts';
import type { Rect, Vec2 } from '../../core/geometry.ts';
import type { PointerKind } from '../../core/hit/touch.ts';
import { round } from '../../core/print/jsx.ts';
import { liveProps } from '../../dom/measure/screen.ts';
import type { PartTarget } from '../../dom/measure/targets.ts';
import { readTargets, rivalsOf, wonArea } from '../won-area.ts';
import { line, Mark, polygon } from './marks.tsx';
import type { Scene } from './scene.ts';
import { labelOf } from './verdict.ts';

/** Neighbours get different ones, so that the border between two shows. */
const TONES = ['#35e08d', '#d3ee4a', '#2fe0dc'];
/** A control that covers more of the scene than this is a surface, and a strong tint would hide everything. */
const SURFACE = 1 / 3;

/** The border of an area that is given as rects: the edges that only one of them has. */
function borderOf(box: Box, rects: readonly Rect[]): string {
  let path = '';
  for (const isUpright of [false, true]) {
    const ends = new Map<number, number[]>();
    for (const { x, y, width, height } of rects) {
      const [levels, span] = isUpright
        ? [
            [x, x + width],
            [y, y + height],
          ]
        : [
            [y, y + height],
            [x, x + width],
          ];
      for (const level of levels.map((at) => round(at, 3))) ends.set(level, [...(ends.get(level) ?? []), ...span]);
    }
    // Along a line, shared stretches cancel in pairs. What is left runs from each odd end to the next.
    for (const [level, stops] of ends) {
      const pointAt = (stop: number): Vec2 => toOuter(box, isUpright ? [level, stop] : [stop, level]);
      stops.sort((a, b) => a - b);
      for (let at = 0; at < stops.length; at += 2) {
        if (stops[at + 1]! - stops[at]! > 0.01) path += line(pointAt(stops[at]!), pointAt(stops[at + 1]!));
      }
    }
  }
  return path;
}

function drawAreas(targets: readonly PartTarget[], sceneArea: number): ReactElement[] {
  // A scroller blocks margins, but is no target.
  const controls = targets.filter(({ kind, owner }) => kind === 'control' && !owner.scrolls).reverse();
  const tones = new Map<PartTarget, string | undefined>();
  return controls.map((target, index) => {
    const { touch, owner } = target;
    const rects = wonArea(target, targets);
    const area = rects.map((rect) => polygon(boxCorners(touch, rect))).join('');
    const isSurface = touch.width * touch.height > SURFACE * sceneArea;
    const taken = rivalsOf(target, controls).map((rival) => tones.get(rival));
    const tone = TONES.find((free) => !taken.includes(free));
    if (!isSurface) tones.set(target, tone);
    return (
      <g key={index} style={{ '--ri-touch': tone ?? TONES[0] } as CSSProperties}>
        <path
          data-won={labelOf(owner.element)}
          d={area}
          style={{ fill: 'var(--ri-touch)', opacity: isSurface ? 0.06 : 0.2 }}
        />
        {!isSurface && <Mark tone="touch" d={borderOf(touch, rects)} />}
      </g>
    );
  });
}

/** The area that each control really wins. */
export function TouchLayer({ scene, pointer }: { scene: Scene; pointer: PointerKind }): ReactElement {
  const targets = useMemo(() => readTargets(scene.root, pointer), [scene, pointer]);
  const shapes = JSON.stringify(
    targets.map(({ owner, kind, box, touch, clips, shape }) => {
      const { hitShape, hitSlop } = owner.node ? liveProps(owner.node) : {};
      return [labelOf(owner.element), kind, box, touch, clips, shape && [hitShape, hitSlop, pointer]];
    }),
  );
  const sceneArea = scene.bounds.width * scene.bounds.height;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- decoration moves far more often than controls do
  const areas = useMemo(() => drawAreas(targets, sceneArea), [shapes, sceneArea]);
  return <g data-layer="touch">{areas}</g>;
}
