import type { Meta, StoryObj } from '@storybook/react-vite';
import { RectGrid, type RectGridProps } from 'rectnode';
import { expect } from 'storybook/test';
import { arrangeControls, containerControls, json, type Anchored } from '../kit/controls.ts';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { atTwoSizes, rectIn, underTest } from '../kit/play.ts';
import { Slots, SLOTS } from './Slots.tsx';
import slots from './Slots.tsx?lesson';

const count = { control: { type: 'number', min: 1, max: 12 } } as const;

const meta: Meta<Anchored<RectGridProps>> = {
  title: 'Containers/RectGrid',
  component: RectGrid,
  decorators: [asLesson],
  argTypes: { columns: count, rows: count, cellSize: json([56, 56]), ...arrangeControls, ...containerControls },
};
export default meta;

/** With neither `columns` nor `rows`, a grid has as many columns as fit. A child with no size fills its cell. */
export const Playground: StoryObj<Anchored<RectGridProps>> = {
  parameters: lesson('Drag the frame’s corner to reflow the cells, or fix the number of columns in Controls.', slots, {
    frame: [480, 240],
    controls: true,
  }),
  args: { cellSize: [56, 56], gap: 8, padding: 16, align: 'start', justify: 'start', anchor: 'stretch' },
  render: (args) => <Slots {...args} />,
  play: underTest(({ canvasElement }) =>
    atTwoSizes(canvasElement, async (frame) => {
      const firstRow = SLOTS.filter((slot) => rectIn(canvasElement, `slot-${slot}`).top < frame.top + 56);
      await expect(firstRow).toHaveLength(Math.floor((frame.width - 2 * 16 + 8) / (56 + 8)));
    }),
  ),
};
