import type { Meta, StoryObj } from '@storybook/react-vite';
import { DeviceMatrix } from 'rectnode/review';
import { expect, waitFor, within } from 'storybook/test';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { underTest } from '../kit/play.ts';
import { MendedMatrix } from './MendedMatrix.tsx';
import mendedMatrix from './MendedMatrix.tsx?lesson';
import { ScoreboardMatrix } from './ScoreboardMatrix.tsx';
import scoreboardMatrix from './ScoreboardMatrix.tsx?lesson';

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
  parameters: lesson(
    'This scoreboard is fine on a laptop. The numbers mark what goes wrong elsewhere.',
    scoreboardMatrix,
    { controls: true },
  ),
  render: (args) => <ScoreboardMatrix {...args} />,
  play: underTest(async ({ canvas }) => {
    const tile = (name: string) => canvas.getByRole('figure', { name });
    await waitFor(() => expect(tile('Small phone, portrait')).toHaveTextContent('score overlaps timer'), AUDITED);
    await expect(await within(tile('Laptop, landscape')).findByText('No findings', {}, AUDITED)).toBeVisible();
  }),
};

export const Mended: Story = {
  name: 'Mended, on the phones',
  parameters: lesson(
    'RectSafeArea keeps the labels clear of each notch, and maxWidth keeps them apart.',
    mendedMatrix,
    { controls: true },
  ),
  render: (args) => <MendedMatrix {...args} />,
  play: underTest(async ({ canvas }) => {
    await waitFor(() => expect(canvas.getAllByText('No findings')).toHaveLength(6), AUDITED);
  }),
};
