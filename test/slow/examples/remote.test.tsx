import { screen } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { unreachableControls } from '../../../src/review/audit/survey/unreachable.ts';
import { GameHud } from '../../../stories/examples/game/GameHud.tsx';
import { Inventory } from '../../../stories/examples/inventory/Inventory.tsx';
import { VideoPlayer } from '../../../stories/examples/video/VideoPlayer.tsx';
import { centerOf, keys } from '../../support/input.ts';
import { plugPad } from '../../support/pad.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { labelOf, PATIENT, PHONE, valueOf } from './helpers.ts';

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight', A: 'Enter', B: 'Escape' };

type Button = keyof typeof KEYS;

const DEVICES: Record<string, () => Record<'down' | 'up' | 'tap', (button: Button) => Promise<unknown>>> = {
  'a remote': () => ({
    down: (button) => keys.down(KEYS[button]),
    up: (button) => keys.up(KEYS[button]),
    tap: (button) => keys.down(KEYS[button]).then(() => keys.up(KEYS[button])),
  }),
  'a pad'() {
    const { down, up } = plugPad();
    // Just one poll sees it. Held over a slow frame as well, it would repeat.
    async function tap(button: Button): Promise<void> {
      void down(button);
      await new Promise(requestAnimationFrame);
      await up(button);
    }
    return { down, up, tap };
  },
};

const SIZES = { 'a phone': PHONE, 'a wide screen': { width: 800, height: 450 } };

function focused(): string | null | undefined {
  const element = document.activeElement!;
  return (
    element.getAttribute('data-rect-node') ??
    element.getAttribute('data-rect-canvas') ??
    element.closest('label')?.textContent
  );
}

describe.each(Object.entries(DEVICES))('with %s alone', (_, connect) => {
  function pickUp() {
    const device = connect();
    async function press(...buttons: Button[]): Promise<string | null | undefined> {
      for (const button of buttons) await device.tap(button);
      return focused();
    }
    return { ...device, press };
  }

  test('the game is walked, paused, resumed and started again', async () => {
    render(<GameHud autoFocus />, PHONE);
    await frame();
    const { press, down, up } = pickUp();
    const heroX = (): number => centerOf(byName('hero'))[0];
    const start = heroX();
    await down('left');
    await expect.poll(heroX, PATIENT).toBeLessThan(start - 1);
    await up('left');

    await press('B');
    await expect.poll(focused).toBe('resume');
    for (const next of ['restart', 'settings', 'how to play', 'resume']) expect(await press('down')).toBe(next);
    expect(await press('left')).toBe('resume');
    await press('A');
    await expect.poll(focused).toBe('Firebolt');
    expect(heroX()).toBeLessThan(start - 1);

    await press('B');
    await expect.poll(focused).toBe('resume');
    await press('down', 'A');
    await expect.poll(focused).toBe('Firebolt');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(heroX()).toBeCloseTo(start, 0);
  });

  test.each(Object.entries(SIZES))("the game's settings on %s: change each, and go back to play", async (_, size) => {
    render(<GameHud autoFocus />, size);
    await frame();
    const { press } = pickUp();
    const text = () => document.activeElement!.textContent;
    const chosen = () => screen.getAllByRole('button', { pressed: true }).map(({ textContent }) => textContent);
    await press('B');
    await expect.poll(focused).toBe('resume');
    await press('down', 'down', 'A');
    await expect.poll(text).toBe('90%');

    await press('right', 'right', 'right', 'A', 'down', 'A', 'down', 'A');
    await expect.poll(chosen).toEqual(['120%', 'تشغيل', 'العربية']);
    // Arabic has turned the row round, and the arrows go by the screen.
    await press('right', 'A');
    await expect.poll(chosen).toEqual(['120%', 'An', 'Deutsch']);

    if ((await press('down')) === 'customise') await press('right');
    expect(focused()).toBe('done');
    await press('A');
    await expect.poll(focused).toBe('settings');
    await press('A');
    await expect.poll(text).toBe('90%');
    await press('B');
    await expect.poll(focused).toBe('settings');
    await press('B');
    await expect.poll(focused).toBe('Firebolt');
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test.each(Object.entries(SIZES))('the inventory on %s: read, put on and take off', async (_, size) => {
    render(<Inventory />, size);
    await frame();
    const { press } = pickUp();
    expect([await press('down'), await press('right'), await press('right')]).toEqual([
      'Head',
      'Ember Sword',
      'Iron Helm',
    ]);
    await expect.poll(() => screen.getByRole('heading', { level: 2 }).textContent).toBe('Iron Helm');
    expect(await press('A')).toBe('Head');
    await expect.poll(() => labelOf('Head')).toBe('Head: Iron Helm');
    await press('down', 'A');
    await expect.poll(() => labelOf('Body')).toBe('Body: empty');

    expect(await press('right')).toBe('Ember Sword');
    const toDetails = size === PHONE ? 'down' : 'right';
    for (let count = 0; count < 20 && focused() !== 'equip'; count++) await press(toDetails);
    expect(focused()).toBe('equip');
    await press('A');
    await expect.poll(() => byName('equip').textContent).toBe('Take off');
  });

  test.each(Object.entries(SIZES))('the video player on %s: play, seek and change the settings', async (_, size) => {
    render(<VideoPlayer />, size);
    await frame();
    const { press } = pickUp();
    expect([await press('down'), await press('down')]).toEqual(['surface', 'scrubber']);
    await press('right', 'right', 'left');
    await expect.poll(() => valueOf('scrubber')).toBe(20);

    await press('down');
    expect(await press('left', 'left', 'left')).toBe('play');
    await press('A');
    await expect.poll(() => labelOf('play')).toBe('Pause');
    await press('A');
    expect(await press('right', 'A')).toBe('captions');
    await expect.poll(() => byName('captions').ariaPressed).toBe('false');

    expect(await press('right', 'A')).toBe('settings');
    await screen.findByRole('dialog');
    expect(await press('up')).toBe('125%');
    expect(await press('up', 'left', 'left', 'left', 'right', 'right', 'A')).toBe('1.5×');
    expect(screen.getByRole<HTMLInputElement>('radio', { name: '1.5×' }).checked).toBe(true);
    expect(await press('B')).toBe('settings');
    await expect.poll(() => screen.queryByRole('dialog')).toBeNull();
    expect([await press('right'), await press('up'), await press('up')]).toEqual(['fullscreen', 'scrubber', 'surface']);
  });
});

test.each([320, 560, 800, 1280])('arrows reach every control of the examples at %i px', async (width) => {
  for (const Example of [GameHud, Inventory, VideoPlayer]) {
    const { host, unmount } = render(<Example />, { width, height: 600 });
    await frame();
    expect(unreachableControls(host)).toEqual([]);
    unmount();
  }
});
