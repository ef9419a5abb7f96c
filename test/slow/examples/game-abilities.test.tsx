import { Profiler } from 'react';
import { describe, expect, test } from 'vitest';
import { GameHud } from '../../../stories/examples/game/GameHud.tsx';
import { centerOf, keys, touch } from '../../support/input.ts';
import { plugPad } from '../../support/pad.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { fillOf } from './game-helpers.ts';
import { PATIENT, PHONE, valueOf } from './helpers.ts';

const slimes = (): number => document.querySelectorAll('[data-rect-node=slime]').length;
const key = (name: string) => () => ({ down: () => keys.down(name), up: () => keys.up(name) });

const HOLDS: Record<string, () => Record<'down' | 'up', () => Promise<unknown>>> = {
  'a finger': () => ({ down: () => touch.down(centerOf(byName('Firebolt'))), up: () => touch.up() }),
  'the key 1': key('1'),
  Space: key('Space'),
  Enter: key('Enter'),
  'a pad': () => {
    const pad = plugPad();
    return { down: () => frame().then(() => pad.down('A')), up: () => pad.up('A') };
  },
};

describe.each(Object.entries(HOLDS))('Firebolt by %s', (_, connect) => {
  test('charges while it is held, and on release fells a slime with one bolt', async () => {
    render(<GameHud autoFocus />, PHONE);
    await frame();
    const { down, up } = connect();
    await down();
    await expect.poll(() => fillOf('charge'), PATIENT).toBe(1);
    expect([valueOf('mana'), slimes()]).toEqual([100, 6]);
    await up();
    await expect.poll(slimes, PATIENT).toBe(5);
    expect(fillOf('charge')).toBe(0);
  });
});

test.each(['1', 'Space'])('a pause drops a charge that %s holds, and its release does nothing', async (name) => {
  render(<GameHud autoFocus />, PHONE);
  await frame();
  await keys.down(name);
  await expect.poll(() => fillOf('charge'), PATIENT).toBeGreaterThan(0);
  await keys.press('Escape');
  await expect.poll(() => document.activeElement?.textContent).toBe('Resume');
  await keys.down(name);
  await keys.up(name);
  await frame();
  expect(document.activeElement).toBe(byName('resume'));
  await keys.press('Escape');
  await expect.poll(() => document.activeElement).toBe(byName('Firebolt'));
  expect([fillOf('charge'), fillOf('Firebolt cooldown'), valueOf('mana')]).toEqual([0, 0, 100]);
});

test("a screen reader's press casts", async () => {
  render(<GameHud />, PHONE);
  byName('Firebolt').click();
  await expect.poll(() => valueOf('mana'), { interval: 10 }).toBeLessThan(100);
});

test('a cooldown sweeps on every frame, and only a change of the mana renders', async () => {
  let commits = 0;
  render(
    <Profiler id="game" onRender={() => commits++}>
      <GameHud autoFocus />
    </Profiler>,
    PHONE,
  );
  await frame();
  await keys.press('3');
  await expect.poll(() => fillOf('Heal cooldown')).toBeGreaterThan(0);
  await frame();

  const [fills, mana] = [new Set<number>(), valueOf('mana')];
  commits = 0;
  for (let count = 0; count < 12; count++) {
    await frame();
    fills.add(fillOf('Heal cooldown'));
  }
  expect(fills.size).toBe(12);
  expect(commits).toBe(valueOf('mana') - mana);
});
