import type { Meta, StoryObj } from '@storybook/react-vite';
import { RectStack, type RectStackProps } from 'rectnode';
import { arrangeControls, containerControls, toggle, type Anchored } from '../kit/controls.ts';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { atTwoSizes, expectNear, rectIn, underTest } from '../kit/play.ts';
import { Boxes } from './Boxes.tsx';
import boxes from './Boxes.tsx?lesson';

const meta: Meta<Anchored<RectStackProps>> = {
  title: 'Containers/RectStack',
  component: RectStack,
  decorators: [asLesson],
  argTypes: {
    direction: { control: 'inline-radio', options: ['row', 'column'] },
    ...arrangeControls,
    wrap: toggle,
    reverse: toggle,
    ...containerControls,
  },
};
export default meta;

/** A child keeps its size unless it has `grow`. With `ignoreLayout` it leaves the flow and is placed by its anchors. */
export const Playground: StoryObj<Anchored<RectStackProps>> = {
  parameters: lesson(
    'Change direction and align in Controls, or set anchor to center and the stack hugs its children.',
    boxes,
    { frame: [600, 260], controls: true },
  ),
  args: {
    direction: 'row',
    gap: 8,
    padding: 12,
    align: 'center',
    justify: 'start',
    wrap: false,
    reverse: false,
    anchor: 'stretch',
    inset: 20,
  },
  render: (args) => <Boxes {...args} />,
  play: underTest(({ canvasElement }) =>
    atTwoSizes(canvasElement, async (frame) => {
      const spare = frame.width - 2 * (20 + 12 + 8) - 40 - 56;
      await expectNear(rectIn(canvasElement, 'growing').width, spare);
      await expectNear(rectIn(canvasElement, 'badge').top - frame.top, 20 - 10);
    }),
  ),
};
