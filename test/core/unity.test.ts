import { explainRect, fromUnity, resolveRect, toUnity, type LayoutNode, type Rect } from 'rectnode/core';
import { expect, test } from 'vitest';
import { expectClose } from '../support/expect-close.ts';
import { NO_UNITY_CASES, unityCases } from '../support/unity-cases.ts';
import { unityScene } from '../support/unity-scenes.ts';

const PARENT = { x: 0, y: 0, width: 800, height: 600 };

const FIELDS = {
  anchorMin: [0, 0.75],
  anchorMax: [0.5, 1],
  pivot: [0, 1],
  anchoredPosition: [10, -20],
  sizeDelta: [30, 40],
  rotation: 15,
  scale: [2, 3],
} as const;

test('fromUnity turns the y axis and the rotation over', () => {
  expect(fromUnity(FIELDS)).toEqual({
    anchorMin: [0, 0],
    anchorMax: [0.5, 0.25],
    pivot: [0, 0],
    anchoredPosition: [10, 20],
    sizeDelta: [30, 40],
    rotation: -15,
    scale: [2, 3],
  });
});

test('toUnity goes back', () => {
  expect(toUnity(fromUnity(FIELDS))).toEqual(FIELDS);
});

test("Unity's offsetMin is the bottom-left corner", () => {
  const placement = fromUnity({ anchorMin: [0, 0], anchorMax: [1, 1], offsetMin: [1, 2], offsetMax: [-3, -4] });
  expect(resolveRect(PARENT, placement)).toEqual({ x: 1, y: 4, width: 796, height: 594 });
});

test('toUnity translates names, insets and percentages', () => {
  expect(toUnity({ anchor: 'bottom-right', inset: 16, width: 100, height: 40 })).toEqual({
    anchorMin: [1, 0],
    anchorMax: [1, 0],
    pivot: [1, 0],
    anchoredPosition: [-16, 16],
    sizeDelta: [100, 40],
  });
  expect(toUnity({ anchor: 'top', width: '50%', height: '25%' })).toMatchObject({
    anchorMin: [0.25, 0.75],
    anchorMax: [0.75, 1],
    sizeDelta: [0, 0],
  });
});

test('all 321 positions that Unity computed agree within 0.05', ({ skip }) => {
  if (!unityCases) return skip(NO_UNITY_CASES);
  let checked = 0;
  for (const { tree, viewport, pivots } of unityCases.map(unityScene)) {
    const check = (node: LayoutNode, parent: Rect) => {
      const { rect, absolutePivot } = explainRect(parent, node);
      expectClose(absolutePivot, pivots.find(({ name }) => name === node.name)!.at, { tolerance: 0.05 });
      checked++;
      node.children?.forEach((child) => check(child, rect));
    };
    tree.children?.forEach((node) => check(node, { x: 0, y: 0, ...viewport }));
  }
  expect(checked).toBe(321);
});
