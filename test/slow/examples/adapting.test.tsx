import { screen } from '@testing-library/dom';
import type { ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { RectEnvironment } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { GameHud } from '../../../stories/examples/game/GameHud.tsx';
import { Inventory } from '../../../stories/examples/inventory/Inventory.tsx';
import { VideoPlayer } from '../../../stories/examples/video/VideoPlayer.tsx';
import { centerOf, touch } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { beside, PATIENT } from './helpers.ts';

const rectOf = (name: string): DOMRect => byName(name).getBoundingClientRect();

describe('the game', () => {
  /** Its reference size, so that a unit is a px. */
  const SIDEWAYS = { width: 700, height: 420 };

  const gameFor = (pointer: 'touch' | 'mouse'): ReactElement => (
    <RectEnvironment viewport={{ ...SIDEWAYS, pointer }}>
      <GameHud />
    </RectEnvironment>
  );

  async function choose(...names: string[]): Promise<void> {
    for (const name of ['Pause', 'Settings', ...names]) {
      await touch.tap(centerOf(await screen.findByRole('button', { name })));
      await frame();
    }
    for (const name of ['done', 'resume']) {
      await touch.tap(centerOf(byName(name)));
      await frame();
    }
    await expect.poll(() => screen.queryByRole('dialog')).toBeNull();
  }

  test('only a touch screen has the stick, and only a mouse has the keys marked', () => {
    const { rerender } = render(gameFor('touch'), SIDEWAYS);
    expect([rectOf('stick').width, rectOf('Heal key').width]).toEqual([148, 0]);
    rerender(gameFor('mouse'));
    expect([rectOf('stick').width, rectOf('Heal key').width]).toEqual([0, 20]);
    expect((rectOf('Firebolt').left + rectOf('Dash').right) / 2).toBe(350);
  });

  test('upright, the bars cross the top and the abilities climb the edge, under a stick that stays held', async () => {
    const { resize } = render(gameFor('touch'), SIDEWAYS);
    expect(rectOf('Heal').right).toBeLessThan(rectOf('Dash').left);
    await touch.down(centerOf(byName('stick')));
    await resize(336, 600);
    expect(rectOf('health').right).toBeCloseTo(336 - 64 * 0.8, 0);
    expect(rectOf('Heal').left).toBeCloseTo(rectOf('Dash').left, 1);
    expect(rectOf('minimap').width).toBeCloseTo(88 * 0.8, 1);
    expect(byName('stick').hasAttribute('data-panning')).toBe(true);
  });

  test.each([
    [480, 320, 0.8],
    [2560, 1080, 1.5],
  ])('at %i by %i the scale stops at %f', (width, height, scale) => {
    render(gameFor('touch'), { width, height });
    expect(rectOf('stick').width).toBeCloseTo(148 * scale, 1);
  });

  test('the UI scale enlarges the HUD', async () => {
    render(gameFor('touch'), SIDEWAYS);
    await choose('120%');
    expect(rectOf('stick').width).toBeCloseTo(148 * 1.2, 1);
  });

  test('left-handed, the thumbs change sides, and the stick still steers the way it is pushed', async () => {
    render(gameFor('touch'), SIDEWAYS);
    await choose('On');
    expect([rectOf('stick').right, rectOf('Firebolt').left, rectOf('vitals').left]).toEqual([684, 16, 12]);

    const heroX = (): number => centerOf(byName('hero'))[0];
    const start = heroX();
    await touch.down(beside(byName('stick'), -30, 0));
    await expect.poll(() => centerOf(byName('knob'))[0]).toBeCloseTo(centerOf(byName('stick'))[0] - 30, 0);
    await expect.poll(heroX, PATIENT).toBeLessThan(start - 1);
  });

  test('in Arabic, what is read changes sides, but neither the thumbs nor the map’s east', async () => {
    render(gameFor('touch'), SIDEWAYS);
    await choose('العربية');
    expect([rectOf('vitals').right, rectOf('minimap').left, rectOf('stick').left]).toEqual([688, 12, 16]);
    expect(rectOf('health value').right).toBeCloseTo(rectOf('health').right - 24, 0);
    // The first shard lies to the east.
    expect(centerOf(document.querySelector('[data-rect-node=shard]')!)[0]).toBeGreaterThan(centerOf(byName('hero'))[0]);
    expect(screen.getByRole('status').textContent).toContain('شظايا القمر');
  });

  test('in German, a long label shrinks and is whole', async () => {
    const { resize } = render(gameFor('touch'), SIDEWAYS);
    await choose('Deutsch');
    await resize(367, 335);
    for (const name of ['pause', 'settings']) {
      await touch.tap(centerOf(byName(name)));
      await frame();
    }
    const label = await screen.findByText('Linkshändermodus');
    expect(parseFloat(getComputedStyle(label).fontSize)).toBeLessThan(17);
    expect(label.scrollWidth).toBeLessThanOrEqual(label.clientWidth);
  });
});

describe.each([
  { Example: GameHud, names: ['vitals', 'minimap', 'Heal'] },
  { Example: Inventory, names: ['Shield', 'Iron Helm', 'equipment'] },
  { Example: VideoPlayer, names: ['caption', 'scrubber', 'prompt'] },
])('the server’s HTML of $Example.name', ({ Example, names }) => {
  test.each([
    [360, 600],
    [800, 400],
    [1600, 900],
  ])('is already right at %i by %i', async (width, height) => {
    const rects = () => names.map(rectOf).map((at) => [at.x, at.y, at.width, at.height].map(Math.round));
    const live = render(<Example />, { width, height });
    await frame();
    const expected = rects();
    live.unmount();
    render(<div dangerouslySetInnerHTML={{ __html: renderToString(<Example />) }} />, { width, height });
    expect(rects()).toEqual(expected);
  });
});
