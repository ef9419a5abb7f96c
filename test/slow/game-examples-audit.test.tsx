import type { ReactElement } from 'react';
import { devices, turnDevice, type AuditOptions, type Device } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { GameHud } from '../../stories/examples/game/GameHud.tsx';
import type { Settings } from '../../stories/examples/game/settings.ts';
import { Inventory } from '../../stories/examples/inventory/Inventory.tsx';
import { byName, frame, render } from '../support/render.tsx';
import { EVERY_WIDTH, faultsOf, SHORT } from './examples/audit.ts';
import { leaveOneShard, walkRight } from './examples/game-helpers.ts';

const withMouse = (device: Device): Device => ({ ...device, name: `${device.name} with a mouse`, pointer: 'mouse' });
const named = (name: string): Device => devices.find((device) => device.name === name)!;

/** Where there is least room. The audit of our Storybook has the other devices. */
const TIGHT: AuditOptions = {
  devices: [...SHORT, ...SHORT.slice(0, 2).map(withMouse), named('Phone'), named('Laptop')],
};
const SCREENS: AuditOptions = { devices: [...new Set([...TIGHT.devices!, ...devices]), ...devices.map(turnDevice)] };
/** Between its measurements the audit lets the page paint, at this size. */
const SMALL = { width: 320, height: 270 };

async function press(...names: string[]): Promise<void> {
  for (const name of names) {
    byName(name).click();
    await frame();
  }
}

const game = (settings: Partial<Settings>): ReactElement => <GameHud autoFocus defaults={settings} />;

describe('the HUD', () => {
  // The least size has the smallest text and targets, and the greatest has the least room.
  test.each<Partial<Settings>>([
    { uiScale: 0.9, language: 'de' },
    { uiScale: 0.9, language: 'ar', isLeftHanded: true },
    { uiScale: 1.2 },
    { uiScale: 1.2, language: 'de', isLeftHanded: true },
    { uiScale: 1.2, language: 'ar' },
  ])('audits clean with %o', async (settings) => {
    expect(await faultsOf(render(game(settings), SMALL).host, SCREENS)).toEqual([]);
  });

  test.each([{}, { uiScale: 1.2, isLeftHanded: true }])('audits clean at every width with %o', async (settings) => {
    expect(await faultsOf(render(game(settings), SMALL).host, EVERY_WIDTH)).toEqual([]);
  });
});

test.each<Partial<Settings>>([
  { language: 'en', uiScale: 1.2 },
  { language: 'de', uiScale: 1.2, isLeftHanded: true },
  { language: 'ar', uiScale: 0.9 },
])('each screen of the tutorial and the menus audits clean with %o', { timeout: 120_000 }, async (settings) => {
  const { host } = render(game({ ...settings, showsTutorial: true }), SMALL);
  for (const presses of [[], ['next'], ['next'], ['next', 'pause'], ['settings'], ['customise']]) {
    await press(...presses);
    expect.soft(await faultsOf(host, TIGHT), `after ${presses}`).toEqual([]);
  }
});

test.each([
  ['pause', 320, 2560],
  // In one piece, this sweep takes nearly all of the time limit.
  ['pause, settings', 320, 400],
  ['pause, settings', 400, 520],
  ['pause, settings', 520, 2560],
])('the menu after %s audits clean at every width from %i to %i', { timeout: 120_000 }, async (presses, from, to) => {
  const { host } = render(game({ language: 'de' }), SMALL);
  await press(...presses.split(', '));
  expect(await faultsOf(host, { ...EVERY_WIDTH, widths: [from, to] })).toEqual([]);
});

test('the end of the game audits clean', async () => {
  leaveOneShard();
  const { host } = render(game({ language: 'de' }), SMALL);
  await walkRight();
  expect(await faultsOf(host, TIGHT)).toEqual([]);
});

describe('the inventory', () => {
  test('audits clean on every screen, and with each slot filled', { timeout: 120_000 }, async () => {
    const { host } = render(<Inventory />, SMALL);
    expect(await faultsOf(host, SCREENS)).toEqual([]);
    await press('Ember Sword', 'Dusk Hat');
    expect(await faultsOf(host, TIGHT)).toEqual([]);
  });

  test.each([
    [320, 480],
    [480, 640],
    [640, 1040],
    [1040, 2560],
  ])('audits clean at every width from %i to %i', { timeout: 120_000 }, async (from, to) => {
    expect(await faultsOf(render(<Inventory />, SMALL).host, { ...EVERY_WIDTH, widths: [from, to] })).toEqual([]);
  });
});
