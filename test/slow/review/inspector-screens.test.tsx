import { screen, waitFor, within } from '@testing-library/dom';
import type { ReactNode } from 'react';
import { RectCanvas, RectNode, RectStack, useCanvas, type RectNodeProps } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { AdaptiveHud } from '../../../stories/review/AdaptiveHud.tsx';
import { RectInspector } from '../../../src/review/index.ts';
import { expectRect } from '../../support/expect-close.ts';
import { keys } from '../../support/input.ts';
import { createRandom } from '../../support/random.ts';
import { byName, render, type Rendered } from '../../support/render.tsx';
import { click, dragBy, expectDrawn, grip, inspect, jsx, mount, parse, rectOf } from './inspector-driver.tsx';

const SELECTED = { defaultSelected: 'box' };
const CHECKED = { timeout: 20_000 };
const paint = { background: 'tan' };

async function nudge(handle: string, key: string, times = 1): Promise<void> {
  grip(handle).focus();
  for (let time = 0; time < times; time++) await keys.press(`Shift+Arrow${key}`);
}

describe('an edit leaves other screens alone', () => {
  test.each([
    ['a drag', () => dragBy([100, 60], [10, 0])],
    ['a preset', () => click('button', 'bottom-right')],
  ])('after %s on a tall screen, the map stays where it was on a turned phone', async (_, edit) => {
    const { resize } = await mount(
      <RectInspector defaultSelected="map">
        <AdaptiveHud />
      </RectInspector>,
    );
    await resize(460, 420);
    await expectDrawn('corners', { x: 24, y: 24, width: 200, height: 120 });
    await edit();
    await resize(844, 390);
    expectRect(rectOf('map'), { x: 24, y: 24, width: 200, height: 80 });
    await resize(390, 844);
    expectRect(rectOf('map'), { x: 16, y: 16, width: 358, height: 120 });
    await resize(320, 390);
    expectRect(rectOf('map'), { x: 16, y: 16, width: 288, height: 80 });
  });

  interface Size {
    width: number;
    height: number;
    pointer: string;
  }
  const SIZES = [280, 340, 420].flatMap((width) =>
    [260, 330, 440].flatMap((height) => ['touch', 'mouse'].map((pointer): Size => ({ width, height, pointer }))),
  );
  const CONDITIONS: Record<string, (size: Size) => boolean> = {
    portrait: ({ width, height }) => width <= height,
    landscape: ({ width, height }) => width > height,
    touch: ({ pointer }) => pointer === 'touch',
    'width < 300': ({ width }) => width < 300,
    'width >= 400': ({ width }) => width >= 400,
    'height < 400': ({ height }) => height < 400,
    'portrait and touch': ({ width, height, pointer }) => width <= height && pointer === 'touch',
  };
  const BASES: RectNodeProps[] = [
    { anchor: 'top-left', inset: 24, width: 120, height: 70 },
    { anchor: 'stretch', offsetMin: [30, 20], offsetMax: [-60, -90] },
    { anchor: [0.3, 0.6], sizeDelta: [90, 50], anchoredPosition: [5, 9] },
    { anchor: 'stretch-bottom', inset: 12, height: 60 },
  ];
  const ENTRIES: RectNodeProps[] = [
    { anchor: 'stretch-top', inset: 16 },
    { anchor: 'right' },
    { height: 80 },
    { width: '40%' },
    { inset: 8 },
    { offset: [12, -9] },
    { anchoredPosition: [-20, 14] },
    { rotation: 15 },
    { maxWidth: 100 },
  ];

  async function put({ host, resize }: Rendered, { width, height, pointer }: Size): Promise<void> {
    host.dataset.rectPointer = pointer;
    await resize(width, height);
  }

  /** The rect of a node with these props on each screen, as the browser lays it out with no inspector. */
  function rectsOf(node: ReactNode, mirror: boolean): DOMRect[] {
    const rendered = render(<RectCanvas mirror={mirror}>{node}</RectCanvas>);
    const rects = SIZES.map((size) => {
      void put(rendered, size);
      return rectOf('box');
    });
    rendered.unmount();
    return rects;
  }

  test.each(Array.from({ length: 24 }, (_, seed) => seed))(
    'the copied JSX changes the screens with the same conditions, and no other: %i',
    async (seed) => {
      const random = createRandom(seed);
      const conditions = [...new Set([0, 1, 2, 3].map(() => random.pick(Object.keys(CONDITIONS))))];
      const when = Object.fromEntries(conditions.map((condition) => [condition, random.pick(ENTRIES)]));
      const node = <RectNode name="box" {...random.pick(BASES)} when={when} />;
      const mirror = seed % 3 === 2;
      const caseOf = (size: Size): string => conditions.filter((condition) => CONDITIONS[condition]!(size)).join();
      const written = rectsOf(node, mirror);

      const tried = await mount(
        <RectInspector {...SELECTED}>
          <RectCanvas mirror={mirror}>{node}</RectCanvas>
        </RectInspector>,
      );
      const edited = new Map<string, { size: Size; rect: DOMRect }>();
      for (const size of [random.pick(SIZES), random.pick(SIZES)]) {
        await put(tried, size);
        random.pick([...document.querySelectorAll<HTMLElement>('.ri-grip')]).focus();
        await keys.press(`Shift+Arrow${random.pick(['Left', 'Right', 'Up', 'Down'])}`);
        const { x } = rectOf('box');
        await nudge('the node', 'Right');
        expect(rectOf('box').x).toBeCloseTo(x + 10, 1);
        edited.set(caseOf(size), { size, rect: rectOf('box') });
      }
      const label = jsx();
      tried.unmount();

      rectsOf(<RectNode {...parse(label)} />, mirror).forEach((rect, index) => {
        const edit = edited.get(caseOf(SIZES[index]!));
        if (!edit) expectRect(rect, written[index]!, { label: `${JSON.stringify(SIZES[index])} ${label}` });
        else if (edit.size === SIZES[index]) expectRect(rect, edit.rect, { label });
      });
    },
  );
});

describe('every screen', () => {
  const section = () => screen.getByRole('group', { name: 'Every screen' });
  const labels = () =>
    within(section())
      .getAllByRole('img')
      .map((view) => view.ariaLabel);
  const flags = () =>
    within(section())
      .queryAllByRole('listitem')
      .map((item) => item.textContent);
  const verdict = (text: string) => screen.findByText(text, {}, CHECKED);
  const BOX = { name: 'box', anchor: 'top-left', width: 100, height: 50, offset: [0, 100], style: paint } as const;

  test('is shown while a node is changed, and says which screens the change reaches', async () => {
    await inspect(<RectNode {...BOX} when={{ portrait: { height: 70 } }} />, SELECTED);
    expect(screen.queryByText('Every screen')).toBeNull();
    await nudge('the node', 'Right');
    await verdict('Changes 6 of 10; none flagged');
    expect(labels()).toEqual(
      expect.arrayContaining(['Phone: as it was', 'Phone (landscape): changed', 'Laptop: changed']),
    );
    const drawn = screen.getByRole('img', { name: /^Laptop/ }).querySelector<SVGPathElement>('[data-shape=changed]')!;
    expectRect(drawn.getBBox(), { x: 10, y: 100, width: 100, height: 50 });
    expectRect(rectOf('box'), { x: 10, y: 100, width: 100, height: 50 });
    await click('button', 'Reset');
    expect(screen.queryByText('Every screen')).toBeNull();
  });

  test('flags a fault that the change makes on another screen, but none that was there', async () => {
    await inspect(
      <>
        <RectNode {...BOX} />
        <RectNode {...BOX} name="timer" anchor="top-right" width={210} />
        <RectNode name="wide" width={500} height={20} style={paint} />
      </>,
      SELECTED,
    );
    // 100 + 20 + 210 is more than 320, and less than 390.
    await nudge('the right edge', 'Right', 2);
    await verdict('Changes 10 of 10; 1 flagged');
    expect(flags()).toEqual(['box overlaps timer on Small phone']);
    await click('button', 'Copy JSX');
    await screen.findByText(/See the flags on 1 screen/);
  });

  test('flags the screens on which it moves something else, and not for what the node holds', async () => {
    await inspect(
      <RectStack anchor="top-left" offset={[60, 100]} when={{ portrait: { direction: 'row' } }} align="start">
        <RectNode name="box" width={80} height={50}>
          <RectNode name="inside" anchor="right" width={10} height={10} />
        </RectNode>
        <RectNode name="next" width={100} height={50} />
      </RectStack>,
      SELECTED,
    );
    await nudge('the right edge', 'Right');
    await verdict('Changes 10 of 10; 4 flagged');
    expect(flags()).toEqual([expect.stringMatching(/^moves .*next on Small phone, Phone, Large phone and Tablet$/)]);
    expect(flags()[0]).not.toContain('inside');
  });

  test('a node that other screens remount keeps its change and stays selected', async () => {
    function Turning() {
      return <RectNode key={useCanvas().orientation} {...BOX} />;
    }
    await inspect(<Turning />, SELECTED);
    await click('treeitem', /^box/);
    const first = byName('box');
    await nudge('the node', 'Right');
    await verdict('Changes 10 of 10; none flagged');
    expect(byName('box')).not.toBe(first);
    await waitFor(() => expect(jsx()).toContain('10'));
    await expectDrawn('corners', { x: 10, y: 100, width: 100, height: 50 });
  });
});

describe('the right edge of a stack’s child', () => {
  test.each([
    ['start', 100],
    ['center', 250],
  ] as const)('follows the pointer when the stack packs to the %s', async (justify, right) => {
    await inspect(
      <RectStack anchor="stretch" direction="row" justify={justify}>
        <RectNode name="box" width={100} height={60} />
      </RectStack>,
      SELECTED,
    );
    await dragBy([right, rectOf('box').y + 15], [30, 0]);
    expect(rectOf('box').right).toBeCloseTo(right + 30, 0);
  });
});
