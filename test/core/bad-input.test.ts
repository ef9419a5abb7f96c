import {
  fromUnity,
  placementFromRect,
  resolveLayout,
  resolveRect,
  scaleFactor,
  toUnity,
  type Placement,
} from 'rectnode/core';
import { expect, test } from 'vitest';
import { PLACEMENT_RULES } from '../../src/core/placement/check.ts';
import { TOUCH_RULES } from '../../src/core/hit/touch.ts';

const PARENT = { x: 0, y: 0, width: 800, height: 600 };

test.each<[object, RegExp]>([
  [{ width: NaN }, /width is NaN\. Use a finite number or a percentage/],
  [{ height: '10px' }, /height is "10px"\. Use/],
  [{ height: '%' }, /height is "%"\. Use/],
  [{ offset: [Infinity, 0] }, /offset is \[Infinity, 0\]\. Use/],
  [{ offset: [1] }, /offset is \[1\]/],
  [{ anchor: 'topLeft' }, /anchor is "topLeft"\. Use top-left, top, .*stretch-right or \[x, y\]/],
  [{ anchor: 'constructor' }, /anchor is "constructor"/],
  [{ pivot: 'stretch' }, /pivot is "stretch"\. Use .*bottom-right or \[x, y\]/],
  [{ inset: { start: 4 } }, /inset is \{start: 4\}\. Use .*top, right/],
  [{ inset: [4, 4] }, /inset is \[4, 4\]/],
  [{ aspectRatio: 0 }, /aspectRatio is 0\. Use a finite number above 0/],
  [{ fit: 'cover' }, /fit is "cover", but it needs aspectRatio/],
  [{ anchorMin: [1, 0], anchorMax: [0, 1] }, /anchorMin is \[1, 0\], but anchorMax is \[0, 1\]\. Swap/],
  [{ anchor: 'top', anchorMin: [0, 0] }, /anchorMin is \[0, 0\], but anchor says that too/],
  [{ sizeDelta: [1, 1], width: 0 }, /sizeDelta is \[1, 1\], but width says that too/],
  [{ sizeDelta: [1, 1], offsetMin: [0, 0] }, /offsetMin is \[0, 0\], but sizeDelta says that too/],
  [{ anchor: 'stretch-top', width: 5 }, /width is 5, but the anchors stretch it\. Use inset/],
])('%j is refused, with the value and the cure', (props, message) => {
  expect(() => resolveRect(PARENT, props as Placement)).toThrow(message);
  expect(() => toUnity(props as Placement)).toThrow(message);
  const named = new RegExp(`^rectnode: "score": ${message.source}`);
  expect(() => resolveLayout({ children: [{ name: 'score', ...props }] }, PARENT)).toThrow(named);
});

test.each(Object.keys({ ...PLACEMENT_RULES, ...TOUCH_RULES }))('a tree checks %s', (key) => {
  expect(() => resolveLayout({ children: [{ [key]: NaN }] }, PARENT)).toThrow(`${key} is NaN`);
});

test('a cyclic value is reported like any other', () => {
  const inset: Record<string, unknown> = {};
  inset.top = inset;
  expect(() => resolveRect(PARENT, { inset })).toThrow(/inset is \{top: /);
});

test('null and undefined mean the default', () => {
  const props = { anchor: null, width: undefined, inset: null, pivot: null, scale: null } as never;
  expect(resolveRect(PARENT, props)).toEqual({ x: 400, y: 300, width: 0, height: 0 });
});

test('the other arguments are checked too', () => {
  expect(() => resolveRect({ ...PARENT, width: NaN }, {})).toThrow('"parent": width is NaN');
  expect(() => resolveRect({ width: 1, height: 1 } as never, {})).toThrow('"parent": x is NaN');
  expect(() => resolveRect(PARENT, {}, [NaN, 0])).toThrow('contentSize is [NaN, 0]');
  expect(() => fromUnity({ pivot: [NaN, 0] })).toThrow('pivot is [NaN, 0]');
  expect(() => scaleFactor({ width: -1, height: 1 })).toThrow('"viewport": width is -1');
  expect(() => scaleFactor(PARENT, { referenceSize: [0, 720] })).toThrow('referenceSize is [0, 720]. Use');
  expect(() => scaleFactor(PARENT, { scaleMode: 'expand' })).toThrow('Add referenceSize');
  expect(() => scaleFactor(PARENT, { referenceSize: [1, 1], match: 2 })).toThrow('match is 2');
  expect(() => resolveLayout({}, PARENT).nodeAt([NaN, 0])).toThrow('point is [NaN, 0]');
});

test('a list where a node belongs, and a missing argument, are refused with the cause', () => {
  expect(() => resolveLayout({ children: [[{}]] as never }, PARENT)).toThrow('a child is a list. Spread it');
  expect(() => resolveLayout([] as never, PARENT)).toThrow('the tree is []');
  expect(() => resolveLayout({ children: [{ children: (() => {}) as never }] }, PARENT)).toThrow('Use a list of nodes');
  expect(() => resolveLayout({}, PARENT).resized(undefined as never)).toThrow('"viewport": width is NaN');
  expect(() => resolveLayout({}, PARENT).nodeAt(undefined as never)).toThrow('point is NaN');
  expect(() => placementFromRect(PARENT, { width: 1, height: 1 } as never)).toThrow('"rect": x is NaN');
});

test("reordering a layout's nodes changes no answer, and a pen counts as a mouse", () => {
  const button = { name: 'a', width: 10, height: 10, onPress: true, minTouchSize: { mouse: 100 } };
  const layout = resolveLayout({ children: [button, { name: 'b' }] }, PARENT);
  (layout.nodes as unknown[]).reverse();
  expect(layout.get('a').name).toBe('a');
  expect(layout.nodeAt([440, 300], 'pen' as never)?.name).toBe('a');
});
