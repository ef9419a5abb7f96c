import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { fullScreen } from '../shared/full-screen.tsx';
import { pointOn } from '../shared/point-on.ts';
import { GameHud } from './GameHud.tsx';

export default {
  title: 'Examples/Game HUD',
  component: GameHud,
  args: { autoFocus: true },
  decorators: [fullScreen],
  parameters: { layout: 'fullscreen', controls: { disable: true } },
  tags: ['!autodocs'],
} satisfies Meta<typeof GameHud>;

type Story = StoryObj<typeof GameHud>;

/**
 * Gather the six shards. Steer with the arrow keys, a pad or a tap on the ground. Hold Firebolt to charge it.
 * A touch screen gets a stick too: choose a phone in the toolbar, and turn it.
 */
export const Playable: Story = { args: { storageKey: 'moon-shards', defaults: { showsTutorial: true } } };

export const HealWalkAndPause: Story = {
  async play({ canvas, userEvent, step }) {
    await step('Heal', async () => {
      const health = canvas.getByRole('meter', { name: 'Health' });
      await expect(health).toHaveAttribute('aria-valuenow', '72');
      await userEvent.click(canvas.getByRole('button', { name: /Heal/ }));
      await waitFor(() => expect(health).toHaveAttribute('aria-valuenow', '100'));
    });

    await step('Steer to the nearest shard', async () => {
      await userEvent.keyboard('{ArrowRight>}');
      await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent('1 / 6'), { timeout: 15_000 });
      await userEvent.keyboard('{/ArrowRight}');
    });

    await step('Pause', async () => {
      await userEvent.click(canvas.getByRole('button', { name: 'Pause' }));
      await expect(await canvas.findByRole('dialog', { name: 'Paused' })).toBeVisible();
      await expect(canvas.getByRole('button', { name: 'Resume' })).toHaveFocus();
    });
  },
};

/** The HUD's size is its canvas's `uiScale`. Arabic and left-handed mode are each one `mirror`. */
export const ChangeTheSettings: Story = {
  async play({ canvas, userEvent, step }) {
    const press = async (name: string) =>
      userEvent.pointer({ keys: '[MouseLeft]', ...pointOn(await canvas.findByRole('button', { name })) });
    const minimap = (): DOMRect => canvas.getByRole('img', { name: /^Map/ }).getBoundingClientRect();
    const { width } = minimap();

    await step('Open the settings', async () => {
      await press('Pause');
      await press('Settings');
    });

    await step('Enlarge everything by a tenth', async () => {
      await press('110%');
      await waitFor(() => expect(minimap().width).toBeCloseTo(1.1 * width, 0));
    });

    await step('Play left-handed, in German', async () => {
      await press('On');
      await press('Deutsch');
      await expect(await canvas.findByRole('dialog', { name: 'Einstellungen' })).toBeVisible();
      await expect(canvas.getByRole('button', { name: 'An' })).toHaveAttribute('aria-pressed', 'true');
    });
  },
};

/** Drag the controls and resize them. Each way of holding the screen has a layout of its own, applied by `RectOverrides`. */
export const CustomiseTheHud: Story = {
  name: 'Customise the HUD',
  async play({ canvas, userEvent }) {
    const press = async (name: string) =>
      userEvent.pointer({ keys: '[MouseLeft]', ...pointOn(await canvas.findByRole('button', { name })) });
    const firebolt = canvas.getByRole('button', { name: /^Firebolt/ });
    const { width } = firebolt.getBoundingClientRect();

    for (const name of ['Pause', 'Settings', 'Customise HUD', 'Smaller']) await press(name);
    await waitFor(() => expect(firebolt.getBoundingClientRect().width).toBeCloseTo(0.875 * width, 0));
  },
};
