import { screen, waitFor } from '@testing-library/dom';
import { useState } from 'react';
import { renderToString } from 'react-dom/server';
import { RectCanvas, RectNode, RectScroll, RectStack } from 'rectnode';
import { RectInspector, type InspectorLayer } from 'rectnode/review';
import { expect, test, vi } from 'vitest';
import { expectClose, expectRect } from '../../support/expect-close.ts';
import { centerOf, keys, mouse } from '../../support/input.ts';
import { frame, render } from '../../support/render.tsx';
import { setViewport } from '../../support/viewport.ts';
import { expectWarning } from '../../support/warnings.ts';
import { click, dragBy, expectDrawn, inspect, inspected, layer, markOf } from './inspector-driver.tsx';
import { middleOf, mount, numbers, rectOf, SCENE } from './inspector-driver.tsx';

/** In 400 by 300: anchors rect 100..300 by 60..180, reference point [140, 120], pivot [170, 130]. */
const card = (
  <RectNode
    name="card"
    anchorMin={[0.25, 0.2]}
    anchorMax={[0.75, 0.6]}
    pivot={[0.2, 0.5]}
    anchoredPosition={[30, 10]}
    sizeDelta={[40, -20]}
  />
);
const CARD = { x: 122, y: 80, width: 240, height: 100 };

test('draws each step from the parent to the rect', async () => {
  await inspect(card, { defaultSelected: 'card' });
  await expectDrawn('parent', { x: 0, y: 0, ...SCENE });
  await expectDrawn('anchors', { x: 100, y: 60, width: 200, height: 120 }, 1);
  await expectDrawn('corners', CARD);
  await expectDrawn('draw', CARD);
  expectClose(middleOf(markOf('reference')), [140, 120]);
  expectClose(middleOf(markOf('pivot')), [170, 130]);
  expect(markOf('position').isPointInStroke({ x: 155, y: 125 })).toBe(true);
});

test('follows a turned parent in a scaled canvas', async () => {
  // The parent is 100 by 50 units at scale 2. A quarter turn about [200, 150] puts its top-left at [250, 50].
  await mount(
    <RectInspector defaultSelected="child">
      <RectCanvas referenceSize={[200, 150]}>
        <RectNode width={100} height={50} rotation={90}>
          <RectNode name="child" anchor="top-left" offset={[10, 5]} width={30} height={10} scale={2} />
        </RectNode>
      </RectCanvas>
    </RectInspector>,
  );
  await expectDrawn('parent', { x: 150, y: 50, width: 100, height: 200 });
  await expectDrawn('corners', { x: 200, y: 70, width: 40, height: 120 });
  expectClose(middleOf(markOf('reference')), [250, 50]);
  expectClose(middleOf(markOf('pivot')), [240, 70]);
  expect(numbers('rect')).toEqual([10, 5, 30, 10]);
});

test('shows live numbers, in Unity’s convention on request', async () => {
  const { resize } = await inspect(card, { defaultSelected: 'card' });
  const fields = () => ['rect', 'anchoredPosition', 'sizeDelta', 'offsetMin', 'offsetMax', 'anchorMin'].map(numbers);
  expect(fields()).toEqual([
    [122, 80, 240, 100],
    [30, 10],
    [40, -20],
    [22, 20],
    [62, 0],
    [0.25, 0.2],
  ]);

  await click('switch', /Unity/);
  expect(fields()).toEqual([
    [-48, -50, 240, 100],
    [30, -10],
    [40, -20],
    [22, 0],
    [62, -20],
    [0.25, 0.4],
  ]);

  await resize(200, 300);
  await waitFor(() => expect(numbers('rect')).toEqual([-28, -50, 140, 100]));
});

test('each switch turns its own layer off and on', async () => {
  const onLayersChange = vi.fn();
  await inspect(card, { defaultSelected: 'card', onLayersChange });
  const labels = {
    draw: 'Draw rects',
    parent: 'Parent rect',
    anchors: 'Anchors',
    reference: 'Reference point',
    position: 'Position',
    pivot: 'Pivot',
    corners: 'Corners',
  };
  const left = Object.keys(labels);
  for (const label of Object.values(labels)) {
    await click('switch', label);
    left.shift();
    expect(Object.keys(labels).filter(layer)).toEqual(left);
    expect(onLayersChange).toHaveBeenLastCalledWith(left);
  }
  await click('switch', 'Touch rects');
  expect(layer('touch')).not.toBeNull();
});

test('controlled layers change only through the prop', async () => {
  const { rerender } = await inspect(card, { layers: ['draw'] });
  await click('switch', 'Draw rects');
  expect(layer('draw')).not.toBeNull();
  rerender(inspected(card, { layers: ['anchors'] }));
  expect(layer('draw')).toBeNull();
  // With nothing selected, every node's anchors show.
  expectClose(middleOf(markOf('anchors', 1)), [200, 120]);
});

test('an unknown layer warns, and the defaults are used', async () => {
  expectWarning(/"RectInspector": layers is \["drow"\]\. Use a list of draw, touch/);
  await inspect(card, { layers: ['drow' as InspectorLayer] });
  await expectDrawn('draw', CARD);
});

test('highlights nodes by name, whatever is in the name', async () => {
  const name = 'a"] <b>';
  await inspect(
    <>
      {card}
      <RectNode name={name} anchor="top-left" width={30} height={20} />
    </>,
    { panel: false, layers: [], highlight: [name, 'missing'] },
  );
  const marks = [...document.querySelectorAll<SVGGElement>('[data-highlight]')];
  expect(marks.map((mark) => mark.dataset.highlight)).toEqual([name]);
  expectRect(marks[0]!.getBBox(), { x: 0, y: 0, width: 30, height: 20 });
  expect(screen.queryByRole('region')).toBeNull();
});

test('highlights one of two nodes with the same name, by its element', async () => {
  function Twins() {
    const [second, setSecond] = useState<Element | null>(null);
    return (
      <RectInspector panel={false} layers={[]} highlight={second ? [second] : []}>
        <RectNode name="twin" anchor="top-left" width={30} height={20} />
        <RectNode name="twin" ref={setSecond} anchor="top-left" inset={50} width={30} height={20} />
      </RectInspector>
    );
  }
  render(<Twins />);
  const marks = () => [...document.querySelectorAll<SVGGElement>('[data-highlight]')];
  await expect.poll(() => marks().length).toBe(1);
  expectRect(marks()[0]!.getBBox(), { x: 50, y: 50, width: 30, height: 20 });
});

test.each([
  ['fills its ancestor', <RectCanvas key="">{card}</RectCanvas>],
  [
    'is in the flow',
    <RectCanvas key="" height={120} style={{ flex: 'none', width: 300 }}>
      {card}
    </RectCanvas>,
  ],
  [
    'has no canvas',
    <div key="" style={{ position: 'relative', flex: 1, height: 200 }}>
      {card}
    </div>,
  ],
])('leaves in place a scene that %s', async (_, scene) => {
  const page = (inside: React.ReactNode) => (
    <div style={{ display: 'flex', gap: 10, marginTop: 30 }}>
      {inside}
      <p>After</p>
    </div>
  );
  const measure = () => [rectOf('card').toJSON(), screen.getByText('After').getBoundingClientRect().toJSON()];
  const bare = render(page(scene), SCENE);
  const before = measure();
  bare.unmount();

  await mount(page(<RectInspector defaultSelected="card">{scene}</RectInspector>));
  expect(measure()).toEqual(before);
  await expectDrawn('corners', before[0]);
});

test('draws in place under a transformed, clipping ancestor, and follows the page as it scrolls', async () => {
  await mount(
    <div style={{ height: 2000, scale: '0.5', transformOrigin: '0 0', overflow: 'hidden' }}>
      <RectInspector defaultSelected="card">
        <RectCanvas height={300}>{card}</RectCanvas>
      </RectInspector>
    </div>,
  );
  document.body.style.height = '2000px';
  window.scrollTo(0, 25);
  await expectDrawn('corners', { x: 61, y: 15, width: 120, height: 50 });
  expectRect(markOf('corners').getBoundingClientRect(), rectOf('card'), { tolerance: 3 });
  document.body.style.height = '';
});

test('the tree lists the nodes, and is walked and folded by keyboard', async () => {
  await inspect(
    <RectStack name="bar" anchor="top-left">
      <RectNode name="first" width={50} height={20} />
      <RectNode as="button" width={50} height={30}>
        Go
      </RectNode>
    </RectStack>,
  );
  const rows = () => screen.getAllByRole('treeitem').map((row) => `${row.ariaLevel} ${row.textContent.trim()}`);
  expect(rows()).toEqual(['1 canvas', '2 bar', '3 first', '3 button “Go” control']);

  await click('treeitem', 'first');
  await keys.press('ArrowDown');
  await waitFor(() => expect(numbers('rect')).toEqual([0, 20, 50, 30]));
  await keys.press('ArrowLeft');
  await keys.press('ArrowLeft');
  await waitFor(() => expect(rows()).toEqual(['1 canvas', '2 bar']));
  expect(numbers('rect')).toEqual([0, 0, 50, 50]);
});

test('the scene takes input until Select is pressed, and again after Escape', async () => {
  const onPress = vi.fn();
  await inspect(
    <RectNode name="backdrop" anchor="stretch">
      <RectNode name="fire" width={60} height={60} onPress={onPress} />
    </RectNode>,
  );
  const selected = () => screen.getByRole('treeitem', { selected: true }).textContent.trim();
  await mouse.click([200, 150]);
  expect(onPress).toHaveBeenCalledTimes(1);

  await click('button', 'Select');
  await mouse.click([200, 150]);
  await waitFor(() => expect(selected()).toBe('fire control'));
  await mouse.click([200, 150]);
  await waitFor(() => expect(selected()).toBe('backdrop'));
  expect(onPress).toHaveBeenCalledTimes(1);

  await keys.press('Escape');
  await frame();
  await mouse.click([200, 150]);
  expect(onPress).toHaveBeenCalledTimes(2);
});

test('a row that is scrolled out of sight cannot be picked, but the wheel brings it back', async () => {
  await inspect(
    <RectScroll name="list" anchor="top-left" width={200} height={100}>
      {[0, 1, 2, 3].map((row) => (
        <RectNode key={row} name={`row ${row}`} height={50} />
      ))}
    </RectScroll>,
  );
  await click('button', 'Select');
  await mouse.click([50, 175]);
  await frame();
  expect(screen.queryByRole('treeitem', { selected: true })).toBeNull();

  await mouse.wheel([50, 75], [0, 100]);
  await waitFor(() => expect(rectOf('row 3').y).toBe(50));
  await waitFor(() => expect(markOf('draw', 1).getBBox().y).toBe(-100));
  await mouse.click([50, 75]);
  await waitFor(() => expect(numbers('rect').slice(0, 2)).toEqual([0, 150]));
});

test('the panel is dragged and folded out of the way, and fits a small phone', async () => {
  await inspect(card);
  const panel = () => screen.getByRole('region').getBoundingClientRect();
  const title = screen.getByRole('button', { name: /move the panel/ });
  const { x } = panel();
  await dragBy(centerOf(title), [-100, 0]);
  await waitFor(() => expect(panel().x).toBe(x - 100));
  await dragBy(centerOf(title), [100, 0]);
  await click('button', 'Show the panel');
  expect(panel().height).toBeLessThan(50);

  await click('button', 'Show the panel');
  await setViewport(320, 568);
  await waitFor(() => expect([panel().left, panel().right]).toEqual([6, 314]));
  expect(panel().top).toBeGreaterThan(568 / 2);

  // A sheet unfolds upward, which from the top of the screen would take its title out of reach.
  await click('button', 'Show the panel');
  await dragBy(centerOf(title), [0, -500]);
  await click('button', 'Show the panel');
  await waitFor(() => expectClose(panel().top, 0, { tolerance: 1 }));
});

test('the panel starts on the other side if it would hide the selected node', async () => {
  render(
    inspected(<RectNode name="corner" anchor="top-right" width={50} height={50} />, { defaultSelected: 'corner' }),
  );
  await waitFor(() => expect(screen.getByRole('region').getBoundingClientRect().left).toBe(12));
});

test('renders no part of the scene again, and leaves nothing behind', async () => {
  const Counted = vi.fn(() => card);
  const sheets = () => document.adoptedStyleSheets.filter(({ cssRules }) => /inspector/.test(cssRules[0]!.cssText));
  const { unmount } = await inspect(<Counted />);
  Counted.mockClear();
  await click('treeitem', 'card');
  await click('switch', 'Touch rects');
  await dragBy([300, 150], [10, 10]);
  expect(Counted).not.toHaveBeenCalled();
  expect(sheets()).toHaveLength(1);
  unmount();
  expect(sheets()).toEqual([]);
});

test('on the server it renders only the scene', () => {
  const html = renderToString(inspected(card));
  expect(html).toContain('data-rect-node="card"');
  expect(html).not.toContain('data-rect-inspector');
});
