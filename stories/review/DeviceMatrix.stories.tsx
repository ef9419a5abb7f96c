import type { Meta, StoryObj } from '@storybook/react-vite';
import { DeviceMatrix, devices } from 'rectnode/review';
import { expect, waitFor, within } from 'storybook/test';
import { GameHud } from '../examples/game/GameHud.tsx';
import { asLesson, lesson } from '../kit/lesson.tsx';
import './inspector.css';
import { Scoreboard } from './Scoreboard.tsx';

export default {
  title: 'Review/DeviceMatrix',
  component: DeviceMatrix,
  decorators: [asLesson],
} satisfies Meta<typeof DeviceMatrix>;

type Story = StoryObj<typeof DeviceMatrix>;

const AUDITED = { timeout: 20_000 };

/** The hatched bands are the insets. Each screen is audited at its real size, however small it is drawn. */
export const EveryDevice: Story = {
  name: 'Every device',
  parameters: lesson('This scoreboard is fine on a laptop. Open a red count to read what goes wrong elsewhere.'),
  render: (args) => (
    <DeviceMatrix {...args}>
      <Scoreboard />
    </DeviceMatrix>
  ),
  async play({ canvas }) {
    const tile = (name: string) => canvas.getByRole('figure', { name });
    await waitFor(() => expect(tile('Small phone, portrait')).toHaveTextContent('score overlaps timer'), AUDITED);
    await expect(await within(tile('Laptop, landscape')).findByText('No findings', {}, AUDITED)).toBeVisible();
  },
};

export const AGame: Story = {
  name: 'A game on two devices',
  args: { devices: devices.filter(({ name }) => name === 'Phone' || name === 'Tablet') },
  parameters: lesson('Every screen is live, and RectSafeArea keeps the controls clear of each notch.'),
  render: (args) => (
    <DeviceMatrix {...args}>
      <GameHud />
    </DeviceMatrix>
  ),
  async play({ canvas }) {
    await waitFor(() => expect(canvas.getAllByText('No findings')).toHaveLength(4), AUDITED);
  },
};
