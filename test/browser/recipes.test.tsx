/** Each recipe of docs/recipes.md, from the page's own code, on a canvas at half scale: as it is, and mirrored. */
import { createRef, Profiler, type ComponentType, type ReactNode } from 'react';
import { RectCanvas, RectEnvironment, RectNode, type Rect } from 'rectnode';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import manual from '../../docs/recipes.md?raw';
import { expectClose, expectRect } from '../support/expect-close.ts';
import { atPaint, grown, rectOf } from '../support/followers.ts';
import { centerOf, keys, mouse, touch, type Point } from '../support/input.ts';
import { byName, frame, render } from '../support/render.tsx';

const RECIPES = [...manual.matchAll(/^```tsx\n\/\/ (\w+)\.tsx\n([^]*?)^```/gm)].map(({ 1: name, 2: code, index }) => ({
  name: name!,
  length: code!.split('\n').length,
  path: `/docs/recipes.md.${manual.slice(0, index).split('\n').length}.tsx`,
}));

async function recipe(name: string): Promise<ComponentType<Record<string, unknown>>> {
  return (await import(/* @vite-ignore */ RECIPES.find((each) => each.name === name)!.path))[name];
}

test('no recipe is over 30 lines', () => {
  expect(RECIPES).toHaveLength(manual.match(/^```tsx/gm)!.length);
  expect(RECIPES.filter(({ length }) => length > 30)).toEqual([]);
});

const SCALE = 0.5;
const find = (name: string) => document.querySelector(`[data-rect-node=${name}]`);
const plus = ([x, y]: Point, dx: number, dy: number): Point => [x + dx, y + dy];
const flat = (colour: string) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="${colour}"/></svg>`)}`;

/** How much red is drawn at each point of the window. */
async function redAt(...points: Point[]): Promise<number[]> {
  const shot = await page.screenshot({ element: find('backdrop')!, save: false });
  const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${shot}`)).blob());
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0);
  return points.map(([x, y]) => context.getImageData(x, y, 1, 1).data[0]!);
}

describe.each([false, true])('with mirror %s', (mirror) => {
  async function show(scene: ReactNode) {
    const wrap = (children: ReactNode) => (
      <RectCanvas referenceSize={[1200, 1200]} mirror={mirror} children={children} />
    );
    const rendered = render(wrap(scene), { strict: true });
    await frame();
    return { ...rendered, update: (next: ReactNode) => rendered.rerender(wrap(next)) };
  }
  /** Where a point or a rect of the unmirrored screen is. */
  const point = (x: number, y: number): Point => [mirror ? 800 - x : x, y];
  const rect = (x: number, y: number, width: number, height: number): Rect => ({
    x: mirror ? 800 - x - width : x,
    y,
    width,
    height,
  });

  test('the fixed stick leans towards the thumb, no further than its rim', async () => {
    const [Stick, steer] = [await recipe('Stick'), vi.fn()];
    await show(<Stick steer={steer} />);
    const centre = point(64, 536);
    await touch.down(plus(centre, 20, 0));
    expectClose(steer.mock.lastCall, [[0.5, 0]], { tolerance: 0.01 });
    await touch.move(plus(centre, -60, -80), { steps: 3 });
    expectClose(steer.mock.lastCall, [[-0.6, -0.8]], { tolerance: 0.01 });
    expectClose(centerOf(byName('knob')), plus(centre, -24, -32));
    await touch.up();
    expect(steer.mock.lastCall).toEqual([[0, 0]]);
    expectClose(centerOf(byName('knob')), centre);
  });

  test('the floating stick comes to the thumb, and ignores a second finger', async () => {
    const [FloatingStick, steer] = [await recipe('FloatingStick'), vi.fn()];
    await show(<FloatingStick steer={steer} />);
    const centre = point(200, 300);
    await touch.down(centre);
    await touch.move(plus(centre, 0, 30), { steps: 2 });
    await touch.drag(point(100, 100), point(150, 100), { id: 1, steps: 2 });
    expectClose(steer.mock.lastCall, [[0, 0.75]], { tolerance: 0.01 });
    await touch.move(plus(centre, 100, 0), { steps: 2 });
    expectClose(steer.mock.lastCall, [[1, 0]], { tolerance: 0.01 });
    expectClose([centerOf(byName('stick')), centerOf(byName('knob'))], [centre, plus(centre, 40, 0)]);
    await touch.up();
    expect([steer.mock.lastCall, find('stick')]).toEqual([[[0, 0]], null]);
  });

  test('the bar and the cooldown are drawn as the game has them, with no render', async () => {
    const [Vitals, onRender] = [await recipe('Vitals'), vi.fn()];
    const game = { health: 1, charge: 1 };
    const cast = () => Object.assign(game, { health: 0.25, charge: 0.5 });
    await show(
      <>
        <RectNode name="backdrop" anchor="stretch" style={{ background: 'black' }} />
        <Profiler id="" onRender={onRender}>
          <Vitals read={() => game} cast={cast} bar={flat('red')} icon={flat('red')} />
        </Profiler>
      </>,
    );
    const icon = point(764, 564);
    const { x } = rect(12, 12, 160, 16);
    const probes: Point[] = [[x + 35, 20], [x + 45, 20], plus(icon, 12, 0), plus(icon, -12, 0)];
    await expect.poll(() => redAt(...probes), { timeout: 10_000 }).toEqual([255, 255, 255, 255]);
    onRender.mockClear();
    await mouse.click(icon);
    await frame();
    expect(await redAt(...probes)).toEqual([255, 0, 255, 0x55]);
    expect(onRender).not.toHaveBeenCalled();
  });

  test('arrows walk a long list past the rows that were mounted, and the wheel reaches its end', async () => {
    const [LongList, choose] = [await recipe('LongList'), vi.fn()];
    await show(<LongList items={Array.from({ length: 2000 }, (_, index) => `Item ${index}`)} choose={choose} />);
    const list = rect(12, 12, 180, 576);
    await mouse.click(point(100, 12 + 28 * 18.5));
    for (let count = 0; count < 12; count++) await keys.press('ArrowDown');
    await keys.press('Enter');
    expect(choose.mock.calls).toEqual([[18], [30]]);
    expectClose(document.activeElement!.getBoundingClientRect().bottom, list.y + list.height, { tolerance: 1 });

    await mouse.wheel(point(100, 300), [0, 1e6]);
    await expect.poll(() => byName('list').textContent).toContain('Item 1999');
    await frame();
    await mouse.click(point(100, list.y + list.height - 14));
    expect(choose.mock.lastCall).toEqual([1999]);
    expect(document.querySelectorAll('button').length).toBeLessThan(35);
  });

  test('a panel comes in, crosses to another anchor, and leaves', async () => {
    const Panel = await recipe('Panel');
    const press = vi.fn();
    const panel = (place: string) => <Panel place={place} children={<button onClick={press}>Buy</button>} />;
    const { update, host } = await show(panel('away'));
    let from = 800;
    for (const [place, x] of [
      ['side', 588],
      ['middle', 300],
      ['away', 800],
    ] as const) {
      update(panel(place));
      const transitions = byName('panel').getAnimations();
      for (const transition of transitions) transition.currentTime = 150;
      // CSS's `ease` has come this far at half time.
      expectRect(rectOf('panel'), rect(from + (x - from) * 0.8024, 225, 200, 150), { label: `halfway to ${place}` });
      expect(getComputedStyle(byName('panel')).visibility).toBe('visible');
      for (const transition of transitions) transition.finish();
      expectRect(rectOf('panel'), rect(x, 225, 200, 150));
      if (place === 'middle') await mouse.click(centerOf(host.querySelector('button')!));
      from = x;
    }
    expect(press).toHaveBeenCalledOnce();
    expect(getComputedStyle(host.querySelector('button')!).visibility).toBe('hidden');
    expect(document.documentElement.scrollWidth).toBe(800);
  });

  test('a notice slides in, and is unmounted once it has left', async () => {
    const Notice = await recipe('Notice');
    const { update } = await show(<Notice text={null} />);
    update(<Notice text="Saved" />);
    expect(rectOf('notice').top).toBeLessThan(12);
    await expect.poll(() => Math.round(rectOf('notice').top), { timeout: 4000 }).toBe(12);
    expectClose(centerOf(byName('notice'))[0], 400);
    update(<Notice text={null} />);
    expect(find('notice')).not.toBeNull();
    await expect.poll(() => find('notice'), { timeout: 4000 }).toBeNull();
  });

  test('a coin flies from the tap to the counter, wherever that has gone, and is counted', async () => {
    const Purse = await recipe('Purse');
    const { resize } = await show(<Purse />);
    const flights: Animation[] = [];
    const observer = new MutationObserver(() => {
      for (const flight of document.getAnimations())
        if (!flights.includes(flight)) flights.push((flight.pause(), flight));
    });
    observer.observe(document.body, { childList: true, subtree: true });
    onTestFinished(() => observer.disconnect());
    await mouse.click([200, 400]);
    await mouse.click([500, 300]);
    const coins = () => [...document.querySelectorAll('[data-rect-node=coin]')].map(centerOf);
    expectClose(coins(), [
      [200, 400],
      [500, 300],
    ]);
    await resize(700, 600);
    for (const flight of flights) flight.currentTime = 599.99;
    const counter: Point = [mirror ? 32 : 668, 22];
    expectClose(coins(), [counter, counter]);
    for (const flight of flights) flight.finish();
    await expect.poll(() => byName('gold').textContent).toBe('2');
    expect(coins()).toEqual([]);
  });

  test('the tutorial rings each control in turn, and leaves it usable', async () => {
    const [Tutorial, buy] = [await recipe('Tutorial'), vi.fn()];
    const [shop, jump] = [createRef<HTMLDivElement>(), createRef<HTMLDivElement>()];
    await show(
      <>
        <RectNode ref={shop} anchor="top-right" inset={24} width={120} height={100} onPress={buy} />
        <RectNode ref={jump} anchor="bottom-left" inset={24} width={100} height={100} />
        <Tutorial
          steps={[
            { target: shop, text: 'Spend your gold here, on anything' },
            { target: jump, text: 'Jump' },
          ]}
        />
      </>,
    );
    expectRect(rectOf('ring'), grown(rect(728, 12, 60, 50), 8 * SCALE));
    expectClose([rectOf('card').top, mirror ? rectOf('card').left : 800 - rectOf('card').right], [72, 0]);
    await keys.press('Enter');
    expectRect(await atPaint(() => rectOf('ring')), grown(rect(12, 538, 50, 50), 8 * SCALE));
    expectClose(rectOf('card').bottom, 528);
    await touch.tap(point(758, 37));
    await expect.poll(() => buy).toHaveBeenCalledOnce();
    await mouse.click(centerOf(document.querySelector('button')!));
    expect(find('ring')).toBeNull();
  });

  test("the tutorial's card keeps clear of a notch", async () => {
    const [Tutorial, shop] = [await recipe('Tutorial'), createRef<HTMLDivElement>()];
    render(
      <RectEnvironment viewport={{ width: 800, height: 600, safeArea: { x: 40 } }}>
        <RectCanvas referenceSize={[1200, 1200]} mirror={mirror}>
          <RectNode ref={shop} anchor="top-right" inset={{ x: 90 }} width={60} height={60} />
          <Tutorial steps={[{ target: shop, text: 'Spend your gold here, on anything' }]} />
        </RectCanvas>
      </RectEnvironment>,
    );
    await frame();
    expectClose(mirror ? rectOf('card').left : 800 - rectOf('card').right, 40);
  });

  test('the player moves and resizes a control, for one orientation, and finds it so next time', async () => {
    onTestFinished(() => localStorage.clear());
    const [Arrange, Stick, act] = [await recipe('Arrange'), await recipe('Stick'), vi.fn()];
    const screen = (editing: boolean) => (
      <Arrange names={['stick', 'fire']} editing={editing} mirror={mirror}>
        <Stick steer={act} />
        <RectNode name="fire" anchor="bottom-right" inset={40} width={120} height={120} onPress={act} />
      </Arrange>
    );
    const first = await show(screen(true));
    await touch.drag(point(64, 536), point(200, 450), { steps: 4 });
    await mouse.drag(point(750, 550), point(600, 480));
    // One that starts beside them moves neither.
    await touch.drag(point(400, 200), point(700, 300), { steps: 4 });
    // Each is as far through the room that it has as the pointer is through the screen.
    expectRect(rectOf('stick'), rect(0.25 * 720, 0.75 * 520, 80, 80));
    expectRect(rectOf('fire'), rect(0.75 * 740, 0.8 * 540, 60, 60));
    await touch.down([350, 200]);
    await touch.down([450, 200], { id: 1 });
    await touch.move([325, 200], { steps: 2 });
    await touch.move([475, 200], { id: 1, steps: 2 });
    await touch.up({ id: 1 });
    await touch.up();
    const arranged = rect(0.75 * 710, 0.8 * 510, 90, 90);
    expectRect(rectOf('fire'), arranged);
    await mouse.click(point(600, 480));
    expect(act).not.toHaveBeenCalled();
    first.unmount();

    const { resize } = await show(screen(false));
    expectRect(rectOf('fire'), arranged);
    await mouse.click(point(600, 480));
    expect(act).toHaveBeenCalledOnce();
    await resize(600, 700);
    expectRect(rectOf('fire'), { x: mirror ? 20 : 520, y: 620, width: 60, height: 60 });
  });

  test('a pinch with both fingers on a control resizes it, and does not move it', async () => {
    onTestFinished(() => localStorage.clear());
    const Arrange = await recipe('Arrange');
    await show(
      <Arrange names={['fire']} editing mirror={mirror}>
        <RectNode name="fire" width={400} height={400} onPress={() => {}} />
      </Arrange>,
    );
    await touch.down([360, 300]);
    await touch.down([440, 300], { id: 1 });
    await touch.move([480, 300], { id: 1, steps: 2 });
    await touch.up({ id: 1 });
    await touch.up();
    expectRect(rectOf('fire'), rect(250, 150, 300, 300));
  });

  test('a control that the player has moved is wholly on the screen, at any size and in a narrower window', async () => {
    onTestFinished(() => localStorage.clear());
    const Arrange = await recipe('Arrange');
    const { resize } = await show(
      <Arrange names={['fire']} editing mirror={mirror}>
        <RectNode name="fire" anchor="bottom-right" inset={40} width={120} height={120} onPress={() => {}} />
      </Arrange>,
    );
    await touch.drag(point(722, 522), point(792, 594), { steps: 4 });
    await touch.down([300, 200]);
    await touch.down([500, 200], { id: 1 });
    await touch.move([400, 200], { steps: 2 });
    await touch.up({ id: 1 });
    await touch.up();
    expectRect(rectOf('fire'), rect(0.99 * 770, 0.99 * 570, 30, 30));
    await mouse.drag(centerOf(find('fire')!), point(8, 300));
    await resize(620, 600);
    expectRect(rectOf('fire'), { x: (mirror ? 0.99 : 0.01) * 590, y: 285, width: 30, height: 30 });
  });
});
