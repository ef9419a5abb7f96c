import { screen } from '@testing-library/dom';
import type { ComponentType } from 'react';
import { RectEnvironment } from 'rectnode';
import { auditLayout, devices, turnDevice, type AuditOptions } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { ALL_KINDS } from '../../src/review/audit/types.ts';
import { Shop } from '../../stories/examples/shop/Shop.tsx';
import { VideoPlayer } from '../../stories/examples/video/VideoPlayer.tsx';
import { frame, render } from '../support/render.tsx';

interface Scene {
  title: string;
  Example: ComponentType;
  /** The buttons that lead to it. */
  presses?: string[];
}

const SCENES: Scene[] = [
  { title: 'the video player', Example: VideoPlayer },
  { title: "the video player's settings", Example: VideoPlayer, presses: ['Settings'] },
  { title: 'the product cards', Example: Shop },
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
