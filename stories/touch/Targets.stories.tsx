import type { Meta, StoryObj } from '@storybook/react-vite';
import { getChildAtPoint } from 'rectnode';
import { expect, userEvent, within } from 'storybook/test';
import { range } from '../kit/controls.ts';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { aimAt, clickAt, nodeIn, underTest } from '../kit/play.ts';
import { CornerClose } from './CornerClose.tsx';
import cornerClose from './CornerClose.tsx?lesson';
import { CrowdedToolbar } from './CrowdedToolbar.tsx';
import crowdedToolbar from './CrowdedToolbar.tsx?lesson';
import { DrawAndTouch } from './DrawAndTouch.tsx';
import drawAndTouch from './DrawAndTouch.tsx?lesson';
import { ThinSlider } from './ThinSlider.tsx';
import thinSlider from './ThinSlider.tsx?lesson';
import { BAR } from './tools.ts';

/** A control is drawn in one rect and touched in another. The difference is its margin, painted teal in these stories. */
const meta: Meta = { title: 'Touch/Targets', decorators: [asLesson] };
export default meta;

/** The touch rect is the draw rect plus `hitSlop`, grown to `minTouchSize`. It takes no room in the layout. */
export const DrawRectAgainstTouchRect: StoryObj<{ hitSlop: number }> = {
  name: 'Draw rect against touch rect',
  parameters: lesson('Press inside and outside the dashed lines: each blue button counts its presses.', drawAndTouch, {
    controls: true,
  }),
  args: { hitSlop: 32 },
  argTypes: { hitSlop: { ...range(0, 40, 2), description: 'The slop of the last three buttons, in canvas units.' } },
  render: (args) => <DrawAndTouch {...args} />,
  play: underTest(async ({ canvas }) => {
    const reaches = { 'The minimum': 22, 'With hitSlop': 12 + 32, 'On one side': 22 + 32, Negative: 48 - 16 };
    for (const [name, reach] of Object.entries(reaches)) {
      const button = within(canvas.getByRole('figure', { name })).getByRole('button');
      await clickAt(button, [0, reach + 2]);
      await expect(button).toHaveTextContent('0');
      await clickAt(button, [0, reach - 2]);
      await expect(button).toHaveTextContent('1');
    }
    await expect(canvas.getByText(/touch 88 × 88/)).toBeVisible();
  }),
};

/**
 * Both toolbars have 24 px buttons with 44 px targets. Enlarged by a pseudo-element, each button covers a third of the
 * one before it. With rectnode a margin never beats a visible control, and the gaps go to the nearest.
 */
export const ACrowdedToolbar: StoryObj = {
  name: 'Crowded toolbar',
  parameters: lesson('Press the right edge of B in each toolbar; the maps show who wins every pixel.', crowdedToolbar, {
    showing: ['small-target'],
  }),
  render: () => <CrowdedToolbar />,
  play: underTest(async ({ canvas }) => {
    const ours = canvas.getByRole('figure', { name: 'rectnode' });
    const bar = ours.querySelector<HTMLElement>('[data-rect-canvas]')!;
    const regions = [...ours.querySelectorAll<SVGPathElement>('[data-tool]')];
    const mapped: unknown[] = [];
    const live: unknown[] = [];
    bar.scrollIntoView({ block: 'nearest' });
    for (let x = 2.5; x < BAR.width; x += 9) {
      for (let y = 2.5; y < BAR.height; y += 9) {
        mapped.push(regions.find((region) => region.isPointInFill(new DOMPoint(x, y)))?.dataset.tool);
        live.push(getChildAtPoint(bar, [x, y])?.dataset.rectNode);
      }
    }
    await expect(mapped).toEqual(live);
    await expect(within(ours).getByText(/^0 px stolen/)).toBeVisible();

    const naive = within(canvas.getByRole('figure', { name: 'Plain CSS' }));
    await clickAt(naive.getByRole('button', { name: 'Bold' }), [8, 0]);
    await expect(naive.getByRole('status')).toHaveTextContent('Italic');
    // Four tools lose a strip of 8 × 24 px to the next one.
    await expect(await naive.findByText(/px stolen/, {}, { timeout: 20_000 })).toHaveTextContent(`${4 * 8 * 24} px`);
  }),
};

/** People aim at the corner, not at the cross. */
export const CornerCloseButton: StoryObj = {
  name: 'Corner close button',
  parameters: lesson('Press the very corner of the card, well clear of the 16 px cross.', cornerClose),
  render: () => <CornerClose />,
  play: underTest(async ({ canvas, canvasElement }) => {
    const close = nodeIn(canvasElement, 'close');
    await clickAt(close, [26, -26]);
    await expect(canvas.getByRole('status')).toHaveTextContent('Message 1');
    await clickAt(close, [22, -22]);
    await expect(canvas.getByRole('status')).toHaveTextContent('Message 2');
  }),
};

/** The rail is 4 px high and its grab region 52. `panAxis` leaves vertical swipes to the page. */
export const AThinSlider: StoryObj = {
  name: 'Thin slider',
  parameters: lesson('Grab the slider anywhere in the dashed band, then drag as far away as you like.', thinSlider),
  render: () => <ThinSlider />,
  play: underTest(async ({ canvas }) => {
    const slider = canvas.getByRole('slider');
    const quarter = slider.getBoundingClientRect().width / 4;
    const user = userEvent.setup();

    await user.pointer({ keys: '[MouseLeft>]', ...aimAt(slider, [-quarter, 22]) });
    await expect(slider).toHaveAttribute('aria-valuenow', '25');
    await user.pointer([aimAt(slider, [quarter, -60]), '[/MouseLeft]']);
    await expect(slider).toHaveAttribute('aria-valuenow', '75');

    await user.keyboard('{ArrowLeft}');
    await expect(slider).toHaveAttribute('aria-valuenow', '70');
    slider.blur();
    // userEvent selects whatever text a drag crosses.
    document.getSelection()?.removeAllRanges();
  }),
};
