import { screen } from '@testing-library/dom';
import { RectEnvironment } from 'rectnode';
import { expect, test } from 'vitest';
import { Inventory } from '../../../stories/examples/inventory/Inventory.tsx';
import { centerOf, keys, mouse, outwaitClicks, touch } from '../../support/input.ts';
import { byName, render } from '../../support/render.tsx';
import { beside, labelOf, PATIENT, PHONE } from './helpers.ts';

const isCarrying = (): boolean => !!document.querySelector('[data-rect-node="dragged"]');
const shown = (): string | null => screen.getByRole('heading', { level: 2 }).textContent;

test('a hold lifts an item, and the finger then carries it straight up without scrolling', async () => {
  render(<Inventory />, PHONE);
  byName('bag').scrollTop = 20;
  await touch.down(centerOf(byName('Moss Bow')));
  await expect.poll(isCarrying, PATIENT).toBe(true);
  const above = beside(byName('Moss Bow'), 0, -70);
  await touch.move(above, { steps: 6 });
  await expect.poll(() => isCarrying() && centerOf(byName('dragged'))[1]).toBeCloseTo(above[1], 0);
  await touch.move(centerOf(byName('Weapon')), { steps: 4 });
  expect(byName('bag').scrollTop).toBe(20);
  await touch.up();
  await expect.poll(() => labelOf('Weapon')).toBe('Weapon: Moss Bow');
});

test('an item that is lifted and let go is put down, and chosen', async () => {
  render(<Inventory />, PHONE);
  await touch.down(centerOf(byName('Moss Bow')));
  await expect.poll(isCarrying, PATIENT).toBe(true);
  await touch.up();
  await expect.poll(isCarrying).toBe(false);
  expect(shown()).toBe('Moss Bow');
  expect(labelOf('Weapon')).toBe('Weapon: empty');
});

test.each(Object.entries({ mouse, touch }))('Escape cancels a drag by %s for good', async (_, pointer) => {
  render(<Inventory />, PHONE);
  await pointer.down(centerOf(byName('Iron Helm')));
  await pointer.move(centerOf(byName('Head')), { steps: 6 });
  await expect.poll(() => byName('Head').dataset.drop).toBe('over');
  await keys.press('Escape');
  await expect.poll(isCarrying).toBe(false);
  await pointer.move(beside(byName('Head'), 4, 4));
  await pointer.up();
  await outwaitClicks();
  expect(isCarrying()).toBe(false);
  expect(labelOf('Head')).toBe('Head: empty');

  await pointer.drag(centerOf(byName('Iron Helm')), centerOf(byName('Head')));
  await expect.poll(() => labelOf('Head')).toBe('Head: Iron Helm');
});

test.each(Object.entries({ mouse, touch }))('a %s takes a worn item off into the bag only', async (_, pointer) => {
  render(<Inventory />, PHONE);
  const worn = labelOf('Body');
  await pointer.drag(centerOf(byName('Body')), centerOf(byName('Head')));
  await outwaitClicks();
  expect(labelOf('Body')).toBe(worn);

  // In the bag's padding, where there is no cell.
  const { right, top } = byName('bag').getBoundingClientRect();
  await pointer.drag(centerOf(byName('Body')), [right - 40, top + 4]);
  await expect.poll(() => labelOf('Body')).toBe('Body: empty');
});

test("each item's details start from the top", async () => {
  render(<Inventory />, { width: 700, height: 240 });
  await mouse.wheel(centerOf(byName('details')), [0, 400]);
  await expect.poll(() => byName('details').scrollTop).toBeGreaterThan(50);
  await mouse.click(centerOf(byName('Iron Helm')));
  await expect.poll(shown).toBe('Iron Helm');
  expect(byName('details').scrollHeight).toBeGreaterThan(byName('details').clientHeight);
  expect(byName('details').scrollTop).toBe(0);
});

test('the arrows choose within the bag, and Equip is two Tabs away', async () => {
  render(<Inventory />, PHONE);
  byName('Shield').focus();
  await keys.press('Tab');
  expect(document.activeElement).toBe(byName('Ember Sword'));
  const [x, y] = centerOf(byName('Iron Helm'));
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowDown']) await keys.press(key);
  expect(centerOf(document.activeElement!)[0]).toBe(x);
  expect(centerOf(document.activeElement!)[1]).toBeGreaterThan(y);

  await keys.press('ArrowUp');
  await keys.press('Tab');
  expect(document.activeElement).toBe(byName('details'));
  await keys.press('Tab');
  expect(document.activeElement).toBe(byName('equip'));
  await keys.press('Enter');
  await expect.poll(() => labelOf('Head')).toBe('Head: Iron Helm');
  expect(document.activeElement).toBe(byName('equip'));
});

test.each([
  [360, 600],
  [568, 270],
])('at %i by %i a touch screen says to hold an item, and a mouse is not told so', (width, height) => {
  const inventoryFor = (pointer: 'touch' | 'mouse') => (
    <RectEnvironment viewport={{ width, height, pointer }}>
      <Inventory />
    </RectEnvironment>
  );
  const { rerender } = render(inventoryFor('touch'), { width, height });
  const hint = screen.getByText(/^Hold an item/);
  expect(hint.checkVisibility()).toBe(true);
  expect(hint.getBoundingClientRect().bottom).toBeLessThanOrEqual(height);
  rerender(inventoryFor('mouse'));
  expect(hint.checkVisibility()).toBe(false);
});
