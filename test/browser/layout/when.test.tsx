import { useLayoutEffect, useRef, type ReactNode } from 'react';
import {
  getChildAtPoint,
  getDrawRect,
  getTouchRect,
  RectCanvas,
  RectEnvironment,
  RectGrid,
  RectNode,
  RectSafeArea,
  RectScroll,
  RectStack,
  useCanvas,
  useParentRect,
} from 'rectnode';
import { createPortal } from 'react-dom';
import { renderToString } from 'react-dom/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mouse, touch } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { setViewport } from '../../support/viewport.ts';
import { expectWarning } from '../../support/warnings.ts';
import { at, createLog, tapOf } from '../touch/log.tsx';

function rectOf(element: string | Element): number[] {
  const { x, y, width, height } = (typeof element === 'string' ? byName(element) : element).getBoundingClientRect();
  return [x, y, width, height].map((length) => Math.round(length * 10) / 10 + 0);
}

const Sidebar = ({ children }: { children?: ReactNode }) => (
  <RectCanvas referenceSize={[1280, 720]} minScale={0.6} when={{ portrait: { referenceSize: [400, 800] } }}>
    <RectNode
      name="bar"
      anchor="stretch-left"
      width={240}
      when={{ portrait: { anchor: 'stretch-bottom', height: 80 }, 'width < 360': { hidden: true } }}
    >
      {children}
    </RectNode>
  </RectCanvas>
);

/** At scales of 0.625, 0.6 and 0.6 (the least, twice over), and 1.25. */
const SIDEBAR = [
  [800, 450, [0, 0, 150, 450]],
  [640, 360, [0, 0, 144, 360]],
  [360, 360, [0, 312, 360, 48]],
  [500, 1000, [0, 900, 500, 100]],
  [359, 600, [0, 0, 0, 0]],
] as const;

describe('when', () => {
  test('switches in the same task as a resize, and renders nothing', () => {
    let renders = 0;
    const Content = () => void renders++;
    const { resize } = render(<Sidebar children={<Content />} />);
    for (const [width, height, rect] of SIDEBAR) {
      void resize(width, height);
      expect(rectOf('bar')).toEqual(rect);
    }
    expect(renders).toBe(1);
  });

  test.each([
    ['in server HTML, with no script', "style-src 'nonce-abc'; style-src-attr 'unsafe-inline'", true],
    ['on the client', "default-src 'none'", false],
  ])('is right %s, under a strict content security policy', async (_, policy, isServer) => {
    const html = isServer ? renderToString(<RectEnvironment nonce="abc" children={<Sidebar />} />) : '';
    const srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><body>${html}`;
    const page = document.body.appendChild(Object.assign(document.createElement('iframe'), { srcdoc }));
    onTestFinished(() => page.remove());
    await new Promise((resolve) => (page.onload = resolve));
    if (!isServer) render(createPortal(<Sidebar />, page.contentDocument!.body));
    for (const [width, height, rect] of SIDEBAR) {
      Object.assign(page, { width, height });
      expect(rectOf(page.contentDocument!.querySelector('[data-rect-node]')!)).toEqual(rect);
    }
  });

  test('is followed by queries with a viewport, by readers and by a first layout effect', async () => {
    const seen: unknown[] = [];
    function Reader() {
      const ref = useRef<HTMLElement>(null);
      useLayoutEffect(() => void seen.push(ref.current!.parentElement!.offsetHeight), []);
      return <i ref={ref}>{`${useParentRect().height} ${useCanvas().scale} ${useCanvas().orientation}`}</i>;
    }
    const { host, resize } = render(<Sidebar children={<Reader />} />, { width: 500, height: 1000 });
    expect([seen, host.textContent]).toEqual([[80], '80 1.25 portrait']);
    expect(getDrawRect(byName('bar'), { width: 1280, height: 720 })).toEqual({ x: 0, y: 0, width: 240, height: 720 });
    await resize(800, 450);
    expect(host.textContent).toBe('720 0.625 landscape');
    expect(getDrawRect(byName('bar'), { width: 400, height: 800 })).toEqual({ x: 0, y: 720, width: 400, height: 80 });
  });

  test.each([undefined, 'contain'] as const)('lets a query find what is hidden only here, with fit %s', (fit) => {
    const press = { width: 96, height: 96, onPress() {} };
    const { host } = render(
      <RectCanvas>
        <RectNode name="under" {...press} />
        <RectNode name="fire" {...press} fit={fit} aspectRatio={1} when={{ portrait: { hidden: true } }} />
      </RectCanvas>,
      { width: 400, height: 600 },
    );
    expect(getChildAtPoint(host.firstElementChild!, [400, 300], { width: 800, height: 600 })).toBe(byName('fire'));
    expect(getChildAtPoint(host.firstElementChild!, [200, 300])).toBe(byName('under'));
  });

  test('is about the nearest canvas, and about the window outside any', async () => {
    const when = { 'width < 500': { width: 10 } } as const;
    render(
      <>
        <RectNode name="loose" {...at(0, 0, 20)} when={when} />
        <RectCanvas>
          <RectNode name="outer" {...at(0, 0, 20)} when={when}>
            {createPortal(<RectNode name="portal" {...at(0, 0, 20)} when={when} />, document.body)}
          </RectNode>
          <RectCanvas width={600} height={100}>
            <RectNode name="inner" {...at(0, 0, 20)} when={when} />
          </RectCanvas>
        </RectCanvas>
      </>,
      { width: 400 },
    );
    const widths = () => ['loose', 'portal', 'outer', 'inner'].map((name) => rectOf(name)[2]);
    expect(widths()).toEqual([20, 20, 10, 20]);
    await setViewport(499, 600);
    expect(widths()).toEqual([10, 10, 10, 20]);
  });

  test('works in a shadow root', () => {
    const root = render(null, { width: 500, height: 1000 }).host.attachShadow({ mode: 'open' });
    render(createPortal(<Sidebar />, root as unknown as Element));
    expect(rectOf(root.querySelector('[data-rect-node]')!)).toEqual([0, 900, 500, 100]);
  });

  test('lets later keys win, joins tests, and replaces a rival spelling', () => {
    const { resize } = render(
      <RectCanvas>
        <RectNode
          name="node"
          anchorMin={[0, 0]}
          anchorMax={[0, 0]}
          pivot="top-left"
          sizeDelta={[100, 50]}
          when={{
            'width < 700': { width: 70, height: 7 },
            'width >= 300 and height < 400': { width: 30, anchor: [0.5, 0] },
          }}
        />
      </RectCanvas>,
    );
    for (const [width, height, rect] of [
      [700, 400, [0, 0, 100, 50]],
      [699, 400, [0, 0, 70, 7]],
      [300, 399, [150, 0, 30, 7]],
      [299, 399, [0, 0, 70, 7]],
    ] as const) {
      void resize(width, height);
      expect(rectOf('node')).toEqual(rect);
    }
  });

  test("follows the primary pointer, or an environment's", () => {
    const scene = (pointer?: 'touch' | 'mouse') => (
      <RectEnvironment viewport={{ width: 800, height: 600, pointer }}>
        <RectCanvas>
          <RectNode name="stick" {...at(0, 0, 20)} when={{ touch: { width: 44 } }} />
        </RectCanvas>
      </RectEnvironment>
    );
    const { rerender } = render(scene('touch'));
    expect(rectOf('stick')[2]).toBe(44);
    expect(getDrawRect(byName('stick'), { width: 800, height: 600, pointer: 'mouse' }).width).toBe(20);
    rerender(scene('mouse'));
    expect(rectOf('stick')[2]).toBe(20);
    rerender(scene());
    expect(rectOf('stick')[2]).toBe(matchMedia('(pointer: coarse)').matches ? 44 : 20);
  });

  test('lays containers out as their props alone would', async () => {
    const scenes = (adapts: boolean, isPortrait: boolean) => {
      const choose = <Props extends object>(base: Props, portrait: Props) =>
        (adapts ? { ...base, when: { portrait } } : { ...base, ...(isPortrait && portrait) }) as object;
      return (
        <RectCanvas>
          <RectStack
            {...at(0, 0, 300, 200)}
            {...choose({ direction: 'row', gap: 4, padding: 2 }, { direction: 'column', gap: 10, padding: 0 })}
          >
            <RectNode width={40} height={30} />
            <RectNode grow={1} clip>
              a long line of words that must give way
            </RectNode>
            <RectScroll>
              <div style={{ width: 500, height: 500 }} />
            </RectScroll>
            <RectNode {...choose({ hidden: false }, { hidden: true })}>text</RectNode>
          </RectStack>
          <RectGrid
            anchor="bottom-left"
            cellSize={[30, 20]}
            {...choose(
              { columns: 3 as number | undefined, rows: undefined as number | undefined },
              { columns: undefined, rows: 3 },
            )}
          >
            {[1, 2, 3, 4].map((key) => (
              <RectNode key={key} />
            ))}
          </RectGrid>
          <RectScroll {...at(0, 210, 100, 60)} {...choose({ axis: 'x' }, { axis: 'y' })}>
            {[1, 2, 3].map((key) => (
              <RectNode key={key} width={60} height={40} />
            ))}
          </RectScroll>
          <RectSafeArea {...choose({ inset: 4 }, { inset: 9 })} />
          <RectNode anchor="stretch" aspectRatio={2} {...choose({ fit: undefined as unknown }, { fit: 'contain' })} />
          <RectNode
            as="button"
            clip
            anchor="top"
            width={80}
            {...choose({ height: 40 as unknown }, { height: undefined })}
          >
            x
          </RectNode>
        </RectCanvas>
      );
    };
    const adapted = render(scenes(true, false));
    const rectsIn = (host: Element) => [...host.querySelectorAll('[data-rect-node]')].map(rectOf);
    for (const [width, height] of [
      [400, 600],
      [600, 400],
    ] as const) {
      const twin = render(scenes(false, width < height), { width, height });
      await adapted.resize(width, height);
      expect(rectsIn(adapted.host)).toEqual(rectsIn(twin.host));
    }
  });

  test('changes hitSlop for real input and for queries', async () => {
    const log = createLog();
    const { host, resize } = render(
      <RectCanvas minTouchSize={0}>
        <RectNode
          {...at(100, 100, 20)}
          when={{ portrait: { hitSlop: 30 }, 'height < 300': { hidden: true } }}
          {...log.press('button')}
        />
      </RectCanvas>,
    );
    await mouse.click([80, 110]);
    await log.expect();
    expect(getTouchRect(byName('button'), { width: 400, height: 600 })).toEqual({
      x: 70,
      y: 70,
      width: 80,
      height: 80,
    });
    expect(getChildAtPoint(host.firstElementChild!, [80, 110], { width: 400, height: 600 })).toBe(byName('button'));
    expect(getChildAtPoint(host.firstElementChild!, [110, 110], { width: 400, height: 299 })).toBe(null);
    await resize(400, 600);
    await mouse.click([80, 110]);
    await log.expect(...tapOf('button'));
  });

  test('keeps focus, state and a held press through a flip, and when it comes and goes', async () => {
    const log = createLog();
    const scene = (adapts: boolean) => (
      <RectCanvas>
        <RectNode {...at(0, 0, 200)} when={adapts ? { portrait: { width: 300, aspectRatio: 1 } } : undefined}>
          <input defaultValue="" />
          <RectNode {...at(0, 50, 100)} when={{ portrait: { width: 120 } }} {...log.press('button')} />
        </RectNode>
      </RectCanvas>
    );
    const { host, resize, rerender } = render(scene(false));
    const input = host.querySelector('input')!;
    input.focus();
    rerender(scene(true));
    await touch.down([50, 100]);
    await resize(400, 600);
    expect(document.activeElement).toBe(input);
    await touch.up();
    await log.expect(...tapOf('button'));
  });

  test('warns of what it cannot use, and keeps the rest', () => {
    expectWarning(/"odd": when has the condition "potrait"\. Use portrait, landscape/, { times: 1 });
    expectWarning(/"odd": when\["landscape"\] has style, which a condition cannot change/, { times: 1 });
    expectWarning(/"odd": width is NaN\. Use a finite number/, { times: 1 });
    const when = { potrait: { width: 1 }, landscape: { style: {}, width: NaN, height: 9 } };
    render(
      <RectCanvas>
        <RectNode name="odd" {...at(0, 0, 20)} when={when as never} />
      </RectCanvas>,
    );
    expect(rectOf('odd')).toEqual([0, 0, 20, 9]);
  });
});

describe('the scale', () => {
  // Zooming a 1280 by 720 window to 200% makes it 640 by 360 CSS px, each of which is two of the screen's.
  test.each([
    [undefined, 1],
    [1, 2],
  ])('with a minScale of %s, zoom to 200%% draws text %d times as large', (minScale, growth) => {
    const { resize } = render(
      <RectCanvas referenceSize={[1280, 720]} minScale={minScale}>
        <RectNode name="text">Score</RectNode>
      </RectCanvas>,
      { width: 1280, height: 720 },
    );
    const before = rectOf('text')[2]!;
    void resize(640, 360);
    expect((2 * rectOf('text')[2]!) / before).toBeCloseTo(growth, 1);
  });

  test.each([
    [{ referenceSize: [320, 180], scaleStep: 1 }, 2],
    [{ referenceSize: [400, 300], scaleStep: 1 }, 2],
    [{ referenceSize: [1600, 1200], scaleStep: 1 }, 1],
    [{ referenceSize: [320, 180], scaleStep: 0.75, maxScale: 2, uiScale: 1.5 }, 3],
    [{ referenceSize: [1600, 1200], minScale: 0.75, scaleMode: 'letterbox' }, 0.75],
    [{ uiScale: 1.25 }, 1.25],
  ] as const)('of %j is %d, by CSS alone', async (scaling, scale) => {
    const Scale = () => useCanvas().scale;
    const { host } = render(
      <RectCanvas {...scaling}>
        <RectNode name="unit" {...at(0, 0, 100)}>
          <Scale />
        </RectNode>
      </RectCanvas>,
    );
    await frame();
    expect([rectOf('unit')[2], Number(host.textContent)]).toEqual([100 * scale, scale]);
    expect(byName('unit').parentElement!.style.transform).toContain('calc');
  });

  test('takes minScale where maxScale is below it, with a warning', () => {
    expectWarning(/maxScale is 1, but minScale is 2, and wins\. Swap them/, { times: 1 });
    render(
      <RectCanvas referenceSize={[800, 600]} minScale={2} maxScale={1}>
        <RectNode name="unit" {...at(0, 0, 100)} />
      </RectCanvas>,
    );
    expect(rectOf('unit')[2]).toBe(200);
  });
});

test('mirror flips placement and margins, stops at mirror={false}, and keeps state when it changes', async () => {
  const log = createLog();
  const scene = (mirror: boolean) => (
    <RectCanvas mirror={mirror} minTouchSize={0}>
      <RectNode {...at(10, 10, 20)} hitSlop={{ right: 30 }} {...log.press('button')} />
      <RectNode name="map" anchor="bottom-right" inset={{ right: 20 }} width={200} height={100} mirror={false}>
        <RectNode name="west" anchor="left" width={10} height={10} />
      </RectNode>
    </RectCanvas>
  );
  const { rerender } = render(scene(false));
  const west = byName('west');
  rerender(scene(true));
  expect([rectOf('button'), rectOf('map'), rectOf(west)]).toEqual([
    [770, 10, 20, 20],
    [20, 500, 200, 100],
    [20, 545, 10, 10],
  ]);
  await mouse.click([795, 20]);
  await mouse.click([745, 20]);
  await log.expect(...tapOf('button'));
});
