import { fromUnity, type LayoutNode, type Vec2 } from 'rectnode/core';
import type { Scene } from './random-scenes.ts';
import type { UnityCase, UnityNode } from './unity-cases.ts';

export interface UnityScene extends Scene {
  /** Where Unity put each node's pivot, from the root's top-left, with y down. */
  pivots: { name: string; fraction: Vec2; at: Vec2 }[];
}

/** A recorded tree as a scene. Rotation and scale are left out, since the recorded positions come before them. */
export function unityScene({ root }: UnityCase): UnityScene {
  const [width, height] = root.size;
  const pivots: UnityScene['pivots'] = [];
  const convert = (nodes: UnityNode[], [parentX, parentY]: Vec2): LayoutNode[] =>
    nodes.map(({ anchorMin, anchorMax, pivot, anchoredPosition, sizeDelta, unity, children = [] }) => {
      const name = `n${pivots.length}`;
      const at: Vec2 = [parentX + unity.localPosition[0], parentY - unity.localPosition[1]];
      pivots.push({ name, fraction: [pivot[0], 1 - pivot[1]], at });
      const placement = fromUnity({ anchorMin, anchorMax, pivot, anchoredPosition, sizeDelta });
      return { name, ...placement, children: convert(children, at) };
    });
  const children = convert(root.children, [root.pivot[0] * width, (1 - root.pivot[1]) * height]);
  return { tree: { children }, viewport: { width, height }, pivots };
}
