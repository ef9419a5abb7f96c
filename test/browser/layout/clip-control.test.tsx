import type { ReactElement } from 'react';
import { RectGrid, RectNode, RectStack } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { byName, frame, render } from '../../support/render.tsx';
import { expectAt, serverPage } from './helpers.tsx';

type Box = [x: number, y: number, width: number, height: number];

const cover = <RectNode name="cover" ignoreLayout anchor="stretch" />;
const item = (name: string) => <RectNode key={name} name={name} width={30} height={30} />;
const cells = ['a', 'b', 'c', 'd', 'last'].map(item);

/** Each scene, the size of its node, and where its last child is. */
const SCENES: [string, (props: object) => ReactElement, [number, number], Box][] = [
  [
    'a column with a width',
    (props) => (
      <RectStack {...props} width={300} padding={10}>
        <RectNode name="last" width="100%" height={30} />
        {cover}
      </RectStack>
    ),
    [300, 50],
    [10, 10, 280, 30],
  ],
  [
    'a row with a minimum height',
    (props) => (
      <RectStack {...props} direction="row" align="end" minHeight={200} padding={10}>
        {item('last')}
        {cover}
      </RectStack>
    ),
    [50, 200],
    [10, 160, 30, 30],
  ],
  [
    'a node with a minimum height',
    (props) => (
      <RectNode {...props} width={300} minHeight={200} style={{ padding: 8 }}>
        {item('last')}
        {cover}
      </RectNode>
    ),
    [300, 200],
    [135, 85, 30, 30],
  ],
  [
    'a button with a minimum height',
    (props) => (
      <RectNode {...props} as="button" width={100} minHeight={80} style={{ padding: 0, border: 0 }}>
        <div data-rect-node="last" style={{ height: 20 }} />
        {cover}
      </RectNode>
    ),
    [100, 80],
    [0, 30, 100, 20],
  ],
  [
    'a grid with a width',
    (props) => (
      <RectGrid {...props} width={200} cellSize={[50, 40]} padding={10}>
        {cells}
        {cover}
      </RectGrid>
    ),
    [200, 100],
    [60, 50, 30, 30],
  ],
  [
    'a grid with a count of columns',
    (props) => (
      <RectGrid {...props} columns={2} cellSize={[50, 40]}>
        {cells}
        {cover}
      </RectGrid>
    ),
    [100, 120],
    [0, 80, 30, 30],
  ],
  [
    'a grid that hugs',
    (props) => (
      <RectGrid {...props} cellSize={[50, 40]}>
        {cells}
        {cover}
      </RectGrid>
    ),
    [250, 40],
    [200, 0, 30, 30],
  ],
];

describe.each([
  ['decoration', { anchor: 'top-left', clip: true }],
  ['a control', { anchor: 'top-left', clip: true, onPress() {} }],
])('clip moves nothing, on %s', (_, props) => {
  test.each(SCENES)('that is %s', async (_, scene, size, last) => {
    render(scene(props));
    await frame();
    expectAt('cover', 0, 0, ...size);
    expectAt('last', ...last);
  });

  test.each(SCENES)('that is %s, with script off', async (_, scene, size, last) => {
    const page = await serverPage(scene(props));
    expectAt('cover', 0, 0, ...size, page);
    expectAt('last', ...last, page);
  });
});

test('a control that clips follows its minimum height down', async () => {
  const node = (minHeight: number) => (
    <RectNode anchor="top-left" clip onPress={() => {}} width={300} minHeight={minHeight}>
      {cover}
    </RectNode>
  );
  const { rerender } = render(node(200));
  await frame();
  rerender(node(120));
  await frame();
  expectAt('cover', 0, 0, 300, 120);
});

test.each([
  ['its style', { style: { display: 'none' } }],
  ['the hidden attribute', { hidden: true }],
])('a grid that is a control and clips is hidden by %s', async (_, hiding) => {
  const grid = (props: object) => (
    <RectGrid name="grid" clip onPress={() => {}} columns={2} {...props}>
      {cells}
    </RectGrid>
  );
  const { rerender } = render(grid({}));
  await frame();
  expect(byName('grid').checkVisibility()).toBe(true);
  rerender(grid(hiding));
  await frame();
  expect(byName('grid').checkVisibility()).toBe(false);
});
