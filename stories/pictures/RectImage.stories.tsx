import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { choice, range, toggle } from '../kit/controls.ts';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { atTwoSizes, expectNear, nodeIn, rectIn, underTest } from '../kit/play.ts';
import { OnePicture } from './OnePicture.tsx';
import onePicture from './OnePicture.tsx?lesson';
import { SlicedPanels } from './SlicedPanels.tsx';
import slicedPanels from './SlicedPanels.tsx?lesson';
import { Spells } from './Spells.tsx';
import spells from './Spells.tsx?lesson';

/** A node that paints a picture under its children. */
const meta: Meta = {
  title: 'Layout/RectImage',
  decorators: [asLesson],
};
export default meta;

/** `slice` keeps a picture's corners as they were drawn, so one small picture makes a panel of any size. */
export const NineSlice: StoryObj = {
  name: 'Nine-slice',
  parameters: lesson('Drag the frame’s corner. Both panels are the same 72 px picture.', slicedPanels, {
    frame: [440, 260],
  }),
  render: () => <SlicedPanels />,
  play: underTest(({ canvasElement }) =>
    atTwoSizes(canvasElement, ({ width }) => expectNear(rectIn(canvasElement, 'sliced').width, width - 32)),
  ),
};

/** `frame` picks a sprite from a sheet, `tint` colours it, and `fill` shows a part. `--rect-fill` needs no render. */
export const SpritesAndFills: StoryObj = {
  name: 'Sprites, bars and cooldowns',
  parameters: lesson('Cast a spell. The icons and the bar all come from one sprite sheet.', spells),
  render: () => <Spells />,
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Fire' }));
    const mana = getComputedStyle(nodeIn(canvasElement, 'mana'));
    await waitFor(() => expect(mana.getPropertyValue('--rect-fill')).toBe('0.75'));
  }),
};

/** All of the props work together. */
export const Playground: StoryObj = {
  parameters: lesson('Change the picture in Controls.', onePicture, { controls: true }),
  args: {
    width: 260,
    height: 160,
    slice: 24,
    imageScale: 1,
    tile: false,
    objectFit: 'fill',
    fill: 1,
    fillFrom: 'left',
    fillStart: 0,
    tint: '#ffffff',
  },
  argTypes: {
    width: range(16, 300),
    height: range(16, 220),
    slice: range(0, 36),
    imageScale: range(0.25, 3, 0.25),
    tile: toggle,
    objectFit: choice('fill', 'contain', 'cover'),
    fill: range(0, 1, 0.01),
    fillFrom: choice('left', 'right', 'top', 'bottom', 'clockwise', 'anticlockwise'),
    fillStart: range(0, 360, 15),
    tint: { control: 'color' },
  },
  render: (args) => <OnePicture {...args} />,
};
