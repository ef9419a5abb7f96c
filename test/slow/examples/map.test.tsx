import { beforeEach, expect, test } from 'vitest';
import { TownMap } from '../../../stories/examples/map/TownMap.tsx';
import { centerOf, keys, mouse, touch } from '../../support/input.ts';
import { byName, frame, render, type Rendered } from '../../support/render.tsx';
import { beside, isVisible, overlap, overlapsAmong, PATIENT } from './helpers.ts';

const shownPins = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('.town-pin')].filter(isVisible);

const fromCentre = (pin: Element): number => Math.hypot(centerOf(pin)[0] - 400, centerOf(pin)[1] - 300);
const middlePin = (): HTMLElement => shownPins().sort((one, other) => fromCentre(one) - fromCentre(other))[0]!;
const cardTitle = (): string | undefined => document.querySelector('.town-card h2')?.textContent;

let map: Rendered;
beforeEach(async () => {
  map = render(<TownMap />, { strict: true });
  await expect.poll(() => shownPins().length, PATIENT).toBeGreaterThan(20);
}, 30_000);

test('no two pins overlap, and zooming in shows some that were crowded out', async () => {
  const before = shownPins();
  expect(overlapsAmong('.town-pin')).toEqual([]);
  await mouse.click(centerOf(byName('zoom in')));
  await expect.poll(() => shownPins().filter((pin) => !before.includes(pin)).length, PATIENT).toBeGreaterThan(5);
});

test('a tap on a pin opens its card, and a click on the map closes it', async () => {
  const pin = middlePin();
  await touch.tap(centerOf(pin));
  await expect.poll(cardTitle).toBe(pin.ariaLabel);
  const spots = [360, 420, 480].flatMap((x) => [200, 260, 320, 380].map((y) => [x, y] as const));
  const isClear = ([x, y]: readonly [number, number]): boolean =>
    !shownPins().some((each) => overlap(each.getBoundingClientRect(), new DOMRect(x - 2, y - 2, 4, 4)));
  await mouse.click(spots.find(isClear)!);
  await expect.poll(cardTitle).toBeUndefined();
});

test('a drag from a pin takes the map and the pin along, and opens nothing', async () => {
  const pin = middlePin();
  const to = beside(pin, 90, 60);
  await mouse.down(centerOf(pin));
  await mouse.move(to, { steps: 3 });
  await frame();
  expect(Math.hypot(centerOf(pin)[0] - to[0], centerOf(pin)[1] - to[1])).toBeLessThan(2);
  await mouse.up();
  await frame();
  expect(cardTitle()).toBeUndefined();
});

test.each([
  [800, 600],
  [360, 600],
  [568, 270],
  [320, 270],
])('at %i by %i every pin that takes focus can be seen, the chosen one too', async (width, height) => {
  const unseen = () =>
    shownPins().filter((pin) => {
      const [x, y] = centerOf(pin.querySelector('.town-pin-body')!);
      return Math.min(x, y, width - x, height - y) < -1;
    });
  await map.resize(width, height);
  await expect.poll(() => [unseen(), overlapsAmong('.town-pin, .town-panel')]).toEqual([[], []]);
  const lowest = shownPins().sort((one, other) => centerOf(other)[1] - centerOf(one)[1])[0]!;
  lowest.click();
  await expect.poll(cardTitle).toBe(lowest.ariaLabel);
  const state = () => [isVisible(lowest), unseen(), overlapsAmong('.town-pin, .town-panel')];
  await expect.poll(state, PATIENT).toEqual([true, [], []]);
});

test('closing the card of a pin that has been dragged away leaves the focus on the map', async () => {
  const pin = middlePin();
  await mouse.click(centerOf(pin));
  await mouse.drag([500, 200], [10, 200], { steps: 3 });
  await expect.poll(() => isVisible(pin)).toBe(false);
  byName('close').focus();
  await keys.press('Enter');
  await expect.poll(() => document.activeElement?.ariaLabel).toBe('Map of Port Alder');
});

test('two quick presses of + zoom two levels, which is four times', async () => {
  const near = shownPins().find(
    (pin) => fromCentre(pin) < 90 && Math.abs(centerOf(pin)[0] - 400) > 20 && Math.abs(centerOf(pin)[1] - 280) < 60,
  )!;
  const across = () => centerOf(near)[0] - 400;
  const before = across();
  // So that nothing crowds it out.
  near.focus();
  byName('zoom in').click();
  byName('zoom in').click();
  // Leaflet rounds each point to a px, and the error grows with the zoom.
  await expect.poll(() => Math.abs(across() - 4 * before), PATIENT).toBeLessThan(5);
});
