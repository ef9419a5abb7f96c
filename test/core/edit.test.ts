import { placementFromRect, resolveLayout, resolveRect, withAnchors, withPivot } from 'rectnode/core';
import type { Placement, Vec2 } from 'rectnode/core';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../support/expect-close.ts';

const PARENT = { x: 30, y: 50, width: 800, height: 600 };
const CONTENT: Vec2 = [70, 30];
const EXACT = { tolerance: 1e-6 };

const cornersOf = (placement: Placement) =>
  resolveLayout({ children: [{ ...placement, name: 'node' }] }, PARENT, { measure: () => CONTENT }).get('node').corners;

describe.each<[string, Placement]>([
  ['plain', { anchor: 'top-right', width: 100, height: 40, inset: 16 }],
  ['in percent', { anchor: 'left', width: '30%', height: '10%', offset: [5, 6] }],
  ['stretched', { anchor: 'stretch', inset: { left: 10, top: 20, right: 70 } }],
  ['rotated and scaled', { anchor: 'bottom', width: 100, height: 40, rotation: 33, scale: [2, -0.5] }],
  ['RectTransform', { anchorMin: [0.1, 0.2], anchorMax: [0.6, 0.2], sizeDelta: [10, 80], rotation: -100 }],
  ['by offsets', { anchor: 'stretch', offsetMin: [10, 20], offsetMax: [-5, -60], rotation: 10 }],
  ['limited', { anchor: 'stretch', pivot: [0.1, 0.9], maxWidth: 300, minHeight: '120%', scale: 0.5 }],
  ['fitted', { anchor: 'stretch', inset: 9, aspectRatio: 3, fit: 'contain', rotation: 45 }],
  ['with a ratio', { anchor: 'top', width: 200, aspectRatio: 2 }],
  ['content-sized', { anchor: 'bottom-right', inset: 8, rotation: 20 }],
  ['content-sized one way', { anchor: 'stretch-top', inset: 8 }],
])('a node that is %s stays where it is', (_, placement) => {
  test.each(['top-left', 'center', [1.5, -0.25]] as const)('with the pivot %j', (pivot) => {
    const edited = withPivot(PARENT, placement, pivot, CONTENT);
    expect(edited.pivot).toEqual(pivot);
    expectClose(cornersOf(edited), cornersOf(placement), EXACT);
  });

  test.each<[Vec2, Vec2]>([
    [
      [0, 0],
      [0, 0],
    ],
    [
      [0, 0],
      [1, 1],
    ],
    [
      [0.2, 1],
      [0.7, 1],
    ],
    [
      [1, 0.1],
      [1, 0.4],
    ],
  ])('with the anchors %j to %j', (anchorMin, anchorMax) => {
    const edited = withAnchors(PARENT, placement, anchorMin, anchorMax, CONTENT);
    expect(edited).toMatchObject({ anchorMin, anchorMax });
    expectClose(cornersOf(edited), cornersOf(placement), EXACT);
  });
});

test('a quarter turn moves the new pivot along the other axis', () => {
  const placement: Placement = { anchor: 'top-left', sizeDelta: [100, 40], rotation: 90 };
  expectClose(withPivot(PARENT, placement, 'top-right').anchoredPosition, [0, 100], EXACT);
});

test('after withAnchors the node follows its new anchors, and its content', () => {
  const edited = withAnchors(PARENT, { anchor: 'top-left', inset: 10 }, [1, 1], [1, 1]);
  const larger = { ...PARENT, width: 900, height: 650 };
  expect(resolveRect(larger, edited, [5, 6])).toEqual({ x: 140, y: 110, width: 5, height: 6 });
});

test('placementFromRect gives the fields that resolve to the rect', () => {
  const rect = { x: 130, y: 100, width: 200, height: 50 };
  expect(placementFromRect(PARENT, rect, { anchor: 'bottom-right' })).toEqual({
    anchor: 'bottom-right',
    anchoredPosition: [-500, -500],
    sizeDelta: [200, 50],
  });
  const stretched = placementFromRect(PARENT, rect, { anchorMin: [0, 0.3], anchorMax: [0.5, 1], pivot: [0.2, 0.9] });
  expectClose(resolveRect(PARENT, stretched), rect, EXACT);
});
