import { boxContains, boxCorners, toLocal, type Box } from '../../../core/box.ts';
import type { Vec2 } from '../../../core/geometry.ts';
import { isInside } from '../../../dom/node/ancestry.ts';
import { MARKER } from '../../../dom/node/parts.ts';
import type { NodeRecord } from '../../../dom/node/record.ts';
import { keyNodes } from '../../audit/survey/labels.ts';
import { pointOf } from '../marks.tsx';
import { readScene } from '../scene.ts';

/** A node on one screen. */
export interface Shape {
  label: string;
  /** In the screen's px. */
  corners: Vec2[];
  /** A changed node takes what it holds along, which is no surprise. */
  part: 'changed' | 'carried' | 'other';
}

/** The nodes that a screen shows, by the keys that findings know them by. */
export type Sketch = Map<string, Shape>;

export function sketchScene(root: HTMLElement, screen: Box, changed: readonly NodeRecord[]): Sketch {
  const keys = keyNodes(root);
  const sketch: Sketch = new Map();
  for (const { node, label, box, clips } of readScene(root).nodes) {
    const element = node.element!;
    const isChanged = changed.includes(node);
    if (!box || node.kind === 'canvas') continue;
    // The world places a marker, and most of a long list is scrolled away.
    const isAside = element.closest(MARKER) || !clips.every((clip) => boxContains(clip, pointOf(box, [0.5, 0.5])));
    if (isAside && !isChanged) continue;
    const isCarried = changed.some((other) => isInside(element, other.element!));
    const corners = boxCorners(box).map((corner) => toLocal(screen, corner));
    sketch.set(keys.get(element)!, { label, corners, part: isChanged ? 'changed' : isCarried ? 'carried' : 'other' });
  }
  return sketch;
}

/** Px. Less than this cannot be seen. */
const STILL = 0.5;

/** The keys of the nodes that are not where they were. */
export function movedBetween(before: Sketch, after: Sketch): string[] {
  const isStill = (key: string): boolean =>
    !!before.get(key)?.corners.every(([x, y], index) => {
      const [toX, toY] = after.get(key)?.corners[index] ?? [];
      return Math.abs(toX! - x) <= STILL && Math.abs(toY! - y) <= STILL;
    });
  return [...new Set([...before.keys(), ...after.keys()])].filter((key) => !isStill(key));
}
