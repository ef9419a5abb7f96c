import { screen } from '@testing-library/dom';
import type { ComponentType } from 'react';
import { RectEnvironment } from 'rectnode';
import { auditLayout, devices, turnDevice, type AuditOptions } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { ALL_KINDS } from '../../src/review/audit/types.ts';
import { GameHud } from '../../stories/examples/game/GameHud.tsx';
import { Inventory } from '../../stories/examples/inventory/Inventory.tsx';
import { frame, render } from '../support/render.tsx';

interface Scene {
  title: string;
  Example: ComponentType;
  /** The buttons that lead to it. */
  presses?: string[];
}

const SCENES: Scene[] = [
  { title: 'the game', Example: GameHud },
  { title: 'the paused game', Example: GameHud, presses: ['Pause'] },
  { title: "the game's settings", Example: GameHud, presses: ['Pause', 'Settings'] },
  { title: 'the inventory', Example: Inventory },
];

/** The least UI scale has the smallest text and targets, and the greatest has the least room. */
const SETTINGS = [
  { choices: ['90%', 'Deutsch'], done: 'Fertig', resume: 'Weiterspielen' },
  { choices: ['120%', 'On', 'Deutsch'], done: 'Fertig', resume: 'Weiterspielen' },
  { choices: ['90%', 'On', 'العربية'], done: 'تم', resume: 'متابعة' },
  { choices: ['120%', 'العربية'], done: 'تم', resume: 'متابعة' },
];

const EVERY_DEVICE = [...devices, ...devices.map(turnDevice)];

async function press(...names: string[]): Promise<void> {
  for (const name of names) {
    screen.getByRole('button', { name }).click();
    await frame();
  }
}

async function show(Example: ComponentType, pointer: 'touch' | 'mouse'): Promise<HTMLElement> {
  const { host } = render(
    <RectEnvironment viewport={{ width: 800, height: 600, pointer }}>
      <Example />
    </RectEnvironment>,
  );
  await frame();
  return host;
}

async function faults(host: HTMLElement, options: AuditOptions): Promise<string[]> {
  return (await auditLayout(host, { ...options, kinds: ALL_KINDS })).map(({ message }) => message);
}

describe.each(SCENES)('$title', ({ Example, presses = [] }) => {
  test.each(['touch', 'mouse'] as const)('audits clean on every screen, held both ways, by %s', async (pointer) => {
    const host = await show(Example, pointer);
    await press(...presses);
    expect(await faults(host, { devices: EVERY_DEVICE.map((device) => ({ ...device, pointer })) })).toEqual([]);
  });

  test('audits clean at every width', { timeout: 120_000 }, async () => {
    const host = await show(Example, 'touch');
    await press(...presses);
    expect(await faults(host, { widths: [320, 2560], heights: [568] })).toEqual([]);
  });
});

test.each(SETTINGS)('the game and its menus audit clean with $choices', async ({ choices, done, resume }) => {
  const host = await show(GameHud, 'touch');
  for (const presses of [['Pause', 'Settings', ...choices], [done], [resume]]) {
    await press(...presses);
    expect(await faults(host, { devices: EVERY_DEVICE }), `after ${presses.at(-1)}`).toEqual([]);
  }
});
