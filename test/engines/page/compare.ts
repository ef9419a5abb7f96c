import type { LayoutNode, Rect } from 'rectnode/core';
import { isClose, show } from '../../support/closeness.ts';
import type { Scene } from '../../support/random-scenes.ts';

const TOLERANCE = 0.25;

/** Nothing, or one line that says what is off. */
export function difference(label: string, actual: unknown, expected: unknown): string[] {
  return isClose(actual, expected, TOLERANCE) ? [] : [`${label}: expected ${show(expected)}, got ${show(actual)}`];
}

export function screenRect(element: Element): Rect {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

/** The differences of the first node that has any, with the smallest scene that shows them: it and its ancestors. */
export function firstFault(scene: Scene, differencesOf: (name: string) => string[]): string[] {
  const { children = [], ...canvas } = scene.tree;
  function search(nodes: readonly LayoutNode[], ancestors: LayoutNode[]): string[] {
    for (const { children = [], ...node } of nodes) {
      const path = [...ancestors, node];
      const own = differencesOf(node.name!);
      const faults =
        own.length > 0 ? [...own, `in ${show({ viewport: scene.viewport, canvas, path })}`] : search(children, path);
      if (faults.length > 0) return faults;
    }
    return [];
  }
  return search(children, []);
}
