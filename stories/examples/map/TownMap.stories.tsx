import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { fullScreen } from '../shared/full-screen.tsx';
import { overAPicture } from '../shared/over-a-picture.ts';
import { TownMap } from './TownMap.tsx';

export default {
  title: 'Examples/Map',
  component: TownMap,
  decorators: [fullScreen],
  parameters: { layout: 'fullscreen', ...overAPicture },
  tags: ['!autodocs'],
} satisfies Meta<typeof TownMap>;

type Story = StoryObj<typeof TownMap>;

/** Drag, wheel or pinch anywhere, on a pin too. Where pins crowd the better rated shows, and zooming in finds the rest. */
export const Playable: Story = {};

export const FilterAndPick: Story = {
  async play({ canvas, canvasElement, userEvent, step }) {
    await step('Show only the cafés', async () => {
      await userEvent.click(canvas.getByText('Cafés'));
      await expect(canvas.getByRole('status')).toHaveTextContent('120 places');
    });

    await step('Pick one', async () => {
      const pins = [...canvasElement.querySelectorAll<HTMLElement>('.town-pin')];
      const pin = pins.find((each) => getComputedStyle(each).visibility === 'visible')!;
      pin.click();
      await expect(await canvas.findByRole('heading', { name: pin.ariaLabel! })).toBeVisible();
    });
  },
};
