import { Profiler, type ReactNode } from 'react';
import {
  getDrawRect,
  RectCanvas,
  RectEnvironment,
  RectNode,
  RectSafeArea,
  RectScroll,
  RectStack,
  useCanvas,
} from 'rectnode';
import type { RectCanvasProps, Sides } from 'rectnode';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { expectClose, expectRect } from '../../support/expect-close.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { setViewport } from '../../support/viewport.ts';
import { expectAt, rect, serverPage } from './helpers.tsx';

const INSETS = { top: 0, right: 47, bottom: 21, left: 47 };
const PHONE = { width: 844, height: 390, safeArea: INSETS };

async function setDeviceInsets(insets: Partial<Sides>) {
  await cdp().send('Emulation.setSafeAreaInsetsOverride', { insets });
  onTestFinished(async () => void (await cdp().send('Emulation.setSafeAreaInsetsOverride', { insets: {} })));
}

const safe = <RectSafeArea name="safe" />;

describe.each([
  [
    'an environment',
    (scene: ReactNode) => Promise.resolve(<RectEnvironment viewport={PHONE}>{scene}</RectEnvironment>),
  ],
  ['the device', (scene: ReactNode) => setDeviceInsets(INSETS).then(() => scene)],
])('insets from %s', (_, onPhone) => {
  async function show(scene: ReactNode) {
    await setViewport(844, 390);
    render(await onPhone(scene), PHONE);
  }

  test('keep a corner control clear of the notch', async () => {
    await show(
      <RectCanvas>
        <RectSafeArea>
          <RectNode name="fire" anchor="bottom-right" inset={16} width={44} height={44} />
        </RectSafeArea>
      </RectCanvas>,
    );
    expectAt('fire', 737, 309, 44, 44);
  });

  test.each<[RectCanvasProps, [number, number, number, number]]>([
    [{}, [47, 0, 750, 369]],
    [{ referenceSize: [1920, 1080] }, [47, 0, 750, 369]],
    [{ referenceSize: [400, 300], when: { 'width < 900': { referenceSize: [3000, 900] } } }, [47, 0, 750, 369]],
    [{ referenceSize: [400, 300], scaleMode: 'shrink' }, [47, 0, 750, 369]],
    [{ referenceSize: [400, 300], scaleMode: 'match' }, [47, 0, 750, 369]],
    [{ referenceSize: [400, 300], scaleMode: 'letterbox' }, [162, 0, 520, 369]],
    [{ referenceSize: [400, 195], scaleMode: 'letterbox' }, [47, 0, 750, 369]],
  ])('apply once under %j, live and with script off', async (canvas, expected) => {
    const scene = <RectCanvas {...canvas}>{safe}</RectCanvas>;
    await show(scene);
    expectAt('safe', ...expected);
    expectAt('safe', ...expected, await serverPage(await onPhone(scene), PHONE));
  });

  test('apply once when safe areas nest, on the chosen edges, live and with script off', async () => {
    const scene = (
      <RectCanvas>
        <RectSafeArea name="outer" edges={['left']}>
          {safe}
        </RectSafeArea>
      </RectCanvas>
    );
    await show(scene);
    for (const page of [document, await serverPage(await onPhone(scene), PHONE)]) {
      expectAt('outer', 47, 0, 797, 390, page);
      expectAt('safe', 47, 0, 750, 369, page);
    }
  });

  test('count only where they overlap the parent', async () => {
    await show(
      <RectCanvas>
        <RectNode anchor="top-left" inset={20} width={200} height={100}>
          {safe}
        </RectNode>
      </RectCanvas>,
    );
    expectAt('safe', 47, 20, 173, 100);
  });

  test('count only where they overlap the canvas', async () => {
    const seen = vi.fn();
    const Reader = () => void seen(useCanvas().safeArea);
    await show(
      <RectCanvas width={200} height={100} referenceSize={[100, 50]} style={{ marginLeft: 27 }}>
        {safe}
        <Reader />
      </RectCanvas>,
    );
    expectAt('safe', 47, 0, 180, 100);
    expectClose(seen.mock.lastCall, [{ top: 0, right: 0, bottom: 0, left: 10 }]);
  });

  test('pad a safe area that a stack places', async () => {
    await show(
      <RectCanvas>
        <RectStack anchor="stretch">
          <RectNode height={90} />
          {safe}
        </RectStack>
      </RectCanvas>,
    );
    await frame();
    expectAt('safe', 47, 90, 750, 279);
  });

  test('narrow a scroller inside', async () => {
    await show(
      <RectCanvas>
        <RectSafeArea inset={3}>
          <RectScroll name="list" />
        </RectSafeArea>
      </RectCanvas>,
    );
    expectAt('list', 50, 3, 744, 363);
  });
});

test('turning the device over moves the safe area, with no render', async () => {
  const onRender = vi.fn();
  await setDeviceInsets({ left: 47 });
  render(
    <Profiler id="all" onRender={onRender}>
      <RectCanvas>{safe}</RectCanvas>
    </Profiler>,
  );
  await frame();
  expectAt('safe', 47, 0, 753, 600);
  await setDeviceInsets({ right: 47 });
  await expect.poll(() => byName('safe').getBoundingClientRect().x).toBe(0);
  expectAt('safe', 0, 0, 753, 600);
  expect(onRender).toHaveBeenCalledTimes(1);
});

test("an environment's insets replace the device's, and can change", async () => {
  await setDeviceInsets({ top: 99 });
  const scene = (safeArea: number) => (
    <RectEnvironment viewport={{ width: 800, height: 600, safeArea }}>
      <RectCanvas>{safe}</RectCanvas>
    </RectEnvironment>
  );
  const { rerender } = render(scene(10));
  expectAt('safe', 10, 10, 780, 580);
  rerender(scene(0));
  expectAt('safe', 0, 0, 800, 600);
});

test('a query for another viewport uses the insets of that viewport', () => {
  render(<RectCanvas referenceSize={[422, 195]}>{safe}</RectCanvas>);
  expectRect(getDrawRect(byName('safe'), PHONE), rect(23.5, 0, 375, 184.5));
});
