import type { Meta, StoryObj } from '@storybook/react-vite';
import type { FunctionComponent } from 'react';
import { RectNode } from 'rectnode';
import { expect, fn } from 'storybook/test';
import { nodeControls } from '../kit/controls.ts';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { atTwoSizes, clickAt, expectNear, nodeIn, rectIn, underTest } from '../kit/play.ts';
import { oneSpelling, type PlaygroundArgs } from './one-spelling.ts';
import { Playground as Scene } from './Playground.tsx';
import scene from './Playground.tsx?lesson';

const meta: Meta<PlaygroundArgs> = {
  title: 'Layout/RectNode',
  component: RectNode as FunctionComponent,
  decorators: [asLesson],
  argTypes: nodeControls,
  args: {
    name: 'node',
    children: 'RectNode',
    rotation: 0,
    scale: 1,
    hitSlop: 12,
    onPressStart: fn(),
    onPress: fn(),
    onLongPress: fn(),
    onPressEnd: fn(),
    onPanStart: fn(),
    onPan: fn(),
    onPanEnd: fn(),
  },
  render: (args) => <Scene {...oneSpelling(args)} />,
  parameters: { actions: { disable: false } },
};
export default meta;

type Story = StoryObj<PlaygroundArgs>;

const playground = (hint: string) => lesson(hint, scene, { frame: [600, 320], controls: true, toProps: oneSpelling });

/** Orange dots are the anchors, the blue ring is the pivot, and the dashed teal box is the touch rect. */
export const Playground: Story = {
  parameters: playground('Change any prop in Controls, then drag the frame’s corner to see what the node holds on to.'),
  args: { anchor: 'top', width: 180, height: 96, inset: 48, offset: [0, 0] },
  play: underTest(async ({ canvasElement, args }) => {
    await atTwoSizes(canvasElement, async (frame) => {
      const node = rectIn(canvasElement, 'node');
      await expectNear(node.top - frame.top, 48);
      await expectNear(node.left - frame.left, (frame.width - 180) / 2);
    });
    // 8 px below the node, in its margin.
    await clickAt(nodeIn(canvasElement, 'node'), [0, 56]);
    await expect(args.onPress).toHaveBeenCalledOnce();
  }),
};

/** The same model in Unity's spelling. The origin is top-left and y points down; `fromUnity` converts. */
export const RectTransformFields: Story = {
  name: 'RectTransform fields',
  parameters: playground(
    'Edit anchorMin, anchorMax and sizeDelta in Controls: the node is its anchors’ rect plus sizeDelta.',
  ),
  args: { anchorMin: [0.1, 0.2], anchorMax: [0.9, 0.8], anchoredPosition: [0, 10], sizeDelta: [-60, -80] },
  play: underTest(({ canvasElement }) =>
    atTwoSizes(canvasElement, async (frame) => {
      const node = rectIn(canvasElement, 'node');
      await expectNear(node.width, 0.8 * frame.width - 60);
      await expectNear(node.top - frame.top, 0.2 * frame.height + 10 + 40);
    }),
  ),
};
