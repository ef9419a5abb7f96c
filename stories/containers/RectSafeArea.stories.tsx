import type { Meta, StoryObj } from '@storybook/react-vite';
import { RectEnvironment, RectSafeArea, type RectSafeAreaProps } from 'rectnode';
import { fillingControls, under, type Anchored } from '../kit/controls.ts';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { expectNear, frameIn, rectIn, underTest } from '../kit/play.ts';
import type { Orientation } from './Phone.tsx';
import { SafeScreen } from './SafeScreen.tsx';
import safeScreen from './SafeScreen.tsx?lesson';

type Args = Anchored<RectSafeAreaProps> & { orientation: Orientation };

const meta: Meta<Args> = {
  title: 'Containers/RectSafeArea',
  component: RectSafeArea,
  subcomponents: { RectEnvironment },
  decorators: [asLesson],
  argTypes: {
    edges: { control: 'inline-check', options: ['top', 'right', 'bottom', 'left'] },
    ...under('This story', {
      orientation: {
        description: 'How the pretend phone is held. Not a prop.',
        control: 'inline-radio',
        options: ['portrait', 'landscape'],
      },
    }),
    ...fillingControls,
  },
};
export default meta;

/** The hatched bands are the device's insets. Put backgrounds outside the safe area, and controls inside it. */
export const Playground: StoryObj<Args> = {
  parameters: lesson('Untick an edge in Controls, and the nodes on that side slide under the hardware.', safeScreen, {
    controls: true,
  }),
  args: { edges: ['top', 'right', 'bottom', 'left'], orientation: 'portrait' },
  render: (args) => <SafeScreen {...args} />,
  play: underTest(async ({ canvasElement }) => {
    const screen = frameIn(canvasElement);
    await expectNear(rectIn(canvasElement, 'title').top - screen.top, 48 + 8);
    await expectNear(screen.bottom - rectIn(canvasElement, 'actions').bottom, 28 + 8);
  }),
};
