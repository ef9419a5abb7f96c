import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent } from 'storybook/test';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { atTwoSizes, expectNear, nodeIn, rectIn, underTest } from '../kit/play.ts';
import { OneAgainstTwo } from './OneAgainstTwo.tsx';
import oneAgainstTwo from './OneAgainstTwo.tsx?lesson';
import { ANCHORS, SixteenAnchors } from './SixteenAnchors.tsx';
import sixteenAnchors from './SixteenAnchors.tsx?lesson';
import { TogetherOrApart } from './TogetherOrApart.tsx';
import togetherOrApart from './TogetherOrApart.tsx?lesson';

/** `anchor` is where on the parent a node attaches. `pivot` is which point of the node attaches there. */
const meta: Meta = { title: 'Layout/Anchors', decorators: [asLesson] };
export default meta;

/** Nine points, six bands and the whole parent. A named anchor sets the pivot too, so the node stays inside. */
export const AllSixteen: StoryObj = {
  name: 'All 16 anchors',
  parameters: lesson('Drag the frame’s corner: each node keeps its distance from its orange anchors.', sixteenAnchors, {
    frame: [600, 480],
  }),
  render: () => <SixteenAnchors />,
  play: underTest(({ canvasElement }) =>
    atTwoSizes(canvasElement, async () => {
      const starts = (length: number) => [6, (length - 20) / 2, length - 26, 6];
      const sizes = (length: number) => [20, 20, 20, length - 12];
      for (const [row, anchors] of ANCHORS.entries()) {
        for (const [column, anchor] of anchors.entries()) {
          const { x, y, width, height } = rectIn(canvasElement, anchor);
          const parent = nodeIn(canvasElement, anchor).parentElement!.getBoundingClientRect();
          await expect([x - parent.x, y - parent.y, width, height], anchor).toEqual(
            [
              starts(parent.width)[column]!,
              starts(parent.height)[row]!,
              sizes(parent.width)[column]!,
              sizes(parent.height)[row]!,
            ].map((expected) => expect.closeTo(expected, 0)),
          );
        }
      }
    }),
  ),
};

/** With only a point on the parent, position depends on size. With a point on the node as well, it never does. */
export const OneAnchorAgainstTwo: StoryObj = {
  name: 'One anchor against two',
  parameters: lesson('Change the length of the score, and see which label keeps its place.', oneAgainstTwo, {
    showing: ['off-screen', 'clipped-text'],
  }),
  render: () => <OneAgainstTwo />,
  play: underTest(async ({ canvas, canvasElement }) => {
    const gap = (name: string) =>
      nodeIn(canvasElement, name).parentElement!.getBoundingClientRect().right - rectIn(canvasElement, name).right;

    await fireEvent.change(canvas.getByRole('slider'), { target: { value: 1 } });
    await expect(gap('one')).toBeGreaterThan(0);
    await expectNear(gap('two'), 24);

    await fireEvent.change(canvas.getByRole('slider'), { target: { value: 7 } });
    await expect(gap('one')).toBeLessThan(0);
    await expectNear(gap('two'), 24);
  }),
};

/** An anchor is really a pair, `anchorMin` and `anchorMax`. Each edge of the node follows its own. */
export const AnchorsTogetherOrApart: StoryObj = {
  name: 'Together or apart',
  parameters: lesson('Drag the frame’s corner: only the node whose anchors are apart changes size.', togetherOrApart, {
    frame: [600, 280],
  }),
  render: () => <TogetherOrApart />,
  play: underTest(({ canvasElement }) =>
    atTwoSizes(canvasElement, async (frame) => {
      await expectNear(rectIn(canvasElement, 'together').width, 180);
      await expectNear(rectIn(canvasElement, 'apart').width, 0.8 * frame.width - 24);
    }),
  ),
};
