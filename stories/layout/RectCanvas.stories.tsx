import type { Meta, StoryObj } from '@storybook/react-vite';
import { RectCanvas, type RectCanvasProps } from 'rectnode';
import { expect } from 'storybook/test';
import { json, range } from '../kit/controls.ts';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { atTwoSizes, clickAt, expectNear, nodeIn, rectIn, underTest } from '../kit/play.ts';
import { FirstHud } from './FirstHud.tsx';
import firstHud from './FirstHud.tsx?lesson';
import { ScaleModes } from './ScaleModes.tsx';
import scaleModes from './ScaleModes.tsx?lesson';
import { TestCard } from './TestCard.tsx';
import testCard from './TestCard.tsx?lesson';

const meta: Meta<RectCanvasProps> = { title: 'Layout/RectCanvas', component: RectCanvas, decorators: [asLesson] };
export default meta;

type Story = StoryObj<RectCanvasProps>;

/** The dashed box is the reference size. The numbers are the scale, and the canvas's size in its own units. */
export const Playground: Story = {
  parameters: lesson('Pick a scaleMode in Controls, then drag the frame’s corner.', testCard, {
    frame: [600, 300],
    controls: true,
    showing: ['off-screen', 'overlap'],
  }),
  args: { referenceSize: [360, 240], scaleMode: 'expand', match: 0.5 },
  argTypes: {
    referenceSize: json([360, 240]),
    when: json({ portrait: { scaleMode: 'shrink' } }),
    scaleMode: { control: 'inline-radio', options: ['expand', 'shrink', 'match', 'letterbox', 'none'] },
    match: range(0, 1, 0.05),
    width: { control: 'number' },
    height: { control: 'number' },
    minTouchSize: range(0, 96),
    children: { control: false },
  },
  render: (args) => <TestCard {...args} />,
  play: underTest(({ canvasElement }) =>
    atTwoSizes(canvasElement, (frame) =>
      expectNear(rectIn(canvasElement, 'design').width, 360 * Math.min(frame.width / 360, frame.height / 240)),
    ),
  ),
};

/**
 * `expand` keeps the whole design in view and `shrink` fills the screen with it. `match` lies between them.
 * `letterbox` pins the corners to the design instead of the screen, and `none` does not scale.
 */
export const TheScaleModes: Story = {
  name: 'Scale modes',
  parameters: lesson('Change the screen’s height, and watch each mode fit the same dashed design.', scaleModes, {
    showing: ['off-screen', 'overlap'],
  }),
  render: () => <ScaleModes />,
  play: underTest(async ({ canvas }) => {
    const figure = (mode: string) => canvas.getByRole('figure', { name: mode });
    const across = figure('none').getBoundingClientRect().width / 240;
    const down = 180 / 160;
    const scales = {
      expand: Math.min(across, down),
      shrink: Math.max(across, down),
      match: Math.sqrt(across * down),
      letterbox: Math.min(across, down),
      none: 1,
    };
    for (const [mode, scale] of Object.entries(scales)) {
      await expectNear(rectIn(figure(mode), 'design').width, 240 * scale);
    }
    for (const mode of ['expand', 'shrink', 'match', 'none']) {
      await expectNear(rectIn(figure(mode), 'stage').width, 240 * across);
      await expectNear(rectIn(figure(mode), 'stage').height, 180);
    }
    await expectNear(rectIn(figure('letterbox'), 'stage').height, 160 * scales.letterbox);
  }),
};

/** A canvas, a few anchors and two handlers. Nothing here measures the screen, and a resize renders nothing. */
export const AFirstHud: Story = {
  name: 'A first HUD',
  parameters: lesson('Jump, pause, then drag the frame’s corner from landscape to portrait.', firstHud, {
    frame: [600, 320],
  }),
  render: () => <FirstHud />,
  play: underTest(async ({ canvas, canvasElement }) => {
    await clickAt(canvas.getByRole('button', { name: 'Jump' }));
    await expect(canvas.getByRole('status')).toHaveTextContent('Score 50');

    await clickAt(nodeIn(canvasElement, 'pause'), [-11, 0]);
    await expect(canvas.getByRole('status')).toHaveTextContent('Paused');
    await clickAt(nodeIn(canvasElement, 'pause'));

    await atTwoSizes(canvasElement, async (frame) => {
      const scale = Math.min(frame.width / 420, frame.height / 260);
      await expectNear(frame.right - rectIn(canvasElement, 'jump').right, 20 * scale);
      await expectNear(rectIn(canvasElement, 'energy').width, 0.8 * 120 * scale);
    });
  }),
};
