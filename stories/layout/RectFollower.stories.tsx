import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { expect, waitFor } from 'storybook/test';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { atTwoSizes, expectNear, nodeIn, rectIn, underTest } from '../kit/play.ts';
import { QuestList } from './QuestList.tsx';
import questList from './QuestList.tsx?lesson';
import { ShopHint } from './ShopHint.tsx';
import shopHint from './ShopHint.tsx?lesson';

/** A node whose anchors are on another element. It follows before each paint, and renders nothing to do so. */
const meta: Meta = { title: 'Layout/RectFollower', decorators: [asLesson] };
export default meta;

/**
 * The ring is stretched over the button. The hint hangs from it, and keeps inside the canvas: it flips to the other side,
 * and then slides along. Its arrow goes by `--rect-target-x` and `--rect-target-y`.
 */
export const AHintAndARing: StoryObj<ComponentProps<typeof ShopHint>> = {
  name: 'A hint and a ring',
  parameters: lesson('Drag Shop to the bottom edge, and then into a corner.', shopHint, {
    frame: [520, 280],
    controls: true,
  }),
  args: { side: 'below', keepInside: true },
  argTypes: { side: { control: 'inline-radio', options: ['below', 'above'] } },
  render: (args) => <ShopHint {...args} />,
  play: underTest(({ canvasElement }) =>
    atTwoSizes(canvasElement, async () => {
      const shop = rectIn(canvasElement, 'shop');
      await expectNear(rectIn(canvasElement, 'ring').left, shop.left - 6);
      await expectNear(rectIn(canvasElement, 'hint').top, shop.bottom + 16);
    }),
  ),
};

/** A target may lie in a scroller. The follower is hidden once that is wholly out of view. */
export const IntoAScroller: StoryObj = {
  name: 'Into a scroller',
  parameters: lesson('Choose a quest, then scroll it out of view.', questList, { frame: [420, 260] }),
  render: () => <QuestList />,
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    const quest = canvas.getByRole('button', { name: 'Lost cat' });
    await userEvent.click(quest);
    await expectNear(rectIn(canvasElement, 'hint').left, quest.getBoundingClientRect().right + 28);
    nodeIn(canvasElement, 'quests').scrollTop = 100;
    await waitFor(() => expect(nodeIn(canvasElement, 'hint')).not.toBeVisible());
  }),
};
