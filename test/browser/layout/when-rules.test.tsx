import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { RectCanvas, RectEnvironment, RectMarker, RectMarkers, RectNode, RectStack } from 'rectnode';
import { describe, expect, onTestFinished, test } from 'vitest';
import { byName, frame, render } from '../../support/render.tsx';
import { gate, gatedScene, narrow, NARROW } from './gated-scene.tsx';

const widthOf = (name: string) => byName(name).getBoundingClientRect().width;
const many = (item: (key: number) => ReactNode) => Array.from({ length: 1000 }, (_, key) => item(key));
const styleCount = (html: string) => html.split('<style').length - 1;
const containers = () =>
  [...document.querySelectorAll<HTMLElement>('[data-rect-canvas]')]
    .filter((canvas) => getComputedStyle(canvas).containerType === 'size')
    .map(({ dataset }) => dataset.rectCanvas);

function addHost(html: string) {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'position: absolute; left: 0; top: 0; width: 400px; height: 300px';
  // Unlike innerHTML, this runs the scripts that put streamed parts in their place.
  host.append(document.createRange().createContextualFragment(html));
  onTestFinished(() => host.remove());
  return host;
}

function hydrate(host: HTMLElement, scene: ReactNode) {
  const root = hydrateRoot(host, scene);
  onTestFinished(() => root.unmount());
}

describe('server HTML', () => {
  test('has one style element, however many nodes have conditions', () => {
    const nodes = many((key) => <RectNode key={key} when={NARROW} />);
    const children = many((key) => <RectNode key={key} height={10} />);
    const stack = <RectStack direction="row" when={{ portrait: { direction: 'column' } }} children={children} />;
    const scenes = [<RectCanvas children={nodes} />, <RectCanvas children={stack} />, stack];
    expect(scenes.map((scene) => styleCount(renderToString(scene)))).toEqual([1, 1, 1]);
  });

  test('is the same whatever was rendered before', () => {
    const plain = () => renderToString(<RectCanvas children={<RectNode onPress={() => {}} />} />);
    const first = plain();
    const others = (
      <RectCanvas>
        <RectMarkers children={<RectMarker at={() => null} onPress={() => {}} hitShape="ellipse" />} />
        <RectStack when={{ 'height < 123': { gap: 1 } }} />
      </RectCanvas>
    );
    renderToString(others);
    render(others);
    expect(plain()).toBe(first);
  });

  test("takes an environment's pointer only inside that environment", () => {
    const stick = (pointer: 'touch' | 'mouse') => (
      <RectEnvironment viewport={{ width: 400, height: 300, pointer }}>
        <RectCanvas children={<RectNode name={pointer} width={20} when={{ touch: { width: 44 } }} />} />
      </RectEnvironment>
    );
    addHost(
      renderToString(
        <>
          {stick('touch')}
          {stick('mouse')}
        </>,
      ),
    );
    expect([widthOf('touch'), widthOf('mouse')]).toEqual([44, 20]);
  });

  test('is right for a part that is streamed in late, and hydrates', async () => {
    // A streaming renderer and the client's cannot share a context, so the server is a worker.
    const server = new Worker(new URL('./stream-worker.ts', import.meta.url), { type: 'module' });
    onTestFinished(() => server.terminate());
    const html = await new Promise<string>((resolve) => (server.onmessage = ({ data }) => resolve(data)));
    expect(styleCount(html)).toBe(2);
    const host = addHost(html);
    const opened = gate();
    opened.open();
    await expect.poll(() => widthOf('gated')).toBe(10);
    hydrate(host, gatedScene(opened));
    await expect.poll(() => host.querySelector('style')).toBeNull();
    expect(widthOf('gated')).toBe(10);
  });

  test('stays right in a part that hydrates after its canvas', async () => {
    const [onServer, onClient] = [gate(), gate()];
    onServer.open();
    const host = addHost(renderToString(gatedScene(onServer)));
    const served = byName('gated');
    hydrate(host, gatedScene(onClient));
    await expect.poll(() => host.querySelector('style')).toBeNull();
    expect(widthOf('gated')).toBe(10);
    onClient.open();
    await expect.poll(() => host.querySelector('[data-rect-asked]')).not.toBeNull();
    expect([byName('gated'), widthOf('gated')]).toEqual([served, 10]);
  });
});

describe('a canvas is a size container', () => {
  const page = (asks: boolean) => (
    <>
      <RectCanvas name="other" children={<RectNode when={{ touch: { width: 1 } }} />} />
      <RectCanvas name="outer">
        <RectCanvas name="inner">{asks && narrow('node')}</RectCanvas>
      </RectCanvas>
    </>
  );

  test('only while a condition is about its size', () => {
    const { rerender } = render(page(true), { width: 400 });
    expect([containers(), widthOf('node')]).toEqual([['inner'], 10]);
    rerender(page(false));
    expect(containers()).toEqual([]);
  });

  test('in server HTML too', () => {
    addHost(renderToString(page(true)));
    expect([containers(), widthOf('node')]).toEqual([['inner'], 10]);
  });

  test('for a node that a portal puts in it', () => {
    render(<RectCanvas name="target" children={<RectNode name="slot" anchor="stretch" />} />, { width: 400 });
    render(createPortal(narrow('sent'), byName('slot')));
    expect([containers(), widthOf('sent')]).toEqual([['target'], 10]);
  });

  test('before the first layout effect inside it', () => {
    const seen: number[] = [];
    function Measurer() {
      const ref = useRef<HTMLElement>(null);
      useLayoutEffect(() => void seen.push(ref.current!.parentElement!.offsetWidth), []);
      return <i ref={ref} />;
    }
    render(<RectCanvas children={<RectNode width={20} when={NARROW} children={<Measurer />} />} />, { width: 400 });
    expect(seen).toEqual([10]);
  });
});

test('rules go with the last node that needs them', async () => {
  const ruleCount = () => document.adoptedStyleSheets.reduce((count, { cssRules }) => count + cssRules.length, 0);
  render(<RectCanvas />);
  const before = ruleCount();
  const scene = (px: number) => (
    <RectCanvas children={<RectNode name="node" width={20} when={{ [`width < ${px}`]: { width: 10 } }} />} />
  );
  const { rerender, unmount } = render(scene(700), { strict: true });
  for (let px = 701; px <= 1000; px++) rerender(scene(px));
  await frame();
  expect([ruleCount() - before, widthOf('node')]).toEqual([1, 10]);
  unmount();
  expect(ruleCount()).toBe(before);
});

test('a node outside any canvas keeps its state when its conditions come and go', () => {
  const scene = (adapts: boolean) => <RectNode when={adapts ? NARROW : undefined} children={<input />} />;
  const { host, rerender } = render(scene(false));
  const input = host.querySelector('input');
  rerender(scene(true));
  expect(host.querySelector('input')).toBe(input);
});
