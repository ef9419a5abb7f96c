/** What a play function cannot do: several fingers, native scrolling, and margins that only the browser hit-tests. */
import { screen } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { GameHud } from '../../../stories/examples/game/GameHud.tsx';
import { Inventory } from '../../../stories/examples/inventory/Inventory.tsx';
import { Shop } from '../../../stories/examples/shop/Shop.tsx';
import { VideoPlayer } from '../../../stories/examples/video/VideoPlayer.tsx';
import { centerOf, keys, mouse, touch } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { settled } from '../../support/timing.ts';
import { beside, labelOf, PATIENT, PHONE, valueOf } from './helpers.ts';

describe('the game', () => {
  test('a second finger casts while the first goes on steering', async () => {
    render(<GameHud />, PHONE);
    await frame();
    const [, startY] = centerOf(byName('hero'));
    const heroX = (): number => centerOf(byName('hero'))[0];

    await touch.down(centerOf(byName('stick')));
    await touch.tap(centerOf(byName('Heal')), { id: 1 });
    await expect.poll(() => valueOf('health'), PATIENT).toBe(100);

    const startX = heroX();
    await touch.move(beside(byName('stick'), -20, 0), { steps: 2 });
    await touch.tap(centerOf(byName('Frost')), { id: 1 });
    await expect.poll(() => byName('Frost').ariaDisabled, PATIENT).toBe('true');
    expect(byName('stick').hasAttribute('data-panning')).toBe(true);
    await expect.poll(heroX, PATIENT).toBeLessThan(startX - 3);
    expect(centerOf(byName('hero'))[1]).toBeCloseTo(startY, 0);

    await touch.up();
    await expect.poll(() => centerOf(byName('knob'))[0]).toBeCloseTo(centerOf(byName('stick'))[0], 1);
  });

  test('a tap on the ground goes through the HUD', async () => {
    render(<GameHud />, PHONE);
    // The nearest shard lies at (147, -30) from the hero, and a unit of the world is 0.81 px here.
    await touch.tap(beside(byName('world'), 119, -24));
    await expect.poll(() => byName('quest').textContent, PATIENT).toContain('1 / 6');
  });

  test('the dialog takes focus, and gives it back', async () => {
    render(<GameHud />, PHONE);
    await mouse.click(centerOf(byName('pause')));
    await expect.poll(() => document.activeElement?.textContent).toBe('Resume');
    await keys.press('Enter');
    await expect.poll(() => document.activeElement).toBe(byName('pause'));
  });
});

describe('the inventory', () => {
  test('a finger scrolls the bag from an item, then drags one out to its slot', async () => {
    render(<Inventory />, PHONE);
    // A finger that waits for the art to be painted before it moves has made a long press.
    await settled();
    const from = centerOf(byName('Moss Bow'));
    await touch.drag(from, [from[0], from[1] - 70]);
    await expect.poll(() => byName('bag').scrollTop).toBeGreaterThan(30);
    expect(screen.getByRole('heading', { level: 2 }).textContent).toBe('Ember Sword');

    const scrolled = byName('bag').scrollTop;
    // 5 px to the left of the slot, in its margin.
    const target = beside(byName('Weapon'), -32, 0);
    await touch.down(centerOf(byName('Moss Bow')));
    await touch.move(beside(byName('Moss Bow'), -40, 0), { steps: 4 });
    await touch.move(target, { steps: 4 });
    await expect.poll(() => byName('Weapon').dataset.drop).toBe('over');
    expect(centerOf(byName('dragged'))[0]).toBeCloseTo(target[0], 0);
    expect(centerOf(byName('dragged'))[1]).toBeCloseTo(target[1], 0);
    expect(byName('bag').scrollTop).toBe(scrolled);

    await touch.up();
    await expect.poll(() => labelOf('Weapon')).toBe('Weapon: Moss Bow');
  });

  test('a mouse may pick an item up in any direction', async () => {
    render(<Inventory />, PHONE);
    await mouse.down(centerOf(byName('Ember Sword')));
    await mouse.move(beside(byName('Ember Sword'), 0, 120), { steps: 4 });
    await mouse.up(centerOf(byName('Weapon')));
    await expect.poll(() => labelOf('Weapon')).toBe('Weapon: Ember Sword');
  });

  test('a drag that the system cancels equips nothing', async () => {
    render(<Inventory />, PHONE);
    await touch.down(centerOf(byName('Iron Helm')));
    await touch.move(centerOf(byName('Head')), { steps: 6 });
    await expect.poll(() => byName('Head').dataset.drop).toBe('over');
    await touch.cancel();
    await expect.poll(() => byName('Head').dataset.drop).toBeUndefined();
    expect(labelOf('Head')).toBe('Head: empty');
  });
});

describe('the video player', () => {
  // The scrubber runs from x 20 to 340 for 60 seconds, and its margin reaches 30 px above its middle.
  test("a drag in the scrubber's margin seeks, and does not play", async () => {
    render(<VideoPlayer />, PHONE);
    await touch.drag(beside(byName('scrubber'), 0, -26), beside(byName('scrubber'), 80, -120));
    await expect.poll(() => valueOf('scrubber')).toBe(45);
    expect(labelOf('play')).toBe('Play');
  });

  test('a tap above the margin plays, and does not seek', async () => {
    render(<VideoPlayer />, PHONE);
    await touch.tap(beside(byName('scrubber'), -150, -50));
    await expect.poll(() => labelOf('play')).toBe('Pause');
    expect(valueOf('scrubber')).toBeGreaterThanOrEqual(15);
  });

  test('a tap on the picture closes the popover, and does not play', async () => {
    render(<VideoPlayer />, PHONE);
    await touch.tap(centerOf(byName('settings')));
    await touch.tap(centerOf(await screen.findByRole('radio', { name: '125%' })));
    await expect.poll(() => getComputedStyle(byName('caption')).fontSize).toBe('17.5px');
    await touch.tap(centerOf(byName('title')));
    await expect.poll(() => screen.queryByRole('dialog')).toBeNull();
    expect(labelOf('play')).toBe('Play');
  });
});

describe('the product cards', () => {
  test('the small close button wins 44 px from the photo beneath it, and no more', async () => {
    render(<Shop />, PHONE);
    await touch.tap(beside(byName('hide Morning Mug'), -34, 34));
    await screen.findByRole('button', { name: /Morning Mug in Ink/ });

    await touch.tap(beside(byName('hide Morning Mug'), -20, 20));
    await expect.poll(() => screen.queryByRole('heading', { name: 'Morning Mug' })).toBeNull();
    // The tap must not have reached the vase as well.
    expect(screen.queryByRole('button', { name: /Stem Vase in Ink/ })).not.toBeNull();
  });
});
