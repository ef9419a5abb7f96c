import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { setConsoleFunction } from 'three';
import { fullScreen } from '../shared/full-screen.tsx';
import { overAPicture } from '../shared/over-a-picture.ts';
import { SkyIsles } from './SkyIsles.tsx';

// react-three-fiber 9 makes a Clock, which three.js has deprecated.
setConsoleFunction((level, message, ...rest) => {
  if (!message.startsWith('THREE.Clock:')) console[level](message, ...rest);
});

export default {
  title: 'Examples/3D scene',
  component: SkyIsles,
  decorators: [fullScreen],
  parameters: { layout: 'fullscreen', ...overAPicture },
  tags: ['!autodocs'],
} satisfies Meta<typeof SkyIsles>;

type Story = StoryObj<typeof SkyIsles>;

/** Drag, wheel or pinch anywhere, on a name plate too. Tap a unit or its plate for its menu, or an arrow to fly there. */
export const Playable: Story = {};

export const HealAUnit: Story = {
  async play({ canvas, step }) {
    const patient = { timeout: 20_000 };
    await step('Open the menu', async () => {
      (await canvas.findByRole('button', { name: 'Isolde, ally, health 50' }, patient)).click();
      await expect(await canvas.findByRole('group', { name: 'Orders for Isolde' }, patient)).toBeVisible();
    });

    await step('Heal', async () => {
      canvas.getByRole('button', { name: 'Heal' }).click();
      await expect(await canvas.findByRole('button', { name: 'Isolde, ally, health 75' })).toBeVisible();
    });
  },
};
