import { memo, Profiler, startTransition, Suspense, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  getDrawRect,
  RectCanvas,
  RectMarker,
  RectMarkers,
  RectNode,
  RectOverrides,
  RectStack,
  RectText,
} from 'rectnode';
import type { RectOverridesProps } from 'rectnode';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mouse } from '../../support/input.ts';
import { byName, frame, render, sleep } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';
import { gate, gatedScene } from './gated-scene.tsx';
import { expectAt, serverPage } from './helpers.tsx';

type Nodes = RectOverridesProps['nodes'];

const box = (name: string, props?: object) => (
  <RectNode name={name} anchor="top-left" width={20} height={10} {...props} />
);

const over = (nodes: Nodes, children: ReactNode) => (
  <RectOverrides nodes={nodes}>
    <RectCanvas name="hud">{children}</RectCanvas>
  </RectOverrides>
);

test('placement merges as in a condition, and queries see the result', () => {
  const nodes: Nodes = {
    shifted: { offset: [5, 0] },
    respelled: { anchoredPosition: [7, 8] },
    stretched: { anchor: 'stretch-top' },
    freed: { inset: undefined },
  };
  const { host } = render(
    over(
      nodes,
      <>
        {Object.keys(nodes).map((name) => (
          <span key={name}>{box(name, { inset: 30 })}</span>
        ))}
      </>,
    ),
  );
  expectAt('shifted', 35, 30, 20, 10);
  expectAt('respelled', 7, 8, 20, 10);
  expectAt('stretched', 30, 30, 740, 10);
  expectAt('freed', 0, 0, 20, 10);
  expect(getDrawRect(byName('stretched'), { width: 400, height: 300 }).width).toBe(340);
  expect(host.children).toHaveLength(1);
});

test('style merges, and children, handlers and when are replaced', async () => {
  const [own, given] = [vi.fn(), vi.fn()];
  const props = {
    style: { color: 'red', opacity: 0.5 },
    onPress: own,
    children: 'Buy',
    when: { landscape: { width: 99 } },
  };
  render(
    over(
      { buy: { style: { opacity: 1 }, onPress: given, children: 'Sold', when: { landscape: { height: 40 } } } },
      box('buy', props),
    ),
  );
  const { style, textContent } = byName('buy');
  expect([style.color, style.opacity, textContent]).toEqual(['red', '1', 'Sold']);
  expectAt('buy', 0, 0, 20, 40);
  await mouse.click([10, 10]);
  expect([own.mock.calls.length, given.mock.calls.length]).toEqual([0, 1]);
});

test("every kind of node takes its own props, a canvas's too", async () => {
  const nodes: Nodes = {
    hud: { uiScale: 2 },
    row: { direction: 'row', gap: 5 },
    label: { children: 'Go', maxFontSize: 12 },
    layer: { width: 100, height: 100, anchor: 'top-left' },
    pin: { at: () => [0.5, 0.5] },
  };
  render(
    over(
      nodes,
      <>
        <RectStack name="row" anchor="top-left">
          <RectNode width={10} height={10} />
          <RectNode name="second" width={10} height={10} />
        </RectStack>
        <RectText name="label" width={200} height={100} children="Wait" />
        <RectMarkers name="layer" children={<RectMarker name="pin" at={() => null} width={10} height={10} />} />
      </>,
    ),
  );
  await frame();
  expectAt('second', 30, 0, 20, 20);
  expectAt('pin', 90, 90, 20, 20);
  expect([byName('label').textContent, byName('label').style.fontSize]).toEqual(['Go', '12px']);
});

test('a path matches at any depth; the longer key wins, and then the outer provider', () => {
  const price = (id: string) => <RectNode name="Price" id={id} />;
  render(
    <RectOverrides nodes={{ Price: { title: 'outer', lang: 'outer' } }}>
      {over(
        {
          'Shop/Price': { title: 'in shop' },
          Price: { title: 'inner', lang: 'inner', dir: 'rtl' },
          'Row/Shop/Price': { title: 'wrong order' },
        },
        <>
          <RectNode name="Shop" children={<RectNode name="Row" children={price('deep')} />} />
          <RectNode name="Shopping" children={price('elsewhere')} />
        </>,
      )}
    </RectOverrides>,
  );
  const said = (id: string) => ['title', 'lang', 'dir'].map((name) => document.getElementById(id)!.getAttribute(name));
  expect([said('deep'), said('elsewhere')]).toEqual([
    ['in shop', 'outer', 'rtl'],
    ['outer', 'outer', 'rtl'],
  ]);
});

test('odd names are only names', () => {
  const names = ['HP/MP', 'MP', 'constructor'];
  render(
    over(
      { 'hud/HP/MP': { title: 'both' } },
      names.map((name) => <RectNode key={name} name={name} />),
    ),
  );
  expect(names.map((name) => byName(name).title)).toEqual(['both', '', '']);
});

test('a path follows an ancestor that is renamed', () => {
  const child = box('Price');
  const scene = (name: string) => over({ 'Shop/Price': { title: 'sale' } }, <RectNode name={name} children={child} />);
  const { rerender } = render(scene('Bag'));
  rerender(scene('Shop'));
  expect(byName('Price').title).toBe('sale');
});

test('it is right in server HTML', async () => {
  const page = await serverPage(over({ fire: { offset: [40, 0], when: { landscape: { height: 30 } } } }, box('fire')));
  expectAt('fire', 40, 0, 20, 30, page);
});

test.each([false, true])('a change renders only the nodes whose entry changed, before paint (strict: %s)', (strict) => {
  const rendered: string[] = [];
  const counted = (name: string) => <Profiler id={name} onRender={(id) => rendered.push(id)} children={box(name)} />;
  const Hud = memo(() => (
    <>
      {counted('one')}
      {counted('two')}
      {counted('three')}
    </>
  ));
  const scene = (nodes: Nodes) => <RectOverrides nodes={nodes} children={<Hud />} />;
  const { rerender } = render(scene({ one: { offset: [1, 0] }, two: { offset: [2, 0] } }), { strict });
  const change = (nodes: Nodes) => {
    rendered.length = 0;
    rerender(scene(nodes));
    return [...rendered];
  };
  expect(change({ one: { offset: [1, 0] }, two: { offset: [9, 0] } })).toEqual(['two']);
  expectAt('two', 9, 0, 20, 10);
  expect(change({ two: { offset: [9, 0] }, three: { hidden: true } })).toEqual(['one', 'three']);
  expectAt('one', 0, 0, 20, 10);
});

test('a part that hydrates after a change has the new entries', async () => {
  let setX!: (x: number) => void;
  function App({ children }: { children: ReactNode }) {
    const [x, set] = useState(0);
    setX = set;
    return <RectOverrides nodes={{ gated: { offset: [x, 0], children: `at ${x}` } }} children={children} />;
  }
  const [onServer, onClient] = [gate(), gate()];
  onServer.open();
  const { host } = render(null);
  const page = host.appendChild(document.createElement('div'));
  page.innerHTML = renderToString(<App children={gatedScene(onServer)} />);
  const root = hydrateRoot(page, <App children={gatedScene(onClient)} />);
  onTestFinished(() => root.unmount());
  await expect.poll(() => page.querySelector('style')).toBeNull();
  startTransition(() => setX(100));
  await frame();
  onClient.open();
  await expect.poll(() => byName('gated').textContent).toBe('at 100');
  expectAt('gated', 100, 0, 20, 20);
});

test('a transition that is still waiting changes nothing', async () => {
  const forever = new Promise(() => {});
  const Wait = () => {
    throw forever;
  };
  let tick!: () => void;
  let leave!: () => void;
  function Ticker() {
    const [count, setCount] = useState(0);
    tick = () => flushSync(() => setCount(count + 1));
    return box('clock', { children: count });
  }
  const ticker = <Ticker />;
  function App() {
    const [isLeaving, setIsLeaving] = useState(false);
    leave = () => startTransition(() => setIsLeaving(true));
    return (
      <Suspense>
        <RectOverrides nodes={isLeaving ? { clock: { offset: [50, 0] } } : {}} children={ticker} />
        {isLeaving && <Wait />}
      </Suspense>
    );
  }
  render(<App />);
  leave();
  await sleep(50);
  tick();
  expectAt('clock', 0, 0, 20, 10);
});

test('what it cannot use is named, and leaves the node’s own prop in force', () => {
  expectWarning(/"fire": its entry in RectOverrides is 5\. Use an object of props/, { times: 1 });
  expectWarning(/"jump": offset is \[NaN, 0\]/, { times: 1 });
  render(
    over(
      { fire: 5 as never, jump: { offset: [NaN, 0], height: 30 } },
      <>
        {box('fire')}
        {box('jump', { offset: [7, 0] })}
      </>,
    ),
  );
  expectAt('jump', 7, 0, 20, 30);
});
