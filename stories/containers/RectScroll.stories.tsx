import type { Meta, StoryObj } from '@storybook/react-vite';
import { RectScroll } from 'rectnode';
import { expect, fn, userEvent } from 'storybook/test';
import { fillingControls, type Anchored } from '../kit/controls.ts';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { aimAt, clickAt, expectNear, nodeIn, underTest } from '../kit/play.ts';
import { Levels, type LevelsProps } from './Levels.tsx';
import levels from './Levels.tsx?lesson';

const meta: Meta<Anchored<LevelsProps>> = {
  title: 'Containers/RectScroll',
  component: RectScroll,
  decorators: [asLesson],
  parameters: { actions: { disable: false } },
  argTypes: {
    axis: { control: 'inline-radio', options: ['y', 'x', 'both'] },
    onOpen: { table: { disable: true } },
    ...fillingControls,
  },
};
export default meta;

/** Scrolling is the browser's own. A mouse can drag too, and a drag that begins on a button does not press it. */
export const Playground: StoryObj<Anchored<LevelsProps>> = {
  parameters: lesson('Scroll by wheel, finger or keys, or drag with the mouse, even from a button.', levels, {
    frame: [600, 300],
    controls: true,
  }),
  args: { axis: 'y', name: 'levels', onOpen: fn() },
  render: (args) => <Levels {...args} />,
  play: underTest(async ({ canvas, canvasElement, args }) => {
    const scroller = nodeIn(canvasElement, 'levels');
    const button = canvas.getByRole('button', { name: '2' });
    await clickAt(button);
    await expect(args.onOpen).toHaveBeenCalledWith(2);

    const from = aimAt(button);
    const to = { target: from.target, coords: { ...from.coords, clientY: from.coords.clientY - 40 } };
    await userEvent.pointer([{ keys: '[MouseLeft>]', ...from }, to, { keys: '[/MouseLeft]', ...to }]);
    await expectNear(scroller.scrollTop, 40);
    await expect(args.onOpen).toHaveBeenCalledOnce();
    scroller.scrollTo(0, 0);
    button.blur();
  }),
};
