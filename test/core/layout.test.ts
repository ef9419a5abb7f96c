import { resolveLayout, scaleFactor, type LayoutNode, type Scaling } from 'rectnode/core';
import { describe, expect, test, vi } from 'vitest';
import { expectClose } from '../support/expect-close.ts';

const VIEWPORT = { width: 800, height: 600 };
const EXACT = { tolerance: 1e-9 };

const layoutOf = (...children: LayoutNode[]) => resolveLayout({ children }, VIEWPORT);

const at = (name: string, x: number, y: number, size: number, rest?: object): LayoutNode => ({
  name,
  anchor: 'top-left',
  offset: [x, y],
  width: size,
  height: size,
  ...rest,
});

describe('scale modes, with ratios of 2 across and 0.5 down', () => {
  const referenceSize = [400, 1200] as const;
  test.each<[Scaling, number, number, number]>([
    [{}, 1, 800, 600],
    [{ referenceSize, scaleMode: 'none' }, 1, 800, 600],
    [{ referenceSize }, 0.5, 1600, 1200],
    [{ referenceSize, scaleMode: 'shrink' }, 2, 400, 300],
    [{ referenceSize, scaleMode: 'match' }, 1, 800, 600],
    [{ referenceSize, scaleMode: 'match', match: 0 }, 2, 400, 300],
    [{ referenceSize, scaleMode: 'match', match: 0.25 }, Math.SQRT2, 800 / Math.SQRT2, 600 / Math.SQRT2],
    [{ referenceSize, scaleMode: 'letterbox' }, 0.5, 400, 1200],
  ])('%j', (scaling, scale, width, height) => {
    expectClose(scaleFactor(VIEWPORT, scaling), scale, EXACT);
    const layout = resolveLayout({ ...scaling, children: [{ name: 'all', anchor: 'stretch' }] }, VIEWPORT);
    expectClose(layout.get('all').drawRect, { x: 0, y: 0, width, height }, EXACT);
  });

  test('an empty viewport keeps the reference size', () => {
    const tree = { referenceSize, children: [{ name: 'all', anchor: 'stretch', onPress: true } as const] };
    expect(resolveLayout(tree, { width: 800, height: 0 }).get('all').touchRect).toEqual({
      x: 0,
      y: 0,
      width: 400,
      height: 1200,
    });
  });
});

describe('draw rects', () => {
  test('whole numbers stay whole under a scale', () => {
    const tree = { referenceSize: [1920, 1080] as const, children: [at('a', 17, 33, 48)] };
    expect(resolveLayout(tree, { width: 844, height: 390 }).get('a').drawRect).toEqual({
      x: 17,
      y: 33,
      width: 48,
      height: 48,
    });
  });

  test('children follow a clockwise rotation and a scale about the pivot', () => {
    const layout = layoutOf(at('arm', 100, 100, 50, { rotation: 90, scale: 2, children: [at('hand', 10, 0, 5)] }));
    expectClose(
      layout.get('arm').corners,
      [
        [0, 100],
        [100, 100],
        [100, 200],
        [0, 200],
      ],
      EXACT,
    );
    expectClose(layout.get('hand').drawRect, { x: 90, y: 120, width: 10, height: 10 }, EXACT);
  });

  test('a later sibling is placed in its own parent', () => {
    const layout = layoutOf(
      at('a', 10, 10, 50, { children: [at('b', 1, 1, 5, { children: [at('c', 1, 1, 1)] }), at('d', 2, 2, 5)] }),
      at('e', 3, 3, 5),
    );
    expect(['c', 'd', 'e'].map((name) => layout.get(name).drawRect.x)).toEqual([12, 12, 3]);
  });

  test('a negative size stops at zero and keeps its top-left', () => {
    const layout = layoutOf({
      name: 'a',
      anchor: 'stretch',
      inset: { x: 500 },
      children: [{ name: 'b', anchor: 'stretch' }],
    });
    for (const name of ['a', 'b']) expect(layout.get(name).drawRect).toEqual({ x: 500, y: 0, width: 0, height: 600 });
  });

  test('every node is resolved in the call', () => {
    const node = at('a', 10, 10, 50);
    const layout = layoutOf(node);
    node.width = 99;
    expect(layout.get('a').drawRect.width).toBe(50);
  });

  test('measure is asked only about content-sized nodes, and is told their room', () => {
    const label: LayoutNode = { name: 'label', anchor: 'bottom-right', inset: 10, maxHeight: 100 };
    const measure = vi.fn(() => [70, 30] as const);
    const layout = resolveLayout({ children: [at('sized', 0, 0, 5), label] }, VIEWPORT, { measure });
    expect(measure.mock.calls).toEqual([[label, [780, 100]]]);
    expect(layout.get('label').drawRect).toEqual({ x: 720, y: 560, width: 70, height: 30 });
    expect(() => resolveLayout({ children: [label] }, VIEWPORT, { measure: () => [NaN, 0] })).toThrow(/"label".*NaN/);
  });

  test('get refuses a name that no node has, or that two have', () => {
    const layout = layoutOf(at('twin', 0, 0, 1), at('twin', 0, 0, 1));
    expect(() => layout.get('nobody')).toThrow('no node is named "nobody"');
    expect(() => layout.get('twin')).toThrow('more than one node is named "twin"');
  });
});

describe('touch', () => {
  test.each<[string, object, object | null]>([
    ['decoration has no touch rect', {}, null],
    ['a solid node has its draw rect', { touch: 'solid' }, { x: 100, y: 100, width: 20, height: 20 }],
    ['a control grows to 44', { onPress: true }, { x: 88, y: 88, width: 44, height: 44 }],
    ['slop comes before the minimum', { hitSlop: { left: 30 } }, { x: 70, y: 88, width: 50, height: 44 }],
    ['negative slop shrinks', { hitSlop: -4, minTouchSize: 0 }, { x: 104, y: 104, width: 12, height: 12 }],
  ])('%s', (_, props, expected) => {
    expect(layoutOf(at('a', 100, 100, 20, props)).get('a').touchRect).toEqual(expected);
  });

  test('the minimum is in screen px, and points are in canvas units', () => {
    const tree = { referenceSize: [1600, 600] as const, scaleMode: 'letterbox' as const };
    const layout = resolveLayout({ ...tree, children: [at('a', 100, 100, 20, { onPress: true })] }, VIEWPORT);
    expect(layout.get('a').touchRect).toEqual({ x: 66, y: 66, width: 88, height: 88 });
    expect([layout.nodeAt([67, 110]), layout.nodeAt([65, 110])]).toEqual([layout.get('a'), null]);
    expect([layout.nodeAt([87, 110], 'mouse'), layout.nodeAt([85, 110], 'mouse')]).toEqual([layout.get('a'), null]);
  });

  test('the nearest control wins a shared margin, and decoration passes', () => {
    const press = { onPress: true };
    const layout = layoutOf(at('a', 100, 0, 20, press), at('b', 130, 0, 20, press), { anchor: 'stretch' });
    expect([119, 124, 126, 170].map((x) => layout.nodeAt([x, 10])?.name)).toEqual(['a', 'a', 'b', undefined]);
  });

  test('a clip cuts margins off, and touch="none" passes a subtree', () => {
    const children = [at('button', 0, 0, 20, { onPress: true })];
    const nameAt = (panel: object, x: number) =>
      layoutOf(at('panel', 100, 100, 50, { ...panel, children })).nodeAt([x, 110])?.name;
    expect([nameAt({}, 95), nameAt({ clip: true }, 95), nameAt({ touch: 'none' }, 110)]).toEqual([
      'button',
      undefined,
      undefined,
    ]);
  });
});

describe('nesting', () => {
  function chain(levels: number): LayoutNode {
    let node = at('leaf', 1, 0, 10, { onPress: true });
    for (let level = 1; level < levels; level++) node = at('branch', 1, 0, 10, { children: [node] });
    return node;
  }

  test('1,000 levels resolve', () => {
    expect(layoutOf(chain(1000)).nodeAt([1005, 5])?.drawRect.x).toBe(1000);
    expect(layoutOf(chain(1000)).get('leaf').drawRect.x).toBe(1000);
  });

  test.each([1001, 100_000])('%i levels are refused, with the limit', (levels) => {
    expect(() => layoutOf(chain(levels))).toThrow(/depth limit of 1000 levels/);
  });

  test('a cycle is refused before anything is measured', () => {
    const loop: LayoutNode = { name: 'loop' };
    loop.children = [{ children: [loop, loop] }];
    const measure = vi.fn();
    expect(() => resolveLayout({ children: [loop] }, VIEWPORT, { measure })).toThrow(/"loop": the tree has a cycle/);
    expect(measure).not.toHaveBeenCalled();
  });

  test('measure may lay out a tree of its own', () => {
    const measure = (): [number, number] => {
      const { width, height } = layoutOf(at('inner', 3, 4, 30)).get('inner').drawRect;
      return [width, height];
    };
    const layout = resolveLayout({ children: [{ name: 'outer', anchor: 'bottom-right' }] }, VIEWPORT, { measure });
    const [x, y] = [VIEWPORT.width - 30, VIEWPORT.height - 30];
    expect(layout.get('outer').drawRect).toEqual({ x, y, width: 30, height: 30 });
  });

  test('one object may appear in several places', () => {
    const shared: LayoutNode = { anchor: 'stretch', children: [{ anchor: 'stretch', touch: 'solid' }] };
    const layout = layoutOf(at('a', 0, 0, 10, { children: [shared] }), at('b', 50, 0, 10, { children: [shared] }));
    expect([5, 55].map((x) => layout.nodeAt([x, 5])?.drawRect.x)).toEqual([0, 50]);
  });
});
