import { resolveLayout, type Layout, type LayoutNode, type LayoutTree, type Vec2 } from 'rectnode/core';
import { describe, expect, test, vi } from 'vitest';
import { PLACEMENT_RULES } from '../../src/core/placement/check.ts';
import { crowdedScene, layoutScene } from '../support/random-scenes.ts';

const WIDE = { width: 800, height: 600 };
const TALL = { width: 400, height: 1000 };

const HUD: LayoutTree = {
  children: [
    {
      name: 'bar',
      anchor: 'stretch-top',
      height: 60,
      inset: 10,
      children: [
        { name: 'health', anchor: 'left', width: '50%', height: 20, children: [{ name: 'fill', anchor: 'stretch' }] },
        { anchor: 'right', width: 30, height: 30 },
      ],
    },
    { name: 'fire', anchor: 'bottom-right', inset: 20, width: 20, height: 20, onPress: true },
  ],
};

const rect = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });

const drawRects = (layout: Layout) => layout.nodes.map((node) => node.drawRect);

const ON_WIDE = [
  rect(10, 10, 780, 60),
  rect(10, 30, 390, 20),
  rect(10, 30, 390, 20),
  rect(760, 25, 30, 30),
  rect(760, 560, 20, 20),
];

describe('resized', () => {
  test('nodes follow their anchors, and so does input', () => {
    const layout = resolveLayout(HUD, WIDE).resized(TALL);
    expect(layout.get('bar').drawRect).toEqual(rect(10, 10, 380, 60));
    expect(layout.get('fill').drawRect).toEqual(rect(10, 30, 190, 20));
    expect(layout.get('fire').touchRect).toEqual(rect(348, 948, 44, 44));
    expect([layout.nodeAt([350, 950])?.name, layout.nodeAt([770, 570])]).toEqual(['fire', null]);
  });

  test('the scale is worked out again', () => {
    // At half scale the canvas is 800 by 2000 units, and 44 px are 88 units.
    const fire = resolveLayout({ ...HUD, referenceSize: [800, 600] }, WIDE)
      .resized(TALL)
      .get('fire');
    expect([fire.drawRect, fire.touchRect]).toEqual([rect(760, 1960, 20, 20), rect(726, 1926, 88, 88)]);
  });

  test('the old layout stays as it was, whether or not it had been read', () => {
    const [read, unread] = [resolveLayout(HUD, WIDE), resolveLayout(HUD, WIDE)];
    drawRects(read);
    for (const old of [read, unread]) {
      expect(drawRects(old.resized(TALL))).not.toEqual(ON_WIDE);
      expect(old.nodeAt([770, 570])?.name).toBe('fire');
      expect(drawRects(old)).toEqual(ON_WIDE);
    }
  });

  test('it can be repeated, even by way of an empty screen', () => {
    const layout = resolveLayout(HUD, TALL).resized({ width: 0, height: 0 }).resized(WIDE);
    expect(drawRects(layout)).toEqual(ON_WIDE);
  });

  test.each(Object.entries({ layoutScene, crowdedScene }))('it equals a fresh layout of each %s', (_, sceneOf) => {
    const points = Array.from({ length: 30 }, (_, index): Vec2 => [40 + (index % 6) * 60, 30 + index * 8]);
    const answers = (layout: Layout) => [layout.nodes, points.map((point) => layout.nodeAt(point)?.name)];
    for (let seed = 0; seed < 20; seed++) {
      const { tree, viewport } = sceneOf(seed);
      const resized = resolveLayout(tree, TALL).resized(viewport);
      expect(answers(resized), `seed ${seed}`).toEqual(answers(resolveLayout(tree, viewport)));
    }
  });

  test('no placement prop is read again, nor any list of children', () => {
    const reads = new Set<string | symbol>();
    const watch = (node: LayoutNode): LayoutNode =>
      new Proxy({ ...node, children: node.children?.map(watch) } as LayoutNode, {
        get: (target, key) => (reads.add(key), Reflect.get(target, key)),
      });
    const keys = [...Object.keys(PLACEMENT_RULES), 'children'];
    const children = [...HUD.children!, { name: 'label' }, ...layoutScene(1).tree.children!].map(watch);
    const layout = resolveLayout({ children }, WIDE, { measure: () => [5, 5] });
    expect(keys.filter((key) => reads.has(key))).toEqual(keys);

    reads.clear();
    const resized = layout.resized(TALL);
    expect(resized.nodeAt([370, 970])).toBe(resized.get('fire'));
    expect(resized.nodes).toHaveLength(layout.nodes.length);
    expect(keys.filter((key) => reads.has(key))).toEqual([]);
  });

  test('measure is asked again, with the new room', () => {
    const text: LayoutNode = { name: 'text', anchor: 'stretch-bottom', inset: 50 };
    const measure = vi.fn((_: LayoutNode, [width]: Vec2): Vec2 => [width, 21_000 / width]);
    const layout = resolveLayout({ children: [text] }, WIDE, { measure });
    expect(layout.resized(TALL).get('text').drawRect).toEqual(rect(50, 880, 300, 70));
    expect(layout.get('text').drawRect).toEqual(rect(50, 520, 700, 30));
    expect(measure.mock.calls).toEqual([
      [text, [700, 500]],
      [text, [300, 900]],
    ]);
  });

  test.each<[object, string]>([
    [{ width: -1, height: 1 }, 'width is -1'],
    [{ width: 1, height: Infinity }, 'height is Infinity'],
    [{ width: 1 }, 'height is NaN'],
    [{ ...WIDE, safeArea: 'top' }, 'safeArea is "top"'],
  ])('the viewport %o is refused, and the layout still works', (viewport, fault) => {
    const layout = resolveLayout(HUD, WIDE);
    expect(() => layout.resized(viewport as never)).toThrow(RangeError);
    expect(() => layout.resized(viewport as never)).toThrow(`"viewport": ${fault}`);
    expect(drawRects(layout)).toEqual(ON_WIDE);
  });
});

describe('nodes', () => {
  test('they are in paint order, with the unnamed ones', () => {
    const { nodes } = resolveLayout(HUD, WIDE);
    expect(nodes.map(({ name }) => name)).toEqual(['bar', 'health', 'fill', undefined, 'fire']);
  });

  test('an empty tree has none', () => {
    expect([{}, { children: [] }].map((tree) => resolveLayout(tree, WIDE).nodes)).toEqual([[], []]);
  });

  test('get and nodeAt give the same objects, whichever is asked first', () => {
    const listed = resolveLayout(HUD, WIDE);
    const { nodes } = listed;
    expect(listed.get('health')).toBe(nodes[1]);
    expect(listed.nodeAt([770, 570])).toBe(nodes[4]);
    expect(listed.nodes).toBe(nodes);

    const asked = resolveLayout(HUD, WIDE);
    const [health, fire] = [asked.get('health'), asked.nodeAt([770, 570])];
    expect(asked.get('fire')).toBe(fire);
    expect(asked.nodes[1]).toBe(health);
    expect(asked.nodes[4]).toBe(fire);
    expect(drawRects(asked)).toEqual(ON_WIDE);
  });

  test('each of many keeps its own rect', () => {
    const rects = Array.from({ length: 600 }, (_, index) => rect(index, 2 * index, index + 1, index + 2));
    const children = rects.map(({ x, y, ...size }): LayoutNode => ({ anchor: 'top-left', offset: [x, y], ...size }));
    expect(drawRects(resolveLayout({ children }, WIDE))).toEqual(rects);
  });
});

test.each<[unknown, string]>([
  [null, 'the tree is null. Use an object with children'],
  ['hud', 'the tree is "hud". Use an object with children'],
  [{ children: [null] }, 'a child is null. Leave it out of children'],
  [{ children: [{ name: 'menu', children: [{}, null] }] }, '"menu": a child is null. Leave it out of children'],
  [{ name: 'hud', children: [false] }, '"hud": a child is false. Leave it out of children'],
  [{ children: ['Play'] }, 'a child is "Play". Leave it out of children'],
  [{ children: { name: 'a' } }, 'children is {name: "a"}. Use a list of nodes'],
  [{ children: [{ name: 'menu', children: 'Play' }] }, '"menu": children is "Play". Use a list of nodes'],
])('the tree %j is refused', (tree, message) => {
  expect(() => resolveLayout(tree as never, WIDE)).toThrow(new RangeError(`rectnode: ${message}.`));
});
