import { fromUnity, placementFromRect, resolveLayout, resolveRect, scaleFactor } from 'rectnode/core';
import { describe, expect, test, vi } from 'vitest';
import { checkArguments } from '../../src/core/validate/arguments.ts';
import { show } from '../../src/core/validate/messages.ts';
import { checkPlacement, PLACEMENT_RULES } from '../../src/core/placement/check.ts';
import { checkValues } from '../../src/core/validate/rules.ts';
import { checkViewport, reportScalingClashes, SCALING_RULES } from '../../src/core/placement/check-screen.ts';

const PARENT = { x: 0, y: 0, width: 800, height: 600 };
const POINTS = 'top-left, top, top-right, left, center, right, bottom-left, bottom, bottom-right';
const BANDS = 'stretch-top, stretch-middle, stretch-bottom, stretch-left, stretch-center, stretch-right';
const EDGES = 'a finite number or {top, right, bottom, left, x, y}';
const PER_POINTER = 'a finite number or {touch, mouse}';

const layOut = (node: object) => resolveLayout({ children: [{ ...node }] }, PARENT);
const refusal = (message: string) => new RangeError(`rectnode: ${message}.`);

describe('a message has the prop, its value and the cure', () => {
  test.each<[object, string]>([
    [{ anchor: ['top'] }, `anchor is ["top"]. Use ${POINTS}, stretch, ${BANDS} or [x, y]`],
    [{ pivot: 'stretch-top' }, `pivot is "stretch-top". Use ${POINTS} or [x, y]`],
    [{ rotation: '90deg' }, 'rotation is "90deg". Use a finite number'],
    [{ scale: [1, NaN] }, 'scale is [1, NaN]. Use a finite number or [x, y]'],
    [{ offset: [1, 2, 3] }, 'offset is [1, 2, 3]. Use finite numbers, [x, y]'],
    [{ width: '5%0' }, 'width is "5%0". Use a finite number or a percentage'],
    [{ width: '50' }, 'width is "50". Use a finite number or a percentage'],
    [{ width: '5%%' }, 'width is "5%%". Use a finite number or a percentage'],
    [{ width: ['5%'] }, 'width is ["5%"]. Use a finite number or a percentage'],
    [{ aspectRatio: Infinity }, 'aspectRatio is Infinity. Use a finite number above 0'],
    [{ fit: 'fill', aspectRatio: 1 }, 'fit is "fill". Use contain, cover'],
    [{ touch: 'auto' }, 'touch is "auto". Use solid, through, none, tap'],
    [{ inset: { top: 1, left: '2' } }, `inset is {top: 1, left: "2"}. Use ${EDGES}`],
    [{ inset: { topLeft: 1 } }, `inset is {topLeft: 1}. Use ${EDGES}`],
    [{ hitSlop: { max: 1 } }, `hitSlop is {max: 1}. Use ${EDGES}`],
    [{ minTouchSize: { touchpad: 1 } }, `minTouchSize is {touchpad: 1}. Use ${PER_POINTER}`],
    [{ minTouchSize: { multitouch: 1 } }, `minTouchSize is {multitouch: 1}. Use ${PER_POINTER}`],
    [{ anchor: 'top', anchorMax: [1, 1] }, 'anchorMax is [1, 1], but anchor says that too. Remove one'],
    [{ anchorMin: [0, 1], anchorMax: [1, 0] }, 'anchorMin is [0, 1], but anchorMax is [1, 0]. Swap them'],
    [{ height: 1, sizeDelta: [1, 1] }, 'sizeDelta is [1, 1], but height says that too. Remove one'],
    [{ width: 1, offsetMax: [1, 1] }, 'offsetMax is [1, 1], but width says that too. Remove one'],
    [
      { anchoredPosition: [1, 1], offsetMin: [0, 0] },
      'offsetMin is [0, 0], but anchoredPosition says that too. Remove one',
    ],
    [{ anchor: 'stretch-left', height: 5 }, 'height is 5, but the anchors stretch it. Use inset'],
    [{ anchorMin: [0, 0], anchorMax: [1, 0], width: 5 }, 'width is 5, but the anchors stretch it. Use inset'],
  ])('the node %j', (node, message) => {
    expect(() => layOut(node)).toThrow(refusal(message));
  });

  test.each<[object, string]>([
    [{ referenceSize: [1, -1] }, 'referenceSize is [1, -1]. Use two numbers above 0, such as [1280, 720]'],
    [{ referenceSize: [1, 1], scaleMode: 'fit' }, 'scaleMode is "fit". Use none, expand, shrink, match, letterbox'],
    [{ scaleMode: 'shrink' }, 'scaleMode is "shrink", which needs a size to scale from. Add referenceSize'],
    [{ match: -0.1 }, 'match is -0.1. Use a number from 0 to 1'],
    [{ match: '1' }, 'match is "1". Use a number from 0 to 1'],
    [{ minTouchSize: 'large' }, `minTouchSize is "large". Use ${PER_POINTER}`],
  ])('the canvas %j', (canvas, message) => {
    expect(() => resolveLayout(canvas, PARENT)).toThrow(refusal(message));
  });

  test('an argument', () => {
    const viewport = { width: 1, height: -1 };
    expect(() => scaleFactor(viewport)).toThrow(refusal('"viewport": height is -1. Use a finite number, 0 or more'));
    expect(() => placementFromRect(PARENT, { ...PARENT, y: NaN })).toThrow('"rect": y is NaN');
    expect(() => fromUnity({ offsetMax: [NaN, 0] })).toThrow('offsetMax is [NaN, 0]');
    expect(() => fromUnity({ anchorMin: [1, 1], anchorMax: [0, 0] })).toThrow('Swap them');
    expect(() => layOut({}).get('a')).toThrow(refusal('no node is named "a". Give that name to one node'));
    expect(() => checkArguments({ clientPoint: [1] })).toThrow('clientPoint is [1]');
  });

  test('a value is shown two levels deep', () => {
    expect(show({ a: [1, { b: 2 }], c: null })).toBe('{a: [1, [object Object]], c: null}');
  });
});

test('values at the ends of their ranges are good', () => {
  expect(() => layOut({ inset: { top: undefined, left: null }, width: '-0.5%', height: '5%' })).not.toThrow();
  expect(() => layOut({ anchorMin: [0, 0], anchorMax: [0, 1], width: 5 })).not.toThrow();
  expect(() => resolveRect(PARENT, { anchorMax: [1, 1], width: 5, height: 5 })).not.toThrow();
  expect(scaleFactor({ width: 200, height: 300 }, { referenceSize: [100, 100], scaleMode: 'match', match: 1 })).toBe(3);
  expect(scaleFactor(PARENT, { scaleMode: 'none' })).toBe(1);
});

test('an empty list of children is not another level', () => {
  let node: object = { children: [] };
  for (let level = 1; level < 1000; level++) node = { children: [node] };
  expect(layOut(node).nodes).toHaveLength(1000);
});

describe("with a report that does not throw, as a component's, a bad prop is left out", () => {
  test('good props are the same object', () => {
    const props = { anchor: 'top', width: 5 } as const;
    expect(checkPlacement(props, PLACEMENT_RULES, vi.fn())).toBe(props);
  });

  test('each bad or contradictory prop is reported once, and the rest stay', () => {
    const report = vi.fn();
    const given = Object.freeze({ anchor: 'stretch', rotation: NaN, width: 1, height: 2, scale: 3 } as const);
    expect(checkPlacement(given, PLACEMENT_RULES, report)).toEqual({ anchor: 'stretch', scale: 3 });
    expect(report.mock.calls.map(([, key]) => key)).toEqual(['rotation', 'width', 'height']);
  });

  test('a bad reference size is not reported again as a missing one', () => {
    const report = vi.fn();
    const scaling = { referenceSize: [0, 0], scaleMode: 'match' } as const;
    reportScalingClashes(scaling, report);
    checkValues(scaling, SCALING_RULES, report);
    expect(report.mock.calls.map(([, key]) => key)).toEqual(['referenceSize']);
  });

  test('a bad side of a viewport counts as 0', () => {
    expect(checkViewport({ width: -1, height: 5, safeArea: 2 }, vi.fn())).toEqual({ width: 0, height: 5, safeArea: 2 });
    expect(checkViewport({ width: 5, height: NaN }, vi.fn())).toEqual({ width: 5, height: 0 });
  });
});
