import { Profiler, type ReactNode } from 'react';
import {
  getDrawRect,
  getTouchRect,
  RectCanvas,
  RectGrid,
  RectNode,
  RectSafeArea,
  RectScroll,
  RectStack,
} from 'rectnode';
import type { RectGridProps, RectStackProps } from 'rectnode';
import { describe, expect, test, vi } from 'vitest';
import { expectClose, expectRect } from '../../support/expect-close.ts';
import { keys, mouse } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { expectAt, rect, serverPage, Words } from './helpers.tsx';

const press = () => {};
const show = (scene: ReactNode) => render(<RectCanvas>{scene}</RectCanvas>);
const cornerOf = (name: string) => [byName(name).getBoundingClientRect().x, byName(name).getBoundingClientRect().y];

const rows = (count: number, props?: object) =>
  Array.from({ length: count }, (_, index) => <RectNode key={index} name={`row${index}`} height={48} {...props} />);

describe('RectStack', () => {
  const row = { direction: 'row', width: 200, height: 100 } as const;
  test.each<[string, RectStackProps, number[][]]>([
    [
      'is a column',
      { gap: 5, padding: { left: 3, top: 4 } },
      [
        [3, 4],
        [3, 29],
      ],
    ],
    [
      'justifies to the end',
      { ...row, justify: 'end', align: 'end' },
      [
        [100, 80],
        [140, 70],
      ],
    ],
    [
      'centres',
      { ...row, justify: 'center', align: 'center' },
      [
        [50, 40],
        [90, 35],
      ],
    ],
    [
      'spaces between',
      { ...row, justify: 'space-between' },
      [
        [0, 0],
        [140, 0],
      ],
    ],
    [
      'spaces evenly',
      { ...row, width: 160, justify: 'space-evenly' },
      [
        [20, 0],
        [80, 0],
      ],
    ],
    [
      'wraps',
      { ...row, width: 90, wrap: true, gap: 2 },
      [
        [0, 0],
        [0, 22],
      ],
    ],
    [
      'reverses',
      { direction: 'row', reverse: true },
      [
        [60, 0],
        [0, 0],
      ],
    ],
    [
      'follows the writing direction',
      { ...row, dir: 'rtl' },
      [
        [160, 0],
        [100, 0],
      ],
    ],
    [
      'does not shrink children that have no minimum',
      { ...row, width: 50 },
      [
        [0, 0],
        [40, 0],
      ],
    ],
  ])('%s', (_, props, expected) => {
    show(
      <RectStack {...({ anchor: 'top-left', ...props } as RectStackProps)}>
        <RectNode name="a" width={40} height={20} />
        <RectNode name="b" width={60} height={30} />
      </RectStack>,
    );
    expectClose([cornerOf('a'), cornerOf('b')], expected);
  });

  test('shares spare room by grow, and shrinks a child down to its minimum', async () => {
    const { resize } = show(
      <RectStack anchor="stretch-top" height={50} direction="row" align="stretch">
        <RectNode name="a" width={100} grow={1} />
        <RectNode name="b" width={300} grow={3} minWidth={150} />
      </RectStack>,
    );
    expectAt('b', 200, 0, 600, 50);
    await resize(300, 600);
    expectAt('b', 100, 0, 200, 50);
    await resize(200, 600);
    expectAt('b', 100, 0, 150, 50);
  });

  test('hugs wrapping text, and grows about its pivot in the same frame', () => {
    const scene = (count: number) => (
      <RectCanvas>
        <RectStack name="stack" anchor="bottom-right" padding={10} maxWidth={170}>
          <RectNode>
            <Words count={count} />
          </RectNode>
        </RectStack>
      </RectCanvas>
    );
    const { rerender } = render(scene(1));
    expectAt('stack', 730, 560, 70, 40);
    rerender(scene(7));
    expectAt('stack', 630, 520, 170, 80);
  });

  test('a child keeps its pivot, its hitbox and its anchored children', async () => {
    show(
      <RectStack anchor="top-left" inset={100} name="stack">
        <RectNode name="turned" width={40} height={20} pivot="top-left" rotation={90} />
        <RectNode name="button" width={40} height={20} offset={[3, 0]} hitSlop={5} minTouchSize={0}>
          <RectNode name="badge" anchor="top-right" width={4} height={4} />
        </RectNode>
        <RectNode name="named" anchor="bottom-right" width={10} height={10} />
        <RectNode name="free" ignoreLayout anchor="bottom-right" width={6} height={6} />
      </RectStack>,
    );
    await frame();
    expectAt('stack', 100, 100, 40, 50);
    expectAt('turned', 80, 100, 20, 40);
    expectAt('badge', 139, 120, 4, 4);
    expectAt('named', 100, 140, 10, 10);
    expectAt('free', 134, 144, 6, 6);
    expectRect(getTouchRect(byName('button')), rect(98, 115, 50, 30));
    expectRect(getDrawRect(byName('turned'), { width: 300, height: 300 }), rect(80, 100, 20, 40));
  });

  test('a child of a rotated stack follows it to another viewport', () => {
    show(
      <RectStack anchor="bottom-right" inset={100} rotation={180} direction="row">
        <RectNode width={10} height={10} />
        <RectNode name="b" width={20} height={10} />
      </RectStack>,
    );
    expectAt('b', 700, 500, 20, 10);
    expectRect(getDrawRect(byName('b'), { width: 400, height: 300 }), rect(300, 200, 20, 10));
  });
});

describe('RectGrid', () => {
  const cellSize = [50, 20] as const;
  test.each<[string, RectGridProps, [number, number, number, number], [number, number]]>([
    ['fills rows', { columns: 3, cellSize, gap: [4, 2], padding: 1 }, [55, 23, 50, 20], [160, 44]],
    ['fills columns', { rows: 2, cellSize }, [100, 0, 50, 20], [150, 40]],
    ['fits as many columns as it can', { cellSize, width: 120 }, [0, 40, 50, 20], [120, 60]],
    ['hugs one row when all fit', { cellSize }, [200, 0, 50, 20], [250, 20]],
    ['shares its width', { columns: 4, width: 200, height: 100, align: 'stretch' }, [0, 50, 50, 50], [200, 100]],
    [
      'aligns its cells',
      { columns: 5, cellSize, width: 300, height: 100, justify: 'end', align: 'center' },
      [250, 40, 50, 20],
      [300, 100],
    ],
  ])('%s', (_, props, last, [width, height]) => {
    show(
      <RectGrid {...({ name: 'grid', anchor: 'top-left', ...props } as RectGridProps)}>
        {rows(5, { height: undefined })}
      </RectGrid>,
    );
    expectAt('row4', ...last);
    expectAt('grid', 0, 0, width, height);
  });

  test('hugs, and wraps at its parent', () => {
    show(
      <RectGrid name="grid" cellSize={[300, 20]}>
        {rows(5, { height: undefined })}
      </RectGrid>,
    );
    expectAt('grid', 100, 270, 600, 60);
  });
});

describe('RectScroll', () => {
  test('fills its parent, with content from the top-left at its own length', () => {
    show(<RectScroll name="list">{rows(20)}</RectScroll>);
    expectAt('list', 0, 0, 800, 600);
    expectAt('row1', 0, 48, byName('list').clientWidth, 48);
    expect(byName('list').scrollHeight).toBe(960);
  });

  test.each([
    ['x', 'hidden'],
    ['both', 'auto'],
  ] as const)('scrolls along %s', (axis, overflowY) => {
    show(
      <RectScroll name="list" axis={axis}>
        <RectStack direction="row">{rows(10, { width: 100 })}</RectStack>
      </RectScroll>,
    );
    expect([byName('list').scrollWidth, getComputedStyle(byName('list')).overflowY]).toEqual([1000, overflowY]);
    expectAt('row9', 900, 0, 100, 48);
  });

  test('takes the spare room of a stack, and no more', () => {
    show(
      <RectStack anchor="stretch">
        <RectNode width={10} height={100} />
        <RectScroll name="list">{rows(30)}</RectScroll>
      </RectStack>,
    );
    expectAt('list', 0, 100, 800, 500);
  });

  test('gives way before a sibling that could shrink, even from inside another stack', () => {
    show(
      <RectStack anchor="stretch" direction="row" align="stretch">
        <RectStack grow={1} direction="row">
          <RectScroll name="list">
            <Words count={100} />
          </RectScroll>
        </RectStack>
        <RectNode width={300} minWidth={100} />
      </RectStack>,
    );
    expectAt('list', 0, 0, 500, 600);
  });

  test('is as long as its content in a stack that hugs, up to its limit', () => {
    const scene = (count: number) => (
      <RectStack anchor="top-left" width={100} maxHeight={200}>
        <RectScroll name="list">{rows(count)}</RectScroll>
      </RectStack>
    );
    const { rerender } = render(scene(2));
    expectAt('list', 0, 0, 100, 96);
    rerender(scene(9));
    expectAt('list', 0, 0, 100, 200);
  });

  test('keeps the size that it is given in a stack', () => {
    show(
      <RectStack anchor="stretch">
        <RectScroll name="list" height={100}>
          {rows(30)}
        </RectScroll>
      </RectStack>,
    );
    expectAt('list', 0, 0, 800, 100);
  });

  test('scrolls by keyboard and wheel, and focus scrolls into view', async () => {
    show(<RectScroll name="list">{rows(50, { onPress: press })}</RectScroll>);
    const list = byName('list');
    list.focus();
    await keys.press('End');
    await expect.poll(() => list.scrollTop).toBe(1800);
    await mouse.wheel([400, 300], [0, -300]);
    await expect.poll(() => list.scrollTop).toBe(1500);
    await keys.press('Tab');
    expect(document.activeElement).toBe(byName('row0'));
    expect(list.scrollTop).toBe(0);
  });

  test('1,000 pressable rows scroll with no render', async () => {
    const onRender = vi.fn();
    show(
      <Profiler id="list" onRender={onRender}>
        <RectScroll name="list">{rows(1000, { onPress: press })}</RectScroll>
      </Profiler>,
    );
    await frame();
    onRender.mockClear();
    await mouse.wheel([400, 300], [0, 4800]);
    await expect.poll(() => byName('list').scrollTop, { timeout: 10_000 }).toBe(4800);
    expectRect(getDrawRect(byName('row100')), rect(0, 0, byName('list').clientWidth, 48));
    expect(onRender).not.toHaveBeenCalled();
  });

  test('a margin makes no scrollbar', async () => {
    show(
      <RectScroll name="list" anchor="top-left" width={200} height={200} axis="both">
        <RectNode anchor="bottom-right" width={40} height={40} minTouchSize={48} onPress={press} />
      </RectScroll>,
    );
    await frame();
    expect([byName('list').scrollWidth, byName('list').scrollHeight]).toEqual([200, 200]);
  });
});

test.each([{ hidden: true }, { as: 'dialog' }, { popover: 'auto' }])('a container with %j is not shown', (props) => {
  show(<RectStack name="stack" width={50} height={50} {...(props as object)} />);
  expect(byName('stack').checkVisibility()).toBe(false);
});

describe('containers nest', () => {
  const leaf = <RectNode name="leaf" anchor="stretch" />;
  const WRAPPERS: Record<string, (inside: ReactNode) => ReactNode> = {
    stack: (inside) => (
      <RectStack width={200} height={100}>
        {inside}
      </RectStack>
    ),
    grid: (inside) => (
      <RectGrid width={200} height={100} columns={1}>
        {inside}
      </RectGrid>
    ),
    scroll: (inside) => (
      <RectScroll width={200} height={100}>
        {inside}
      </RectScroll>
    ),
    safe: (inside) => (
      <RectSafeArea width={200} height={100}>
        {inside}
      </RectSafeArea>
    ),
  };
  const pairs = Object.keys(WRAPPERS).flatMap((outer) => Object.keys(WRAPPERS).map((inner) => [outer, inner] as const));

  test.each(pairs)('a %s around a %s, live and with script off', async (outer, inner) => {
    const scene = (
      <RectCanvas referenceSize={[400, 300]}>
        {WRAPPERS[outer]!(
          WRAPPERS[inner]!(
            <RectNode width={200} height={100}>
              {leaf}
            </RectNode>,
          ),
        )}
      </RectCanvas>
    );
    expectAt('leaf', 200, 200, 400, 200, await serverPage(scene));
    render(scene);
    await frame();
    expectAt('leaf', 200, 200, 400, 200);
    expectRect(getDrawRect(byName('leaf'), { width: 600, height: 300 }), rect(200, 100, 200, 100));
  });
});
