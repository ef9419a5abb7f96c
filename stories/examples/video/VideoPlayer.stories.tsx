import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { fullScreen } from '../shared/full-screen.tsx';
import { overAPicture } from '../shared/over-a-picture.ts';
import { pointOn } from '../shared/point-on.ts';
import { VideoPlayer } from './VideoPlayer.tsx';

export default {
  title: 'Examples/Video player',
  component: VideoPlayer,
  decorators: [fullScreen],
  parameters: { layout: 'fullscreen', ...overAPicture },
  tags: ['!autodocs'],
} satisfies Meta<typeof VideoPlayer>;

type Story = StoryObj<typeof VideoPlayer>;

/** Tap the picture to play. The scrubber can be grabbed from well above its line. The arrows or a pad reach everything. */
export const Playable: Story = {};

export const PlayScrubAndSetSpeed: Story = {
  async play({ canvas, userEvent, step }) {
    await step('Tap the picture to play, and again to pause', async () => {
      await userEvent.click(canvas.getByRole('button', { name: 'Play First Light' }));
      await userEvent.click(canvas.getByRole('button', { name: 'Pause First Light' }));
      await expect(canvas.getByRole('button', { name: 'Play' })).toBeVisible();
    });

    await step('Scrub to four fifths of a minute', async () => {
      const scrubber = canvas.getByRole('slider');
      await userEvent.pointer([
        { keys: '[MouseLeft>]', ...pointOn(scrubber) },
        pointOn(scrubber, [0.8, 0.5]),
        '[/MouseLeft]',
      ]);
      await expect(scrubber).toHaveAttribute('aria-valuenow', '48');
      await expect(canvas.getByText('Where will we land?')).toBeVisible();
    });

    await step('Double the speed', async () => {
      await userEvent.click(canvas.getByRole('button', { name: 'Settings' }));
      await userEvent.click(canvas.getByRole('radio', { name: '2×' }));
      await expect(canvas.getByRole('radio', { name: '2×' })).toBeChecked();
    });
  },
};
