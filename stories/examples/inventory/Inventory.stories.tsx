import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { fullScreen } from '../shared/full-screen.tsx';
import { pointOn } from '../shared/point-on.ts';
import { Inventory } from './Inventory.tsx';

export default {
  title: 'Examples/Inventory',
  component: Inventory,
  decorators: [fullScreen],
  parameters: { layout: 'fullscreen', controls: { disable: true } },
  tags: ['!autodocs'],
} satisfies Meta<typeof Inventory>;

type Story = StoryObj<typeof Inventory>;

/**
 * Drag an item to its slot or back, or choose it and press Equip. A finger can hold an item to lift it.
 * The arrows or a pad choose, and Enter or A puts on and takes off.
 */
export const Playable: Story = {};

export const ReadAndEquip: Story = {
  async play({ canvas, userEvent, step }) {
    const button = (name: string | RegExp): HTMLElement => canvas.getByRole('button', { name });

    async function drag(item: HTMLElement, slot: HTMLElement): Promise<void> {
      await userEvent.pointer([
        { keys: '[MouseLeft>]', ...pointOn(item) },
        pointOn(item, [0, 0.5]),
        pointOn(slot),
        '[/MouseLeft]',
      ]);
    }

    await step('Read about an item', async () => {
      await userEvent.click(button('Iron Axe'));
      await expect(canvas.getByRole('region', { name: 'Details' })).toHaveTextContent('Opens doors.');
    });

    await step('A sword does not go on the head', async () => {
      await drag(button('Ember Sword'), button(/^Head/));
      await expect(button(/^Head/)).toHaveAccessibleName('Head: empty');
    });

    await step('It goes in the hand', async () => {
      await drag(button('Ember Sword'), button(/^Weapon/));
      await waitFor(() => expect(button(/^Weapon/)).toHaveAccessibleName('Weapon: Ember Sword'));
      await expect(canvas.getByRole('status')).toHaveTextContent('Attack 36');
    });
  },
};
