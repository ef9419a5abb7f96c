import { screen } from '@testing-library/dom';
import { RectEnvironment } from 'rectnode';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GameHud } from '../../../stories/examples/game/GameHud.tsx';
import type { Settings } from '../../../stories/examples/game/settings.ts';
import { centerOf, keys, mouse, outwaitClicks, touch, type Point } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { leaveOneShard, walkRight } from './game-helpers.ts';
import { PHONE, valueOf } from './helpers.ts';

/** The HUD's reference size, so that a unit is a px. */
const SIDEWAYS = { width: 700, height: 420 };
const KEY = 'game under test';

const rectOf = (name: string): DOMRect => byName(name).getBoundingClientRect();
const edgesOf = (name: string, margin = 0): number[] => {
  const { left, top, right, bottom } = rectOf(name);
  return [left - margin, top - margin, right + margin, bottom + margin];
};
const near = (numbers: readonly number[]): unknown[] => numbers.map((number) => expect.closeTo(number, 0));
const shown = () => document.querySelector<HTMLElement>('[data-screen]')!.dataset.screen;

function start(defaults: Partial<Settings> = {}, size = SIDEWAYS, pointer: 'touch' | 'mouse' = 'touch') {
  onTestFinished(() => localStorage.removeItem(KEY));
  return render(
    <RectEnvironment viewport={{ ...size, pointer }}>
      <GameHud autoFocus defaults={defaults} storageKey={KEY} />
    </RectEnvironment>,
    size,
  );
}

/** By script, for the way to the screen that a test is about. */
async function open(...names: string[]): Promise<void> {
  for (const name of names) {
    const button = screen.getByRole('button', { name });
    button.focus();
    button.click();
    await frame();
  }
}

describe.each(Object.entries({ finger: touch.tap, mouse: mouse.click }))('a double tap by %s', (_, tap) => {
  async function doubleTap(at: Point): Promise<void> {
    // The clock stands still, so that a busy machine cannot part the two.
    const time = vi.spyOn(Event.prototype, 'timeStamp', 'get').mockReturnValue(performance.now());
    await tap(at);
    await frame();
    await tap(at);
    await outwaitClicks();
    time.mockRestore();
  }

  test('on Settings opens them, and changes none', async () => {
    start({}, PHONE);
    await open('Pause', 'Settings');
    const on = screen.getByRole('button', { name: 'On' }).getBoundingClientRect();
    await open('Done');
    const settings = rectOf('settings');
    const at: Point = [on.x + 20, (Math.max(on.top, settings.top) + Math.min(on.bottom, settings.bottom)) / 2];
    await doubleTap(at);
    expect(shown()).toBe('settings');
    expect(localStorage.getItem(KEY)).toBeNull();

    // A choice does lie there, and a later tap takes it.
    await expect.poll(() => tap(at).then(() => localStorage.getItem(KEY)), { timeout: 5000 }).not.toBeNull();
  });

  test('on Resume does not walk', async () => {
    start();
    await open('Pause');
    const before = centerOf(byName('hero'));
    await doubleTap(centerOf(byName('resume')));
    for (let count = 0; count < 4; count++) await frame();
    expect([shown(), centerOf(byName('hero'))]).toEqual(['play', before]);
  });

  test('on a button that stays counts twice', async () => {
    start();
    await open('Pause', 'Settings', 'Customise HUD');
    await doubleTap(centerOf(byName('larger')));
    expect(rectOf('Firebolt').width).toBeCloseTo(92 * 1.25, 1);
  });
});

test('in a menu, the digits do nothing, and the page does not hear them', async () => {
  const heard = vi.fn();
  start();
  await frame();
  await keys.press('Escape');
  await expect.poll(() => document.activeElement?.textContent).toBe('Resume');
  window.addEventListener('keydown', heard);
  onTestFinished(() => window.removeEventListener('keydown', heard));
  for (const key of ['1', '3', 'Escape']) await keys.press(key);
  await frame();
  expect(heard.mock.calls.filter(([{ key }]) => key !== 'Escape')).toEqual([]);
  expect([valueOf('health'), valueOf('mana')]).toEqual([72, 100]);
});

test('an arrow that is still held as the game is won leaves the focus at rest', async () => {
  leaveOneShard();
  // So low that the buttons are side by side.
  start({}, { width: 640, height: 280 });
  await walkRight();
  for (let count = 0; count < 3; count++) {
    await keys.down('ArrowRight');
    expect(document.activeElement).toBe(byName('restart'));
  }
  await keys.up('ArrowRight');
  await keys.press('ArrowRight');
  expect(document.activeElement).toBe(byName('settings'));
});

test.each<Partial<Settings>>([{}, { isLeftHanded: true }, { language: 'ar' }, { isLeftHanded: true, language: 'ar' }])(
  'with a mouse the hotbar reads 1 to 4, with %o',
  (settings) => {
    start(settings, SIDEWAYS, 'mouse');
    const marks = [...document.querySelectorAll('kbd')].toSorted((a, b) => centerOf(a)[0] - centerOf(b)[0]);
    expect(marks.map(({ textContent }) => textContent)).toEqual(['1', '2', '3', '4']);
  },
);

describe('the settings', () => {
  const chosen = () => screen.getAllByRole('button', { pressed: true }).map(({ textContent }) => textContent);

  test('are kept for the next visit', async () => {
    const { unmount } = start();
    await open('Pause', 'Settings', '120%', 'On', 'Deutsch');
    unmount();
    start();
    await open('Pause', 'Einstellungen');
    expect(chosen()).toEqual(['120%', 'An', 'Deutsch']);
  });

  test.each(['{', 'null', '{"uiScale":"big","language":"xx","landscape":null}'])(
    'survive a stored %s',
    async (text) => {
      localStorage.setItem(KEY, text);
      start();
      await open('Pause', 'Settings');
      expect(chosen()).toEqual(['100%', 'Off', 'English']);
    },
  );

  test('last for the visit where storage is refused', async () => {
    for (const method of ['getItem', 'setItem'] as const) {
      const spy = vi.spyOn(Storage.prototype, method).mockImplementation(() => {
        throw new DOMException('Refused', 'SecurityError');
      });
      onTestFinished(() => spy.mockRestore());
    }
    start();
    await open('Pause', 'Settings', '110%', 'On');
    expect(chosen()).toEqual(['110%', 'On', 'English']);
  });

  test.each([
    [320, 454],
    [568, 270],
    [640, 280],
    [367, 335],
  ])('have every word whole at %i by %i, in each language', async (width, height) => {
    start({ uiScale: 1.2 }, { width, height });
    await open('Pause', 'Settings');
    for (const language of ['English', 'Deutsch', 'العربية']) {
      await open(language);
      await document.fonts.ready;
      await frame();
      const cut = screen.getAllByText(/./, { selector: '[role=dialog]:not([hidden]) *' }).filter((label) => {
        const range = new Range();
        range.selectNodeContents(label);
        const [text, box] = [range.getBoundingClientRect(), label.getBoundingClientRect()];
        return text.width > box.width + 0.5 || box.top < 0 || box.bottom > height;
      });
      expect(cut.map(({ textContent }) => textContent)).toEqual([]);
    }
  });
});

describe('the tutorial', () => {
  test('rings three parts in turn, with its call-out beside each, and is shown once', async () => {
    const { unmount } = start({ showsTutorial: true, uiScale: 1.2 });
    for (const [part, side] of [
      ['quest', 'below'],
      ['Firebolt', 'above'],
      ['pause', 'below'],
    ] as const) {
      await expect.poll(() => edgesOf('ring')).toEqual(near(edgesOf(part, 5)));
      const [target, callOut] = [rectOf(part), rectOf('call-out')];
      expect(side === 'below' ? callOut.top - target.bottom : target.top - callOut.bottom).toBeCloseTo(16, 0);
      await keys.press('Enter');
    }
    await expect.poll(shown).toBe('play');
    expect([document.activeElement, valueOf('mana')]).toEqual([byName('Firebolt'), 100]);
    unmount();
    start({ showsTutorial: true });
    expect(shown()).toBe('play');
  });

  test('can be skipped, and seen again from the pause menu', async () => {
    start({ showsTutorial: true });
    await frame();
    await touch.tap(centerOf(byName('skip')));
    await expect.poll(shown).toBe('play');
    await open('Pause', 'How to play');
    await expect.poll(() => document.activeElement).toBe(byName('next'));
    await keys.press('Escape');
    await expect.poll(shown).toBe('play');
  });
});

describe('Customise HUD', () => {
  const edit = () => open('Pause', 'Settings', 'Customise HUD');

  test.each<Partial<Settings>>([{}, { isLeftHanded: true, uiScale: 1.2 }])(
    'a control follows the finger, and is there on the next visit, with %o',
    async (settings) => {
      const { unmount } = start(settings);
      await edit();
      const [x, y] = centerOf(byName('Frost'));
      await touch.drag([x + 10, y + 10], [360, 240], { steps: 3 });
      await expect.poll(() => centerOf(byName('Frost'))).toEqual(near([350, 230]));
      expect(valueOf('mana')).toBe(100);
      unmount();

      start();
      expect(centerOf(byName('Frost'))).toEqual(near([350, 230]));
      await touch.tap([350, 230]);
      await expect.poll(() => valueOf('mana')).toBeLessThan(90);
    },
  );

  test('each orientation has a layout of its own, and Reset clears only that', async () => {
    const { resize } = start({}, { width: 360, height: 580 });
    const upright = edgesOf('stick');
    await resize(700, 420);
    await edit();
    await touch.drag(centerOf(byName('stick')), [300, 250], { steps: 3 });
    await open('Larger', 'Larger');
    expect(rectOf('stick').width).toBeCloseTo(148 * 1.25, 1);
    const sideways = edgesOf('stick');

    await resize(360, 580);
    expect(edgesOf('stick')).toEqual(near(upright));
    await open('Larger');
    expect(rectOf('stick').width).toBeGreaterThan(upright[2]! - upright[0]! + 5);
    await open('Reset');
    expect(edgesOf('stick')).toEqual(near(upright));
    await resize(700, 420);
    expect(edgesOf('stick')).toEqual(near(sideways));
  });

  test('a control stays on the screen, however it is dragged or enlarged, and when the window shrinks', async () => {
    const { resize } = start({}, SIDEWAYS, 'mouse');
    await edit();
    await mouse.drag(centerOf(byName('Heal')), [790, 590]);
    await open('Larger', 'Larger');
    expect(edgesOf('Heal')).toEqual(near([620, 340, 700, 420]));
    await resize(560, 336);
    expect(edgesOf('Heal')).toEqual(near([496, 272, 560, 336]));
  });

  test('Enter picks a control up for the arrows, and puts it down', async () => {
    start();
    await edit();
    const [x, y] = centerOf(byName('Heal'));
    byName('Heal handle').focus();
    for (const key of ['Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Enter', 'ArrowUp']) await keys.press(key);
    expect(centerOf(byName('Heal'))).toEqual(near([x - 24, y - 12]));
    expect(document.activeElement).not.toBe(byName('Heal handle'));
    await keys.press('Escape');
    await expect.poll(() => document.activeElement).toBe(byName('customise'));
  });
});
