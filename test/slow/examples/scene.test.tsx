import { beforeEach, expect, test, vi } from 'vitest';
import { SkyIsles } from '../../../stories/examples/scene/SkyIsles.tsx';
import { centerOf, keys, mouse, outwaitClicks, touch } from '../../support/input.ts';
import { byName, frame, render, sleep, type Rendered } from '../../support/render.tsx';
import { setViewport } from '../../support/viewport.ts';
import { expectWarning } from '../../support/warnings.ts';
import { beside, isVisible, labelOf, overlapsAmong, PATIENT } from './helpers.ts';

const isShown = (name: string): boolean => isVisible(byName(name));
const isOpen = (name: string): boolean => byName(name).ariaExpanded === 'true';

const title = (): string | null => document.querySelector('h1')!.textContent;
const overlaps = (): string[] => overlapsAmong('.isles-glass, [data-rect-node=orders]');
const ISLANDS = ['Keep', 'Lighthouse', 'Crystals', 'Stones'];

let scene: Rendered;

/** Waits until the picture has that size, and has been drawn. */
async function resize(width: number, height: number): Promise<void> {
  await scene.resize(width, height);
  await expect.poll(() => document.querySelector('canvas')!.clientWidth, PATIENT).toBe(width);
  await frame();
}

const untilOver = (unit: string, middle: number) =>
  expect.poll(() => isShown(unit) && Math.abs(centerOf(byName(unit))[0] - middle) < 80, PATIENT).toBe(true);

beforeEach(async () => {
  // react-three-fiber 9 makes one.
  expectWarning(/THREE\.Clock/);
  scene = render(<SkyIsles />);
  await expect.poll(() => isShown('Isolde'), PATIENT).toBe(true);
}, 30_000);

test('a plate opens the menu, each wedge is its own button, and the hub belongs to the scene', async () => {
  await mouse.click(centerOf(byName('Isolde')));
  await frame();
  // All four buttons have the same rect, and these points are either side of one diagonal.
  await mouse.click(beside(byName('orders'), 36, -56));
  await expect.poll(() => labelOf('Isolde')).toBe('Isolde, ally, health 75');
  await mouse.click(beside(byName('orders'), 56, -36));
  await expect.poll(() => labelOf('Isolde')).toBe('Isolde, ally, health 50');
  await mouse.click(centerOf(byName('orders')));
  await expect.poll(() => isOpen('Isolde')).toBe(false);
});

test('the keys open the menu, give an order and come back', async () => {
  byName('Warlock').focus();
  await keys.press('Enter');
  await expect.poll(() => document.activeElement?.textContent, PATIENT).toBe('Heal');
  await keys.press('Enter');
  await keys.press('Escape');
  await expect.poll(() => document.activeElement?.ariaLabel).toBe('Warlock, foe, health 50');
  expect(isOpen('Warlock')).toBe(false);
});

test('a drag from a plate orbits, and then the scene is idle', async () => {
  const [before] = centerOf(byName('Raider'));
  await mouse.drag(centerOf(byName('Raider')), beside(byName('Raider'), 60, 0), { steps: 3 });
  await expect.poll(() => centerOf(byName('Raider'))[0], PATIENT).toBeGreaterThan(before + 50);
  expect(isOpen('Raider')).toBe(false);
  await frame();
  await frame();
  const requests = vi.spyOn(window, 'requestAnimationFrame');
  await sleep(300);
  const { length } = requests.mock.calls;
  requests.mockRestore();
  expect(length).toBe(0);
});

test('an arrow flies to an island that is out of view, and another then points back', async () => {
  expect(byName('Crystals').hasAttribute('data-clamped')).toBe(true);
  await mouse.click(centerOf(byName('Crystals')));
  await untilOver('Golem', 400);
  expect(['Golem', 'Keep', 'Crystals'].map(isShown)).toEqual([true, true, false]);
});

test('on a phone every arrow shows its name, and takes the taps on all of it, and the middle one leads to the Lighthouse', async () => {
  await setViewport(390, 844);
  await resize(390, 844);
  byName('Crystals').click();
  await untilOver('Golem', 195);
  await expect.poll(() => isShown('Crystals'), PATIENT).toBe(false);
  await sleep(700);
  for (const name of ['Keep', 'Lighthouse', 'Stones']) {
    const arrow = byName(name);
    const { x, y, width, height } = arrow.getBoundingClientRect();
    const owners = [4, height / 2, height - 4].map((down) => document.elementFromPoint(x + width / 2, y + down)!);
    expect(owners.map((owner) => owner.closest('button')?.innerText)).toEqual([name, name, name]);
  }
  const [, middle] = ['Keep', 'Lighthouse', 'Stones'].map((name) => centerOf(byName(name))).sort((a, b) => a[1] - b[1]);
  await touch.tap(middle!);
  await expect.poll(title).toBe('The Lighthouse');
});

test.each([
  [360, 600],
  [568, 270],
])(
  'at %i by %i nothing covers anything else, and every island is in reach, as the camera orbits',
  async (width, height) => {
    await resize(width, height);
    await mouse.down([width - 150, 90]);
    for (let step = 1; step <= 10; step++) {
      await mouse.move([width - 150 - step * 20, 90 + (step % 3) * 8]);
      await frame();
      expect(overlaps(), `step ${step}`).toEqual([]);
      expect(ISLANDS.filter(isShown), `step ${step}`).toEqual(ISLANDS.slice(1));
    }
    await mouse.up();
    byName('Isolde').click();
    await expect.poll(() => isOpen('Isolde') && !isShown('title'), PATIENT).toBe(true);
    expect([isShown('Isolde'), overlaps()]).toEqual([true, []]);
    expect(byName('Isolde').getBoundingClientRect().top).toBeGreaterThanOrEqual(0);
  },
  60_000,
);

test('the second tap of a double tap on a plate does nothing', async () => {
  const [x, y] = centerOf(byName('Isolde'));
  // The clock stands still, so that a busy machine cannot part the two.
  const time = vi.spyOn(Event.prototype, 'timeStamp', 'get').mockReturnValue(performance.now());
  await touch.tap([x, y]);
  await touch.tap([x, y]);
  await outwaitClicks();
  time.mockRestore();
  expect(document.elementFromPoint(x, y)!.closest('button')).toBe(byName('Heal'));
  expect([isOpen('Isolde'), labelOf('Isolde')]).toEqual([true, 'Isolde, ally, health 50']);
});

test('a tap on a figure selects it, and a drag from one does not', async () => {
  const figure = () => beside(byName('Warlock'), 0, 65);
  await mouse.drag(figure(), [figure()[0] + 12, figure()[1]], { steps: 2 });
  await outwaitClicks();
  expect(isOpen('Warlock')).toBe(false);
  await touch.tap(figure());
  await expect.poll(() => isOpen('Warlock')).toBe(true);
});

test('Enter on a waypoint keeps the focus there, until it is moved on', async () => {
  await keys.press('Tab');
  byName('Crystals').focus();
  await keys.press('Enter');
  await untilOver('Golem', 400);
  expect([document.activeElement, isShown('Crystals')]).toEqual([byName('Crystals'), true]);
  await keys.press('Tab');
  await expect.poll(() => isShown('Crystals')).toBe(false);
});

test('after a long pan away, an arrow leads back', async () => {
  expect(isShown('Keep')).toBe(false);
  await mouse.down([780, 120], { button: 'right' });
  await mouse.move([20, 120], { steps: 2 });
  await mouse.up(undefined, { button: 'right' });
  await expect.poll(() => isShown('Keep') && byName('Keep').hasAttribute('data-clamped'), PATIENT).toBe(true);
  await mouse.click(centerOf(byName('Keep')));
  await untilOver('Isolde', 400);
});
