import { createRef, Profiler, type ReactNode } from 'react';
import {
  getDrawRect,
  RectCanvas,
  RectEnvironment,
  RectMarker,
  RectMarkers,
  RectSafeArea,
  type MarkerPoint,
  type RectCanvasProps,
  type RectMarkerProps,
  type RectMarkersElement,
  type RectMarkersProps,
} from 'rectnode';
import { auditLayout } from 'rectnode/review';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { expectClose, expectRect } from '../../support/expect-close.ts';
import { keys, mouse } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';
import { countWork } from '../../support/work.ts';
import { addCss, atNextPaint, expectAt, rect, serverHost, serverPage, Words } from '../layout/helpers.tsx';
import { createLog } from '../touch/log.tsx';

const layer = createRef<RectMarkersElement>();
/** Where each marker is, by name. */
let points: Record<string, MarkerPoint | null> = {};

/** 80 by 40, and centred on its point. */
const Pin = ({ name, ...props }: Partial<RectMarkerProps> & { name: string }) => (
  <RectMarker name={name} at={() => points[name]} width={80} height={40} {...props} />
);

/** In px of the 800 by 600 host. */
const px = (x: number, y: number, depth?: number): MarkerPoint => [x / 800, y / 600, depth];

async function show(start: typeof points, markers: ReactNode, props: RectMarkersProps = {}, canvas?: RectCanvasProps) {
  points = start;
  const scene = (children: ReactNode) => (
    <RectCanvas {...canvas}>
      <RectMarkers ref={layer} {...props} children={children} />
    </RectCanvas>
  );
  const rendered = render(scene(markers), { strict: true });
  await frame();
  return { ...rendered, change: (next: ReactNode) => rendered.rerender(scene(next)) };
}

function move(next: typeof points): void {
  Object.assign(points, next);
  layer.current!.update();
}

const shown = (root: Document = document): string =>
  [...root.querySelectorAll<HTMLElement>('[data-rect-marker]')]
    .filter((marker) => marker.checkVisibility({ visibilityProperty: true }))
    .map((marker) => marker.dataset.rectNode)
    .join(' ');

const angleOf = (name: string): string => getComputedStyle(byName(name)).getPropertyValue('--rect-angle');

describe('placement', () => {
  test('a marker is at its point before its first paint, and moves in the very call of update', async () => {
    points = { a: [0.25, 0.5] };
    render(<RectMarkers ref={layer} name="layer" children={<Pin name="a" />} />);
    await atNextPaint(() => expectAt('a', 160, 280, 80, 40));
    expect(layer.current).toBe(byName('layer'));
    move({ a: [0.5, 0.1] });
    expectAt('a', 360, 40, 80, 40);
    expectRect(getDrawRect(byName('a')), rect(360, 40, 80, 40));
  });

  test.each<[string, Partial<RectMarkerProps>, [number, number, number, number]]>([
    ['pivot and offset', { pivot: 'bottom', offset: [5, -10] }, [365, 250, 80, 40]],
    ['its content', { width: undefined, height: undefined, children: <Words count={3} /> }, [325, 290, 150, 20]],
    ['a share of the layer', { width: '50%' }, [200, 280, 400, 40]],
    ['rotation and scale', { rotation: 90, scale: 2, pivot: 'left' }, [360, 300, 80, 160]],
    ['its own CSS', { style: { scale: '2', transform: 'translateX(5px)' } }, [330, 260, 160, 80]],
  ])('it keeps %s', async (_, props, expected) => {
    await show({ a: [0.5, 0.5] }, <Pin name="a" {...props} />);
    expectAt('a', ...expected);
  });

  test('it follows a scaled canvas through a resize, with no call of update', async () => {
    const { host } = await show({ a: [0.25, 0.5] }, <Pin name="a" />, {}, { referenceSize: [400, 300] });
    expectAt('a', 120, 260, 160, 80);
    Object.assign(host.style, { width: '600px', height: '300px' });
    await atNextPaint(() => expectAt('a', 110, 130, 80, 40));
  });

  test('a mirror moves the layer, and flips neither the point nor the pivot', async () => {
    const pin = <Pin name="a" pivot="top-left" offset={[10, 0]} edge="clamp" />;
    await show({ a: [0.25, 0.5] }, pin, { anchor: 'stretch-left', width: 400 }, { mirror: true });
    expectAt('a', 510, 300, 80, 40);
    move({ a: [3, 0.5] });
    expectAt('a', 720, 300, 80, 40);
    expect(angleOf('a')).toBe('0deg');
  });

  test('a clamped marker follows its own when', async () => {
    const pin = <Pin name="a" edge="clamp" when={{ portrait: { pivot: 'left' } }} />;
    const { resize } = await show({ a: [3, 0.5] }, pin);
    await resize(400, 600);
    expectAt('a', 320, 280, 80, 40);
  });

  test('a render with another point, or another marker, needs no call of update', async () => {
    const { change } = await show({ b: px(100, 100) }, <Pin name="a" at={() => px(400, 300)} />);
    change([<Pin key="a" name="a" at={() => px(200, 300)} />, <Pin key="b" name="b" />]);
    await atNextPaint(() => [expectAt('a', 160, 280, 80, 40), expectAt('b', 60, 80, 80, 40)]);
    change([<Pin key="a" name="a" as={'p' as 'div'} at={() => px(400, 300)} />]);
    await atNextPaint(() => expectAt('a', 360, 280, 80, 40));
  });

  test('the nearer is on top, then the later, and none rises over what follows the layer', async () => {
    const pins = ['a', 'b', 'c'].map((name) => <Pin key={name} name={name} touch="solid" />);
    const { host } = await show({ a: px(400, 300, 2), b: px(400, 300, 1), c: px(400, 300, 3) }, pins);
    const stack = () => document.elementsFromPoint(400, 300).flatMap((at) => at.getAttribute('data-rect-node') ?? []);
    expect(stack()).toEqual(['b', 'a', 'c']);
    move({ a: px(400, 300, 0.5), c: px(400, 300, 1) });
    expect(stack()).toEqual(['a', 'c', 'b']);
    const cover = layer.current!.parentElement!.appendChild(document.createElement('div'));
    cover.style.cssText = 'position: absolute; inset: 0';
    expect(document.elementFromPoint(400, 300)).toBe(cover);
    expect([host.scrollWidth, host.scrollHeight]).toEqual([800, 600]);
  });
});

describe('at the edge', () => {
  test('a marker is hidden for null, behind the camera, and once wholly outside', async () => {
    await show({ a: null }, <Pin name="a" />);
    const cases = [null, px(400, 300), px(400, 300, -1), px(-39, 300), px(-41, 300), px(400, 619), px(400, 621)];
    expect(cases.map((a) => (move({ a }), shown()))).toEqual(['', 'a', '', 'a', '', 'a', '']);
  });

  test.each<[string, MarkerPoint, [number, number], number]>([
    ['to the right', px(2000, 300), [760, 300], 0],
    ['above', px(400, -50), [400, 20], -90],
    ['below and to the left', px(-160, 860), [120, 580], 135],
    ['partly over the edge', px(780, 300), [760, 300], 0],
    ['behind and a little to the left', px(390, 300, -5), [40, 300], 180],
    ['dead astern', px(400, 300, -5), [400, 580], 90],
  ])('one that is %s is clamped along the line from the centre', async (_, point, [x, y], angle) => {
    await show({ a: point }, <Pin name="a" edge="clamp" />);
    expectAt('a', x - 40, y - 20, 80, 40);
    expect([byName('a').hasAttribute('data-clamped'), angleOf('a')]).toEqual([true, `${angle}deg`]);
    move({ a: px(760, 20) });
    expectAt('a', 720, 0, 80, 40);
    expect([byName('a').hasAttribute('data-clamped'), angleOf('a')]).toEqual([false, '']);
  });

  test('clamping counts its pivot, offset, border and scale, and a change of them', async () => {
    const pin = (scale: number) => (
      <Pin name="a" edge="clamp" pivot="bottom" offset={[0, -10]} scale={scale} style={{ border: '3px solid' }} />
    );
    const { change } = await show({ a: px(400, -500) }, pin(1));
    expectAt('a', 360, 0, 80, 40);
    change(pin(2));
    await atNextPaint(() => expectAt('a', 320, 0, 160, 80));
  });

  test('a clamped marker keeps out of the notch', async () => {
    points = { a: [-3, 0.5] };
    render(
      <RectEnvironment viewport={{ width: 800, height: 600, safeArea: { left: 47 } }}>
        <RectCanvas>
          <RectSafeArea>
            <RectMarkers children={<Pin name="a" edge="clamp" />} />
          </RectSafeArea>
        </RectCanvas>
      </RectEnvironment>,
    );
    await atNextPaint(() => expectAt('a', 47, 280, 80, 40));
  });

  test('a marker that mounts in a hidden layer is clamped by its real box once that shows', async () => {
    await show({ a: px(900, 300) }, <Pin name="a" edge="clamp" />, { hidden: true });
    layer.current!.hidden = false;
    await atNextPaint(() => expectAt('a', 720, 280, 80, 40));
  });

  test('a style of visibility: visible does not show a marker that has no place', async () => {
    await show({ a: null }, <Pin name="a" style={{ visibility: 'visible' }} />);
    expect(shown()).toBe('');
    move({ a: px(100, 100) });
    expect(shown()).toBe('a');
  });

  test('a layer with clip cuts off what spills over its edge', async () => {
    const pin = <Pin name="a" touch="solid" />;
    await show({ a: [1, 0.5] }, pin, { anchor: 'top-left', width: 400, height: 300, clip: true });
    expect([390, 410].map((x) => document.elementFromPoint(x, 150) === byName('a'))).toEqual([true, false]);
  });

  test('a style that shrinks a clamped marker does not set it free again', async () => {
    addCss('.plate { width: 200px } .plate[data-clamped] { width: 20px }');
    const { resize } = await show(
      { a: px(400, 300) },
      <Pin name="a" edge="clamp" width={undefined} className="plate" />,
    );
    move({ a: px(750, 300) });
    for (let frames = 0; frames < 4; frames++) {
      await atNextPaint(() => expectAt('a', 740, 280, 20, 40));
      layer.current!.update();
    }
    move({ a: [0.8, 0.5] });
    await atNextPaint(() => expectAt('a', 540, 280, 200, 40));
    await resize(400, 600);
    await atNextPaint(() => expectAt('a', 310, 280, 20, 40));
  });
});

describe('declutter', () => {
  const pins = (order = 'abc', props: Record<string, Partial<RectMarkerProps>> = {}) =>
    [...order].map((name) => <Pin key={name} name={name} {...props[name]} />);

  test('priority wins, then the nearer, then the earlier', async () => {
    const { change } = await show({ a: px(400, 300), b: px(410, 300), c: px(420, 300) }, pins(), { declutter: true });
    expect(shown()).toBe('a');
    change(pins('cab'));
    expect(await atNextPaint(shown)).toBe('c');
    move({ a: px(400, 300, 9), b: px(410, 300, 5), c: px(420, 300, 7) });
    expect(shown()).toBe('b');
    change(pins('cab', { a: { priority: 1 } }));
    expect(await atNextPaint(shown)).toBe('a');
    change(pins('c'));
    expect(await atNextPaint(shown)).toBe('c');
  });

  test('a hidden marker hides no other, and those that only touch both show', async () => {
    await show({ a: px(100, 300), b: px(140, 300), c: px(180, 300) }, pins(), { declutter: true });
    expect(shown()).toBe('a c');
    move({ a: null });
    expect(shown()).toBe('b');
  });

  test.each<[string, Partial<RectMarkerProps>]>([
    ['hidden', { hidden: true }],
    ['when', { when: { landscape: { hidden: true } } }],
    ['display', { style: { display: 'none' } }],
  ])('one that is not displayed (%s) hides no other, until it is', async (_, hide) => {
    const { change } = await show({ a: px(400, 300), b: px(400, 300) }, pins('ab', { a: hide }), { declutter: true });
    expect(shown()).toBe('b');
    change(pins('ab'));
    expect(await atNextPaint(shown)).toBe('a');
    change(pins('ab', { a: hide }));
    expect(await atNextPaint(shown)).toBe('b');
  });

  test('a tremor of a px, or in depth, changes nothing', async () => {
    await show({ a: px(100, 300, 10), b: px(179.5, 300, 10.001) }, pins('ab'), { declutter: true });
    for (const step of [1, -1, 1, -1]) {
      move({ b: px(179.5 + step, 300, 10 + step / 1000) });
      expect(shown()).toBe('a');
    }
    move({ b: px(184, 300, 10) });
    expect(shown()).toBe('a b');
  });

  test('a marker that grows crowds its neighbour out before paint', async () => {
    await show({ a: px(100, 300), b: px(200, 300) }, pins('ab', { a: { width: undefined } }), { declutter: true });
    expect(shown()).toBe('a b');
    byName('a').style.padding = '0 70px';
    expect(await atNextPaint(shown)).toBe('a');
  });

  test('a hidden marker takes no click and no focus, and the focused one stays until it is left', async () => {
    const log = createLog();
    const props = Object.fromEntries([...'abc'].map((name) => [name, { onPress: log.note(name) }]));
    await show({ a: px(100, 300), b: px(160, 300), c: px(600, 300) }, pins('abc', props), { declutter: true });
    await mouse.click([190, 300]);
    await log.expect();
    byName('a').focus();
    await keys.press('Tab');
    expect(document.activeElement).toBe(byName('c'));
    move({ c: px(90, 300) });
    expect(shown()).toBe('a c');
    await keys.press('Shift+Tab');
    expect(await atNextPaint(shown)).toBe('a');
  });

  test('those at the edge slide along it until they are 3 px apart, and keep their order', async () => {
    const clamp = { edge: 'clamp' } as const;
    const start = { a: px(1120, 300), b: px(1120, 320), c: px(1120, 280) };
    await show(start, pins('abc', { a: clamp, b: clamp, c: clamp }), { declutter: true });
    expectAt('a', 720, 280, 80, 40);
    expectAt('b', 720, 323, 80, 40);
    expectAt('c', 720, 237, 80, 40);
    move({ a: null, c: null });
    expectAt('b', 720, 290, 80, 40);
  });

  test('one at the edge is hidden when there is no room within half of it', async () => {
    const props = { a: { height: 590 }, b: { edge: 'clamp' } } as const;
    await show({ a: px(760, 300), b: px(1120, 300) }, pins('ab', props), { declutter: true });
    expect(shown()).toBe('a');
  });

  test.each([1, 2])('they keep clear of what is avoided, as it comes, grows and goes, at scale %i', async (scale) => {
    const panel = createRef<HTMLDivElement>();
    const scene = (hasPanel: boolean) => (
      <RectCanvas referenceSize={[800 / scale, 600 / scale]}>
        <RectMarkers ref={layer} declutter avoid={[panel]}>
          {pins('abc', { c: { edge: 'clamp' } })}
        </RectMarkers>
        {hasPanel && <div ref={panel} style={{ position: 'absolute', width: 200 / scale, height: 200 / scale }} />}
      </RectCanvas>
    );
    points = { a: px(150, 100), b: px(500, 100), c: px(-400, 0) };
    const { rerender } = render(scene(false), { strict: true });
    expect(await atNextPaint(shown)).toBe('a b c');
    rerender(scene(true));
    expect(await atNextPaint(shown)).toBe('b c');
    expectAt('c', 0, 203, 80 * scale, 40 * scale);
    expect((await countWork(() => layer.current!.update())).reads).toBe(0);
    panel.current!.style.width = '100%';
    expect(await atNextPaint(shown)).toBe('c');
    rerender(scene(false));
    expect(await atNextPaint(shown)).toBe('a b c');
  });

  test('one at the edge steps inward, past a bar that runs the length of it', async () => {
    const bar = document.body.appendChild(document.createElement('div'));
    bar.style.cssText = 'position: absolute; left: 0; top: 550px; width: 800px; height: 50px';
    onTestFinished(() => bar.remove());
    await show({ a: px(400, 900) }, pins('a', { a: { edge: 'clamp' } }), { declutter: true, avoid: [bar] });
    expectAt('a', 360, 507, 80, 40);
  });

  test('avoid without declutter warns', async () => {
    expectWarning(/avoid does nothing without declutter/);
    await show({ a: px(100, 100) }, pins('a'), { avoid: [document.body] });
    expect(shown()).toBe('a');
  });
});

describe('work', () => {
  test('an update calls each at once, renders nothing, and reads nothing', async () => {
    let time = 0;
    const at = vi.fn((index: number): MarkerPoint => [((index * 7 + time) % 120) / 100, (index % 50) / 50, index]);
    const onRender = vi.fn();
    const markers = Array.from({ length: 200 }, (_, index) => (
      <RectMarker key={index} at={() => at(index)} edge={index % 2 ? 'clamp' : 'hide'} children="Unit" />
    ));
    await show({}, <Profiler id="markers" onRender={onRender} children={markers} />, { declutter: true });
    at.mockClear();
    onRender.mockClear();
    const work = await countWork(() => {
      for (time = 1; time <= 10; time++) layer.current!.update();
    });
    expect([at.mock.calls.length, onRender.mock.calls.length, work.reads]).toEqual([2000, 0, 0]);
    // Only the frame's own, since a new z-index or a first transform may ask for one.
    expect(work.layouts).toBeLessThanOrEqual(1);
  });

  test('an idle layer is idle, and a live one follows every frame until it goes', async () => {
    const at = vi.fn(() => points.a);
    const idle = await show({ a: px(100, 100) }, <Pin name="a" at={at} />);
    at.mockClear();
    expect([await countWork(frame), at.mock.calls.length]).toEqual([{ layouts: 0, reads: 0 }, 0]);
    idle.unmount();

    const live = await show(points, <Pin name="a" at={at} />, { live: true });
    points.a = px(300, 100);
    await atNextPaint(() => expectAt('a', 260, 80, 80, 40));
    live.unmount();
    at.mockClear();
    await frame();
    expect(at).not.toHaveBeenCalled();
  });

  test('500 markers mount in a few layouts', async () => {
    const markers = Array.from({ length: 500 }, (_, key) => <Pin key={key} name="a" edge="clamp" />);
    expect((await countWork(() => show({ a: px(900, 100) }, markers))).layouts).toBeLessThan(6);
  });
});

describe('bad input', () => {
  test.each<[string, () => unknown, RegExp]>([
    ['nan', () => [NaN, 0.5], /"nan": at gave \[NaN, 0\.5\], so the marker is hidden\. Give at a function/],
    ['deep', () => [0.5, 0.5, NaN], /"deep": at gave/],
    ['object', () => ({ x: 0.5, y: 0.5 }), /"object": at gave \{x: 0\.5/],
    ['throws', () => JSON.parse(`${Math.random()}?`), /"throws": at threw "SyntaxError/],
    ['list', [0.5, 0.5] as never, /"list": at is \[0\.5, 0\.5\], so the marker is hidden\. Give at a function/],
  ])('an at that is bad (%s) hides that marker alone, and warns once', async (name, at, message) => {
    expectWarning(message, { times: 1 });
    await show({ b: px(100, 100) }, [<Pin key="a" name={name} at={at as never} />, <Pin key="b" name="b" />]);
    move({ b: px(200, 100) });
    expect(shown()).toBe('b');
    expectAt('b', 160, 80, 80, 40);
  });

  test('a marker with no layer, an anchor, or a bad edge or priority says so', async () => {
    expectWarning(/"lost": this RectMarker has no layer.*Put it in a RectMarkers/, { times: 1 });
    expectWarning(/"a": a marker is placed by at/, { times: 1 });
    expectWarning(/"a": edge is "wrap"\. Use hide, clamp/, { times: 1 });
    expectWarning(/"a": priority is NaN/, { times: 1 });
    render(<Pin name="lost" />);
    await show({ a: px(100, 100) }, <Pin name="a" anchor={'top' as never} edge={'wrap' as never} priority={NaN} />);
    expect(shown()).toBe('a');
    expectAt('a', 60, 80, 80, 40);
  });
});

test('server HTML shows no marker and calls no at, and hydration places them', async () => {
  const at = vi.fn(() => px(200, 100));
  const scene = <RectCanvas children={<RectMarkers children={<Pin name="a" at={at} />} />} />;
  expect(shown(await serverPage(scene))).toBe('');
  expect(at).not.toHaveBeenCalled();
  await serverHost(scene)();
  expect(shown()).toBe('a');
  expectClose(byName('a').getBoundingClientRect().x, 160);
});

test('the audit takes markers as meant', async () => {
  const pins = [...'abc'].map((name) => <Pin key={name} name={name} onPress={() => {}} children="Unit" />);
  const { host } = await show({ a: px(790, 590), b: px(780, 590), c: null }, pins);
  expect(await auditLayout(host, { widths: [320, 1200], heights: [600] })).toEqual([]);
});
