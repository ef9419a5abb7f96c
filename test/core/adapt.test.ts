import { resolveLayout, scaleFactor, type LayoutNode, type LayoutTree, type Vec2, type Viewport } from 'rectnode/core';
import { describe, expect, test } from 'vitest';
import { casesOver, valuesOf } from '../../src/core/adapt/cases.ts';
import { expectClose } from '../support/expect-close.ts';
import { layoutScene, shapedScene } from '../support/random-scenes.ts';
import { createRandom } from '../support/random.ts';

const WIDE = { width: 800, height: 600 };
const TALL = { width: 400, height: 800 };

function rectOf(node: LayoutNode, viewport: Viewport): number[] {
  return Object.values(resolveLayout({ children: [{ name: 'node', ...node }] }, viewport).get('node').drawRect);
}

describe('a condition', () => {
  test.each<[string, Viewport, boolean]>([
    ['portrait', { width: 500, height: 500 }, true],
    ['portrait', { width: 501, height: 500 }, false],
    ['landscape', { width: 501, height: 500 }, true],
    ['width < 800', WIDE, false],
    ['width < 800.5', WIDE, true],
    ['height >= 600', WIDE, true],
    ['height >= 601', WIDE, false],
    ['touch', WIDE, false],
    ['mouse', WIDE, true],
    ['touch and width >= 800 and landscape', { ...WIDE, pointer: 'touch' }, true],
    ['touch and width >= 801 and landscape', { ...WIDE, pointer: 'touch' }, false],
  ])('%s on %j: %s', (condition, viewport, holds) => {
    expect(rectOf({ width: 1, height: 1, when: { [condition]: { width: 2 } } }, viewport)[2]).toBe(holds ? 2 : 1);
  });

  test.each([
    'potrait',
    'width > 600',
    'width <= 600',
    'width < 60em',
    'portrait or touch',
    'portrait and',
    '',
    'constructor',
    'width < 1){}',
  ])('%j is refused', (condition) => {
    expect(() => rectOf({ when: { [condition]: {} } }, WIDE)).toThrow(
      `rectnode: "node": when has the condition "${condition}". Use portrait,`,
    );
  });

  test('with a bad value is refused at once, though it does not hold', () => {
    expect(() => rectOf({ when: { portrait: { width: NaN } } }, WIDE)).toThrow('"node": width is NaN');
    expect(() => rectOf({ when: { portrait: { clip: true } as object } }, WIDE)).toThrow(
      'has clip, which a condition cannot change',
    );
    expect(() => rectOf({ when: 'portrait' as never }, WIDE)).toThrow('when is "portrait". Use an object');
  });

  test('of many widths makes one case for each range', () => {
    const questions = [300, 100, 500, 200, 400].map((px) => `width < ${px}` as const);
    expect(valuesOf(casesOver((answers) => questions.filter(answers).length))).toEqual([0, 1, 2, 3, 4, 5]);
  });
});

test.each<[string, LayoutNode, number[]]>([
  [
    'keeps the other props',
    { anchor: 'top-left', width: 10, height: 20, when: { portrait: { width: 30 } } },
    [0, 0, 30, 20],
  ],
  [
    'drops a size that is now stretched',
    { anchor: 'left', width: 10, height: 20, when: { portrait: { anchor: 'stretch-top' } } },
    [0, 0, 400, 20],
  ],
  [
    'drops that half of a sizeDelta',
    { sizeDelta: [10, 20], when: { portrait: { anchor: 'stretch-top' } } },
    [0, 0, 400, 20],
  ],
  [
    'replaces anchor with anchorMin',
    { anchor: 'right', sizeDelta: [10, 20], when: { portrait: { anchorMin: [0.25, 0.5] } } },
    [95, 390, 10, 20],
  ],
  [
    'replaces sizes with offsets',
    { anchor: 'top-left', width: 1, height: 1, when: { portrait: { offsetMin: [5, 6], offsetMax: [15, 26] } } },
    [5, 6, 10, 20],
  ],
  [
    'replaces inset and offset with anchoredPosition',
    {
      anchor: 'top-left',
      sizeDelta: [10, 20],
      inset: 40,
      offset: [1, 1],
      when: { portrait: { anchoredPosition: [5, 6] } },
    },
    [5, 6, 10, 20],
  ],
  [
    'replaces anchoredPosition with inset',
    { anchor: 'top-left', sizeDelta: [10, 20], anchoredPosition: [40, 40], when: { portrait: { inset: 5 } } },
    [5, 5, 10, 20],
  ],
  [
    'keeps inset beside offset',
    { anchor: 'top-left', sizeDelta: [10, 20], inset: 40, when: { portrait: { offset: [1, 2] } } },
    [41, 42, 10, 20],
  ],
  [
    'replaces inset with offsets',
    { anchor: 'stretch', inset: 40, when: { portrait: { offsetMin: [5, 6], offsetMax: [-5, -6] } } },
    [5, 6, 390, 788],
  ],
  [
    'replaces the position of offsets, and keeps their size',
    { anchor: 'top-left', offsetMin: [40, 40], offsetMax: [50, 60], when: { portrait: { offset: [5, 6] } } },
    [5, 6, 10, 20],
  ],
  [
    'replaces offsets with an inset, between stretched anchors',
    { anchor: 'stretch-top', offsetMin: [40, 0], offsetMax: [-40, 20], when: { portrait: { inset: 5 } } },
    [5, 5, 390, 20],
  ],
  [
    'replaces half of a sizeDelta with a width',
    { anchor: 'top-left', sizeDelta: [100, 60], when: { portrait: { width: 50 } } },
    [0, 0, 50, 60],
  ],
  [
    'replaces the height of offsets, and keeps their position and width',
    { anchor: 'top-left', offsetMin: [10, 10], offsetMax: [110, 70], when: { portrait: { height: 5 } } },
    [10, 10, 100, 5],
  ],
  [
    'takes a prop away with undefined',
    { anchor: 'top-left', width: 50, height: 5, maxWidth: 9, when: { portrait: { maxWidth: undefined } } },
    [0, 0, 50, 5],
  ],
  [
    'lets the later key win',
    { anchor: 'top-left', height: 5, when: { 'width < 500': { width: 1 }, portrait: { width: 2 } } },
    [0, 0, 2, 5],
  ],
])('an override %s', (_, node, rect) => {
  expect(rectOf(node, TALL)).toEqual(rect);
});

test('resized follows the conditions of the canvas and of its nodes, and what is hidden takes no input', () => {
  const button = { name: 'button', anchor: 'stretch', onPress: true } as const;
  const tree: LayoutTree = {
    referenceSize: [400, 300],
    when: { portrait: { referenceSize: [100, 200] } },
    children: [{ anchor: 'stretch', when: { portrait: { hidden: true } }, children: [button] }],
  };
  const wide = resolveLayout(tree, WIDE);
  const tall = wide.resized(TALL);
  expect([wide.get('button').drawRect.width, wide.get('button').hidden, wide.nodeAt([5, 5])?.name]).toEqual([
    400,
    undefined,
    'button',
  ]);
  expect(tall.get('button')).toMatchObject({ drawRect: { width: 100 }, hidden: true, touchRect: null });
  expect(tall.nodeAt([5, 5])).toBeNull();
});

test.each([
  [{ scaleStep: 1 }, 2],
  [{ scaleStep: 0.5 }, 2.5],
  [{ scaleStep: 3 }, 3],
  [{ scaleStep: 0.1 }, 2.5],
  [{ minScale: 4 }, 4],
  [{ maxScale: 2 }, 2],
  [{ scaleStep: 1, minScale: 2.25, uiScale: 2 }, 4.5],
  [{ scaleMode: 'none', uiScale: 1.5 }, 1.5],
] as const)('a scale of 2.5 with %j is %d', (limits, scale) => {
  expect(scaleFactor(WIDE, { referenceSize: [320, 180], ...limits })).toBeCloseTo(scale, 12);
});

test("scaleFactor follows a canvas's conditions", () => {
  const canvas = { referenceSize: [800, 400], when: { portrait: { referenceSize: [100, 200] } } } as const;
  expect([scaleFactor({ width: 400, height: 200 }, canvas), scaleFactor({ width: 200, height: 400 }, canvas)]).toEqual([
    0.5, 2,
  ]);
});

test('minScale above maxScale is refused', () => {
  expect(() => scaleFactor(WIDE, { minScale: 2, maxScale: 1 })).toThrow(
    'maxScale is 1, but minScale is 2, and wins. Swap them',
  );
});

describe.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])('mirrored scene %i', (seed) => {
  const stageWidth = ({ children, ...canvas }: LayoutTree, viewport: Viewport) =>
    resolveLayout({ ...canvas, children: [{ anchor: 'stretch' }] }, viewport).nodes[0]!.drawRect.width;

  test("is the plain one's reflection", () => {
    const { tree, viewport } = layoutScene(seed);
    const width = stageWidth(tree, viewport);
    // A size below zero stops at the left edge, whichever way the layout runs.
    const isWhole = ({ name }: { name: string | undefined }) =>
      plain.every(
        ({ name: other, corners: [bottomLeft, , , bottomRight] }) =>
          !name!.startsWith(other!) || `${bottomLeft}` !== `${bottomRight}`,
      );
    const plain = resolveLayout(tree, viewport).nodes;
    const flipped = resolveLayout({ ...tree, mirror: true }, viewport);
    for (const { name, drawRect } of plain.filter(isWhole)) {
      expectClose(
        flipped.get(name!).drawRect,
        { ...drawRect, x: width - drawRect.x - drawRect.width },
        { label: name },
      );
    }
  });

  test('is that hit for hit', () => {
    const { tree, viewport } = shapedScene(seed);
    const width = stageWidth(tree, viewport);
    const [plain, flipped] = [false, true].map((mirror) => resolveLayout({ ...tree, mirror }, viewport));
    const random = createRandom(seed);
    const points = Array.from({ length: 200 }, (): Vec2 => [random.between(0, width) + 0.001, random.between(0, 240)]);
    expect(points.map(([x, y]) => flipped!.nodeAt([width - x, y])?.name)).toEqual(
      points.map((point) => plain!.nodeAt(point)?.name),
    );
  });
});

describe('a hit shape', () => {
  const TRIANGLE: Vec2[] = [
    [0, 0],
    [1, 0],
    [0, 1],
  ];
  const hits = (props: LayoutNode, point: Vec2) =>
    !!resolveLayout(
      { minTouchSize: 0, children: [{ anchor: 'top-left', offset: [100, 100], width: 100, height: 100, ...props }] },
      WIDE,
    ).nodeAt(point);

  // The long side is x + y = 300, so a point of x = y is (2x − 300) / √2 from it.
  test.each<[LayoutNode, Vec2, boolean]>([
    [{ hitShape: TRIANGLE }, [149, 149], true],
    [{ hitShape: TRIANGLE }, [151, 151], false],
    [{ hitShape: TRIANGLE, hitSlop: 10 }, [157, 157], true],
    [{ hitShape: TRIANGLE, hitSlop: 10 }, [157.2, 157.2], false],
    [{ hitShape: TRIANGLE, hitSlop: 10 }, [93, 93], true],
    [{ hitShape: TRIANGLE, hitSlop: 10 }, [92.8, 92.8], false],
    [{ hitShape: TRIANGLE, hitSlop: { right: 10 } }, [159, 150], true],
    [{ hitShape: TRIANGLE, hitSlop: { left: 10 } }, [152, 150], false],
    [{ hitShape: TRIANGLE, hitSlop: -10 }, [142.8, 142.8], true],
    [{ hitShape: TRIANGLE, hitSlop: -10 }, [143.2, 143.2], false],
    [{ hitShape: TRIANGLE, rotation: 180, pivot: 'center', offset: [150, 150] }, [151, 151], true],
    [{ hitShape: 'ellipse', height: 50 }, [190, 139], true],
    [{ hitShape: 'ellipse', height: 50 }, [190, 141], false],
  ])('%j at %j: %s', (props, point, isHit) => expect(hits(props, point)).toBe(isHit));

  test.each([
    [
      [
        [0, 0],
        [1, 1],
      ],
    ],
    [
      [
        [0, 0],
        [1, 1],
        [NaN, 0],
      ],
    ],
    ['circle'],
  ])('%j is refused', (hitShape) => {
    expect(() => hits({ name: 'wedge', hitShape: hitShape as never }, [0, 0])).toThrow(
      /"wedge": hitShape is .*Use ellipse, or three or more points/,
    );
  });
});
