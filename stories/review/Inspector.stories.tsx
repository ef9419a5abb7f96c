import type { Meta, StoryObj } from '@storybook/react-vite';
import { RectInspector } from 'rectnode/review';
import { expect, waitFor } from 'storybook/test';
import { GameHud } from '../examples/game/GameHud.tsx';
import { fullScreen } from '../examples/shared/full-screen.tsx';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { expectNear, rectIn, underTest } from '../kit/play.ts';
import { AdaptiveHud } from './AdaptiveHud.tsx';
import { InspectedCard } from './InspectedCard.tsx';
import inspectedCard from './InspectedCard.tsx?lesson';
import { RectSteps } from './RectSteps.tsx';
import rectSteps from './RectSteps.tsx?lesson';

export default {
  title: 'Review/RectInspector',
  component: RectInspector,
  // The panel belongs to a window, so on the docs page each story gets its own.
  parameters: { docs: { story: { inline: false, height: '720px' } } },
} satisfies Meta<typeof RectInspector>;

type Story = StoryObj<typeof RectInspector>;

/** Anchors and pivot move without moving the node. Copy JSX gives the props for whatever you arrive at. */
export const TryAChange: Story = {
  name: 'Try a change',
  args: { defaultSelected: 'sticker' },
  parameters: lesson(
    'Drag the sticker, its edges, its yellow anchors or its pivot. Click another node to select it.',
    inspectedCard,
    { controls: true, showing: ['small-target'] },
  ),
  decorators: [asLesson],
  render: (args) => <InspectedCard {...args} />,
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    const before = rectIn(canvasElement, 'sticker');
    await userEvent.click(await canvas.findByRole('button', { name: 'top-left' }));
    await expect(canvas.getByRole('code')).toHaveTextContent('<RectNode name="sticker" anchor="top-left"');
    await expectNear(rectIn(canvasElement, 'sticker').x, before.x);
    await expectNear(rectIn(canvasElement, 'sticker').y, before.y);

    await userEvent.click(canvas.getByRole('button', { name: 'Reset' }));
    await expect(canvas.getByRole('code')).toHaveTextContent('anchor="bottom-right"');
  }),
};

/** Where two margins meet, each control keeps the part that is nearer to it. */
export const WhoWins: Story = {
  name: 'Who wins a point',
  args: { defaultLayers: ['touch'] },
  parameters: lesson(
    'Point between the three round buttons, and read who wins at the foot of the panel.',
    inspectedCard,
    { controls: true, showing: ['small-target'] },
  ),
  decorators: [asLesson],
  render: TryAChange.render,
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    const { right, top, height } = rectIn(canvasElement, 'like');
    await canvas.findByRole('tree');
    await userEvent.pointer({ target: canvasElement, coords: { clientX: right + 2, clientY: top + height / 2 } });
    await expect((await canvas.findByText('like wins')).parentElement).toHaveTextContent('by step 4');
  }),
};

/** The scene is scaled, and goes on running. Press Interact to play it. */
export const OverAGame: Story = {
  name: 'Over a game',
  args: {
    defaultSelected: 'Frost',
    defaultLayers: ['draw', 'touch', 'parent', 'anchors', 'reference', 'position', 'pivot', 'corners'],
  },
  parameters: { layout: 'fullscreen', controls: { disable: false } },
  decorators: [fullScreen],
  render: (args) => (
    <RectInspector {...args}>
      <GameHud />
    </RectInspector>
  ),
  play: underTest(async ({ canvas }) => {
    await expect(await canvas.findByRole('treeitem', { selected: true })).toHaveAccessibleName('Frost control');
  }),
};

/** Choose a phone in the toolbar, and turn it. A drag changes the last condition that holds, and no other screen. */
export const Conditions: StoryObj<{ mirror: boolean }> = {
  name: 'Conditions and a mirror',
  args: { mirror: false },
  parameters: { layout: 'fullscreen', controls: { disable: false, include: ['mirror'] } },
  decorators: [fullScreen],
  render: ({ mirror }) => (
    <RectInspector defaultSelected="map">
      <AdaptiveHud mirror={mirror} />
    </RectInspector>
  ),
  play: underTest(async ({ canvas }) => {
    await expect(await canvas.findByRole('code')).toHaveTextContent('when={{ portrait: { anchor: "stretch-top"');
  }),
};

/** The whole layout model in six steps, drawn by an inspector with controlled `layers` and no panel. */
export const StepByStep: Story = {
  name: 'From parent to rect, step by step',
  parameters: lesson(
    'Go through the steps. At any of them, drag the frame’s corner and see what stays fixed.',
    rectSteps,
  ),
  decorators: [asLesson],
  render: () => <RectSteps />,
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    const drawn = () => [...canvasElement.querySelectorAll<SVGElement>('[data-layer]')].map((g) => g.dataset.layer);
    await userEvent.click(canvas.getByRole('button', { name: /Final rect/ }));
    await waitFor(() => expect(drawn()).toHaveLength(6));
    await expect(canvas.getByRole('status')).toHaveTextContent('offsetMin = [60, 65], offsetMax = [100, 15]');
    const parent = rectIn(canvasElement, 'parent');
    await expectNear(rectIn(canvasElement, 'card').x, parent.x + 0.2 * parent.width + 60);

    await userEvent.click(canvas.getByRole('button', { name: /Parent/ }));
    await waitFor(() => expect(drawn()).toEqual(['parent']));
  }),
};
