import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { atTwoSizes, expectNear, nodeIn, rectIn, underTest } from '../kit/play.ts';
import { EitherHand } from './EitherHand.tsx';
import eitherHand from './EitherHand.tsx?lesson';
import { FittedLabel } from './FittedLabel.tsx';
import fittedLabel from './FittedLabel.tsx?lesson';
import { ScaleLimits } from './ScaleLimits.tsx';
import scaleLimits from './ScaleLimits.tsx?lesson';
import { TurningHud } from './TurningHud.tsx';
import turningHud from './TurningHud.tsx?lesson';

/** One HUD for every screen. */
const meta: Meta = {
  title: 'Layout/Adapting to the screen',
  decorators: [asLesson],
};
export default meta;

/**
 * `when` maps conditions to the props that apply while they hold: `portrait`, `landscape`, `touch`, `mouse`, or a size
 * of the canvas. It is CSS, so a flip renders nothing, and the chosen tool stays chosen.
 */
export const PortraitAndLandscape: StoryObj = {
  name: 'Portrait and landscape',
  parameters: lesson(
    'Choose a tool, then drag the frame’s corner between wide and tall. The tools move, and your choice stays.',
    turningHud,
    {
      frame: [440, 424],
    },
  ),
  render: () => <TurningHud />,
  play: underTest(({ canvasElement }) =>
    atTwoSizes(canvasElement, async ({ width, height }) => {
      const tools = rectIn(canvasElement, 'tools');
      await expectNear(tools.width, width > height ? 88 : width - 24);
      await expectNear(tools.height, width > height ? height - 24 : 48);
      await expectNear(rectIn(canvasElement, 'map').width, width < 260 ? 0 : width < 420 ? 64 : 96);
    }),
  ),
};

/** `minScale` keeps text legible on a small screen, and `maxScale` keeps the HUD modest on a large one. */
export const TheScaleLimits: StoryObj = {
  name: 'Scale limits',
  parameters: lesson('Change the screen’s height, and watch where the second HUD stops following it.', scaleLimits, {
    showing: ['small-text'],
  }),
  render: () => <ScaleLimits />,
  play: underTest(async ({ canvas }) => {
    const [free, limited] = canvas.getAllByRole('figure');
    await expectNear(rectIn(free!, 'shield').width, 96 * (90 / 180));
    await expectNear(rectIn(limited!, 'shield').width, 96 * 0.75);
  }),
};

/** `mirror` flips the layout for a left hand or a right-to-left language. It flips no text and no picture. */
export const Mirroring: StoryObj = {
  parameters: lesson('Tick mirror. Everything changes sides, but west stays west.', eitherHand),
  render: () => <EitherHand />,
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    const screen = canvasElement.querySelector('[data-rect-canvas]')!.getBoundingClientRect();
    await userEvent.click(canvas.getByRole('checkbox'));
    await expectNear(rectIn(canvasElement, 'jump').left, screen.left + 20);
    await expectNear(rectIn(canvasElement, 'west').left, screen.left + 20 + 8);
    await userEvent.click(canvas.getByRole('checkbox'));
    await expectNear(rectIn(canvasElement, 'jump').right, screen.right - 20);
    canvas.getByRole('checkbox').blur();
  }),
};

/** A `RectText` has the largest font, within its limits, at which its text fits its rect. */
export const TextThatFits: StoryObj = {
  name: 'Text that fits',
  parameters: lesson('Type on. The text shrinks, then wraps, and at last ends in an ellipsis.', fittedLabel),
  render: () => <FittedLabel />,
  play: underTest(async ({ canvas, canvasElement, userEvent }) => {
    const fontSize = (): number => parseFloat(getComputedStyle(nodeIn(canvasElement, 'label')).fontSize);
    await waitFor(() => expect(fontSize()).toBe(32));
    const text = (): HTMLElement => nodeIn(canvasElement, 'label').querySelector('[data-rect-part=text]')!;
    const lines = (): number => Math.round(text().offsetHeight / parseFloat(getComputedStyle(text()).lineHeight));
    await userEvent.click(canvas.getByRole('textbox'));
    await userEvent.paste(' the boat');
    await waitFor(() => expect([fontSize() < 32, lines()]).toEqual([true, 1]));
    await userEvent.paste(' before the tide turns');
    await waitFor(() => expect([fontSize() > 12, lines()]).toEqual([true, 2]));
    await userEvent.paste(' and turns again'.repeat(12));
    await waitFor(() => expect([fontSize(), lines()]).toEqual([12, 3]));
    await expectNear(rectIn(canvasElement, 'label').width, 240);
  }),
};
