import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { underTest } from '../kit/play.ts';
import { LevelSelect } from './LevelSelect.tsx';
import levelSelect from './LevelSelect.tsx?lesson';

/** Inside a scope, the arrow keys, a remote or a pad move real focus to the nearest control that way. */
const meta: Meta = { title: 'Focus/RectFocusScope', decorators: [asLesson] };
export default meta;

/** Nothing is registered, and no neighbour is named. There are three scopes: the screen, the list and the dialog. */
export const ArrowsAndPads: StoryObj = {
  name: 'Arrows and pads',
  parameters: lesson(
    'Click a world, then use the arrows, Enter and Escape, or a pad. Leave the list and come back: it remembers.',
    levelSelect,
  ),
  render: () => <LevelSelect />,
  play: underTest(async ({ canvas, userEvent }) => {
    const button = (name: string): HTMLElement => canvas.getByRole('button', { name });
    button('Coast').focus();
    await userEvent.keyboard('{ArrowRight}{ArrowDown>5/}');
    await expect(button('16')).toHaveFocus();

    await userEvent.keyboard('{ArrowLeft}{ArrowUp>2/}');
    await expect(button('Coast')).toHaveFocus();
    await userEvent.keyboard('{ArrowRight}');
    await expect(button('16')).toHaveFocus();

    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(canvas.getByRole('slider')).toHaveFocus());
    await userEvent.keyboard('{ArrowUp}');
    await expect(button('Done')).toHaveFocus();
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(button('16')).toHaveFocus());
    await userEvent.keyboard('{ArrowUp>5/}');
  }),
};
