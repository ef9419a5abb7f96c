import { screen, waitFor } from '@testing-library/dom';
import type { ReactNode } from 'react';
import {
  RectCanvas,
  RectMarker,
  RectMarkers,
  RectNode,
  RectStack,
  RectText,
  type Rect,
  type RectNodeProps,
} from 'rectnode';
import { RectInspector } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { expectRect } from '../../support/expect-close.ts';
import { keys } from '../../support/input.ts';
import { createRandom } from '../../support/random.ts';
import { byName, render, type Rendered } from '../../support/render.tsx';
import { click, dragBy, expectDrawn, inspect, jsx, mount, numbers, parse, rectOf, SCENE } from './inspector-driver.tsx';

const SELECTED = { defaultSelected: 'box' };
const BASE = { name: 'box', anchor: 'top-left', width: 120, height: 60, inset: 40 } as const;
const WRITTEN = '<RectNode name="box" anchor="top-left" width={120} height={60} inset={40}';

const conditions = () =>
  screen
    .getAllByRole('term')
    .flatMap((term) => (term.closest('[data-holds]') ? `${term.textContent}: ${term.nextSibling!.textContent}` : []));

const inspectMirrored = (nodes: ReactNode) =>
  mount(
    <RectInspector {...SELECTED}>
      <RectCanvas mirror>{nodes}</RectCanvas>
    </RectInspector>,
  );

describe('conditions', () => {
  const when = { portrait: { anchor: 'bottom-left', inset: 20 }, 'width < 250': { hidden: true } } as const;
  const WHEN = 'when={{ portrait: { anchor: "bottom-left", inset: 20 }, "width < 250": { hidden: true } }}';
  const [LANDSCAPE, PORTRAIT] = [
    { x: 40, y: 40, width: 120, height: 60 },
    { x: 20, y: 320, width: 120, height: 60 },
  ];

  test('are listed as they flip, and the gizmos and numbers follow', async () => {
    const { resize } = await inspect(<RectNode {...BASE} when={when} />, SELECTED);
    expect(conditions()).toEqual(['portrait: does not hold', 'width < 250: does not hold']);
    expect(jsx()).toBe(`${WRITTEN} ${WHEN} />`);

    await resize(300, 400);
    await waitFor(() => expect(conditions()[0]).toBe('portrait: holds, and takes your edits'));
    await expectDrawn('corners', PORTRAIT);
    expect(numbers('anchorMin')).toEqual([0, 1]);
    expect(jsx()).toBe(`${WRITTEN} ${WHEN} />`);

    await resize(200, 400);
    await waitFor(() => expect(conditions()).toEqual(['portrait: holds', 'width < 250: holds']));
  });

  test('follow a simulated pointer that moves nothing', async () => {
    const { host } = await inspect(<RectNode {...BASE} when={{ touch: { hitSlop: 4 } }} />, SELECTED);
    host.dataset.rectPointer = 'mouse';
    await waitFor(() => expect(conditions()).toEqual(['touch: does not hold']));
    host.dataset.rectPointer = 'touch';
    await waitFor(() => expect(conditions()).toEqual(['touch: holds, and takes your edits']));
  });

  test('an edit goes to the one in force, and shows only under it', async () => {
    const { resize } = await inspect(<RectNode {...BASE} when={when} />, SELECTED);
    const style = byName('box').style.cssText;
    await resize(300, 400);
    await expectDrawn('corners', PORTRAIT);
    await dragBy([60, 340], [30, -30]);
    expectRect(rectOf('box'), { ...PORTRAIT, x: 50, y: 290 });
    expect(jsx()).toBe(`${WRITTEN} ${WHEN.replace('inset: 20', 'inset: 50')} />`);

    // It is CSS, so it flips with no frame between.
    void resize(400, 300);
    expectRect(rectOf('box'), LANDSCAPE);
    await waitFor(() => expect(conditions()[0]).toBe('portrait: does not hold'));
    await click('button', 'Reset');
    expect(byName('box').style.cssText).toBe(style);
  });

  test('an edit of the node’s own props leaves it where a condition puts it', async () => {
    const { resize } = await inspect(<RectNode {...BASE} when={when} />, SELECTED);
    await dragBy([70, 60], [35, 0]);
    await dragBy([195, 60], [20, 0]);
    expectRect(rectOf('box'), { ...LANDSCAPE, x: 75, width: 140 });
    await resize(300, 400);
    expectRect(rectOf('box'), PORTRAIT);
  });

  test('a child is resized in a stack that has turned', async () => {
    const stack = (
      <RectStack anchor="stretch" when={{ landscape: { direction: 'row' } }}>
        <RectNode width={50} height={50} />
        <RectNode name="box" width={80} height={60} />
      </RectStack>
    );
    await inspect(stack, SELECTED);
    const { x, y } = rectOf('box');
    expect(x).toBe(50);
    await dragBy([x + 80, y + 20], [25, 0]);
    expectRect(rectOf('box'), { x, y, width: 105, height: 60 });
    expect(jsx()).toBe('<RectNode name="box" width={105} height={60} />');
  });
});

describe('on a mirrored canvas', () => {
  const DRAWN = { x: 240, y: 40, width: 120, height: 60 };

  test('the node and its edges follow the pointer, and the JSX is unmirrored', async () => {
    await inspectMirrored(<RectNode {...BASE} hitSlop={{ left: 4 }} />);
    await expectDrawn('corners', DRAWN);
    expect(jsx()).toBe(`${WRITTEN} hitSlop={{ left: 4 }} />`);
    await dragBy([280, 60], [-10, 10]);
    await dragBy([230, 70], [-30, 0]);
    expectRect(rectOf('box'), { x: 200, y: 50, width: 150, height: 60 });
    expect(jsx()).toBe(
      '<RectNode name="box" anchor="top-left" width={150} height={60} inset={50} hitSlop={{ left: 4 }} />',
    );
  });

  test('a preset is the one that is seen', async () => {
    await inspectMirrored(<RectNode {...BASE} />);
    await click('button', 'bottom-left');
    expectRect(rectOf('box'), DRAWN);
    expect(numbers('anchorMin')).toEqual([0, 1]);
    expect(jsx()).toContain('anchor="bottom-right"');
  });
});

const NODES: RectNodeProps[] = [
  { ...BASE, when: { portrait: { anchor: 'stretch-bottom', height: 40 }, 'width < 320': { offset: [0, -9] } } },
  { anchor: [0.3, 0.6], sizeDelta: [90, 50], rotation: 20, when: { landscape: { width: '30%', pivot: 'left' } } },
  { anchor: 'stretch', offsetMin: [30, 20], offsetMax: [-60, -90], when: { portrait: { inset: 15 } } },
  { width: 100, height: 80, aspectRatio: 2, fit: 'contain', when: { 'height >= 350': { anchor: 'right' } } },
];

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'after edits on three screens, the JSX renders what was tried: %i',
  async (seed) => {
    const random = createRandom(seed);
    const mirror = seed >= NODES.length;
    const node = <RectNode name="box" {...NODES[seed % NODES.length]} />;
    const tried = await (mirror ? inspectMirrored(node) : inspect(node, SELECTED));
    async function onEachScreen({ resize }: Rendered, act = async () => {}): Promise<Rect[]> {
      const rects = [];
      for (const [width, height] of [
        [400, 300],
        [340, 420],
        [300, 380],
      ]) {
        await resize(width!, height!);
        await act();
        rects.push(rectOf('box'));
      }
      return rects;
    }
    await onEachScreen(tried, async () => {
      const before = jsx();
      for (let edit = 0; edit < 3; edit++) {
        random.pick([...document.querySelectorAll<HTMLElement>('.ri-grip')]).focus();
        await keys.press(`Shift+Arrow${random.pick(['Left', 'Right', 'Up', 'Down'])}`);
      }
      // Whatever has been tried, the node moves just as far as it is told to.
      const { x } = rectOf('box');
      document.querySelector<HTMLElement>('.ri-grip[data-part=node]')!.focus();
      await keys.press('ArrowRight');
      expect(rectOf('box').x).toBeCloseTo(x + 1, 1);
      await waitFor(() => expect(jsx()).not.toBe(before));
    });
    const [text, expected] = [jsx(), await onEachScreen(tried)];
    tried.unmount();

    const pasted = render(<RectCanvas mirror={mirror} children={<RectNode {...parse(text)} />} />, SCENE);
    (await onEachScreen(pasted)).forEach((rect, index) => expectRect(rect, expected[index]!, { label: text }));
  },
);

test('a RectText is copied as one', async () => {
  await inspect(
    <RectText name="box" width={90} height={30} minFontSize={8} maxFontSize={20} children="Play" />,
    SELECTED,
  );
  expect(jsx()).toBe('<RectText name="box" width={90} height={30} minFontSize={8} maxFontSize={20}>Play</RectText>');
});

test('a marker is copied as one', async () => {
  const marker = <RectMarker name="box" at={() => [0.5, 0.5]} pivot="bottom" width={20} height={20} offset={[0, -8]} />;
  await inspect(<RectMarkers>{marker}</RectMarkers>, SELECTED);
  await dragBy([200, 128], [6, 0]);
  expectRect(rectOf('box'), { x: 196, y: 122, width: 20, height: 20 });
  expect(jsx()).toBe(
    '<RectMarker name="box" pivot="bottom" width={20} height={20} offset={[6, -8]} /* at as before */ />',
  );
});
