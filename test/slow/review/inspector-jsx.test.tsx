import { waitFor } from '@testing-library/dom';
import {
  getWorldCorners,
  RectCanvas,
  RectGrid,
  RectImage,
  RectNode,
  RectScroll,
  RectStack,
  resolveRect,
} from 'rectnode';
import type { LayoutNode, Placement } from 'rectnode';
import type { ReactNode } from 'react';
import { expect, test } from 'vitest';
import { printElement } from '../../../src/core/print/jsx.ts';
import { placementPropsIn, shortestProps } from '../../../src/core/print/shortest.ts';
import { expectClose, expectRect } from '../../support/expect-close.ts';
import { keys } from '../../support/input.ts';
import { layoutScene } from '../../support/random-scenes.ts';
import { createRandom } from '../../support/random.ts';
import { byName, render } from '../../support/render.tsx';
import { inspect, jsx, parse, SCENE } from './inspector-driver.tsx';

const flatten = (nodes: readonly LayoutNode[] = []): LayoutNode[] =>
  nodes.flatMap((node) => [node, ...flatten(node.children)]);

const placementsOf = (seed: number): Placement[] => flatten(layoutScene(seed).tree.children).map(placementPropsIn);

const shortest = (placement: Placement): string => printElement('RectNode', shortestProps(placement));

test.each<[Placement, string]>([
  [{ anchorMin: [0.5, 0.5], pivot: [0.5, 0.5], sizeDelta: [10, 20], rotation: 0, scale: 1 }, 'width={10} height={20}'],
  [{ anchorMin: [0, 0], anchorMax: [1, 1], sizeDelta: [0, 0] }, 'anchor="stretch"'],
  [{ anchor: 'stretch', offsetMin: [8, 4], offsetMax: [-8, -4] }, 'anchor="stretch" inset={{ y: 4, x: 8 }}'],
  [
    { anchor: [1, 1], pivot: [1, 1], anchoredPosition: [-16, -16], sizeDelta: [9, 9] },
    'anchor="bottom-right" width={9} height={9} inset={16}',
  ],
  [
    { anchor: 'top', pivot: [0.5, 1], width: '50%', offset: [0, 12] },
    'anchor="top" pivot="bottom" width="50%" inset={12}',
  ],
  [{ anchorMin: [0.3, 0.3], anchorMax: [0.3, 0.3], offset: [5, 0] }, 'anchor={[0.3, 0.3]} offset={[5, 0]}'],
  [{ anchor: 'top-left', inset: { top: 16, right: 16, bottom: 16, left: 16 } }, 'anchor="top-left" inset={16}'],
])('%j is spelled %s', (placement, expected) => {
  expect(shortest(placement)).toBe(`<RectNode ${expected} />`);
});

test('the shortest JSX gives the same rect in parents of any size', () => {
  const random = createRandom(1);
  for (let seed = 0; seed < 40; seed++) {
    for (const given of placementsOf(seed)) {
      const isSizedByContent = random.chance(0.2) && !given.fit;
      const placement = (isSizedByContent ? { ...given, width: undefined, height: undefined } : given) as Placement;
      const text = shortest(placement);
      for (const size of [random.integer(100, 400), random.integer(800, 2000)]) {
        const parent = { x: 0, y: 0, width: size, height: random.integer(100, 1000) };
        const [actual, expected] = [parse(text), placement].map((props) => resolveRect(parent, props, [70, 30]));
        expectRect(actual, expected!, { tolerance: 0.05, label: `${JSON.stringify(placement)} as ${text}` });
      }
    }
  }
});

test.each([0, 1, 2, 3, 4, 5, 6, 7])('after random edits, the JSX renders what was tried: seed %i', async (seed) => {
  const random = createRandom(seed);
  const placement = random.pick(placementsOf(seed));
  const tried = await inspect(<RectNode name="box" {...placement} />, { defaultSelected: 'box' });
  const first = jsx();
  for (let edit = 0; edit < 10; edit++) {
    random.pick([...document.querySelectorAll<HTMLElement>('.ri-grip')]).focus();
    await keys.press(`Shift+Arrow${random.pick(['Left', 'Right', 'Up', 'Down'])}`);
  }
  await waitFor(() => expect(jsx()).not.toBe(first));
  const text = jsx();
  const cornersAtTwoSizes = async ({ resize }: typeof tried) => {
    const small = getWorldCorners(byName('box'));
    await resize(470, 520);
    return [small, getWorldCorners(byName('box'))];
  };
  const expected = await cornersAtTwoSizes(tried);
  tried.unmount();

  const pasted = render(
    <RectCanvas>
      <RectNode {...parse(text)} />
    </RectCanvas>,
    SCENE,
  );
  expectClose(await cornersAtTwoSizes(pasted), expected, { label: text });
});

test('a name stays text', () => {
  expect(printElement('RectNode', { name: 'a" onClick={x} &amp;\n' })).toBe(
    '<RectNode name={"a\\" onClick={x} &amp;\\n"} />',
  );
});

test('in a scroller the centre is named, since no anchor would mean the flow', async () => {
  await inspect(
    <RectScroll>
      <RectNode name="box" anchor="center" width={20} height={20} />
    </RectScroll>,
    { defaultSelected: 'box' },
  );
  expect(jsx()).toBe('<RectNode name="box" anchor="center" width={20} height={20} />');
});

test.each<[ReactNode, string]>([
  [
    <RectNode name="box" as="button" anchor="top" hitSlop={8} aria-pressed={false} className="big">
      Buy {2}
    </RectNode>,
    '<RectNode name="box" as="button" anchor="top" hitSlop={8} aria-pressed={false} className="big">Buy 2</RectNode>',
  ],
  [
    <RectStack name="box" direction="row" gap={8} padding={{ x: 4 }}>
      {'a < b'}
    </RectStack>,
    '<RectStack name="box" direction="row" gap={8} padding={{ x: 4 }}>{"a < b"}</RectStack>',
  ],
  [
    <RectImage name="box" src="data:," frame={{ x: 0, y: 8, width: 40, height: 20 }} slice={4} tile fill={0} />,
    '<RectImage name="box" src="data:," frame={{ x: 0, y: 8, width: 40, height: 20 }} slice={4} tile fill={0} />',
  ],
  [<RectGrid name="box" columns={2} gap={4} />, '<RectGrid name="box" columns={2} gap={4} />'],
  [
    <RectScroll name="box" axis="x" style={{ '--tint': 'red' } as object} onPress={() => {}}>
      <RectNode />
    </RectScroll>,
    '<RectScroll name="box" anchor="stretch" axis="x" style={{ "--tint": "red" }} /* onPress as before */>' +
      '{/* children as before */}</RectScroll>',
  ],
])('the JSX is the whole node, and names what it cannot write: %#', async (node, expected) => {
  await inspect(node, { defaultSelected: 'box' });
  expect(jsx()).toBe(expected);
});
