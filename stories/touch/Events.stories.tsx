import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, waitFor } from 'storybook/test';
import { asLesson, lesson } from '../kit/lesson.tsx';
import { aimAt, clickAt, expectNear, nodeIn, putFinger, rectIn, underTest } from '../kit/play.ts';
import { Decoration } from './Decoration.tsx';
import decoration from './Decoration.tsx?lesson';
import { EventLog } from './EventLog.tsx';
import eventLog from './EventLog.tsx?lesson';
import { PinchAndZoom } from './PinchAndZoom.tsx';
import pinchAndZoom from './PinchAndZoom.tsx?lesson';
import { WORLD } from './space-game.ts';
import { TwinControls } from './TwinControls.tsx';
import twinControls from './TwinControls.tsx?lesson';

/** Hit tests go down and events go up. Each pointer has its own gesture. */
const meta: Meta = { title: 'Touch/Events', decorators: [asLesson] };
export default meta;

/** A node with no handler takes no input, so art can lie over controls. `touch="solid"` makes it block. */
export const TapsPassThrough: StoryObj = {
  name: 'Decoration lets taps through',
  parameters: lesson('Press the button through the ribbon, then make the ribbon solid and try again.', decoration),
  render: () => <Decoration />,
  play: underTest(async ({ canvas, canvasElement }) => {
    const ribbon = nodeIn(canvasElement, 'ribbon');
    await clickAt(ribbon);
    await expect(canvas.getByRole('button')).toHaveTextContent('In the basket: 1');

    await clickAt(canvas.getByRole('checkbox'));
    await clickAt(ribbon);
    await expect(canvas.getByRole('button')).toHaveTextContent('In the basket: 1');
    await clickAt(canvas.getByRole('checkbox'));
  }),
};

/**
 * `onPressStart` says "I was touched". `onSoftTouch` says "something in me was", on each ancestor, nearest first.
 * The private button calls `stopPropagation()`, so no ancestor hears of it.
 */
export const DirectAndSoftEvents: StoryObj = {
  name: 'Direct and soft events',
  parameters: lesson('Press each button, then the panel and the window, and read who heard of it.', eventLog),
  render: () => <EventLog />,
  play: underTest(async ({ canvas }) => {
    await clickAt(canvas.getByRole('button', { name: 'open' }));
    await clickAt(canvas.getByRole('button', { name: 'private' }));
    await clickAt(canvas.getByText('panel'));
    await expect([...canvas.getByRole('log').children].map((line) => line.textContent)).toEqual([
      'direct open onPressStart',
      'soft   panel onSoftTouch',
      'soft   window onSoftTouch',
      'direct open onPress',
      'direct private onPressStart',
      'direct private onPress',
      'direct panel onPressStart',
      'soft   window onSoftTouch',
    ]);
  }),
};

/** Both margins reach the corners of the screen, and beat the `<canvas>` under them. Empty space belongs to the game. */
export const JoystickAndFire: StoryObj = {
  name: 'Joystick and fire button',
  parameters: lesson(
    'Hold the stick with one thumb and fire with the other, or click it and use the arrows and Space.',
    twinControls,
  ),
  render: () => <TwinControls />,
  play: underTest(async ({ canvas, canvasElement }) => {
    const game = canvas.getByRole<HTMLCanvasElement>('img', { name: 'A ship among stars' });
    const stick = nodeIn(canvasElement, 'stick');
    const knobOffset = () => rectIn(canvasElement, 'knob').x + 20 - (stick.getBoundingClientRect().x + 52);
    // Only a ship that points right has its nose on this pixel.
    const nose = () => [...game.getContext('2d')!.getImageData(WORLD.width / 2 + 26, WORLD.height / 2, 1, 1).data];
    await expect(aimAt(game, [0, -60]).target).toBe(game);

    const liftLeftThumb = await putFinger(1, stick, [64, 0]);
    await waitFor(() => expect(nose()).toEqual([0x5e, 0xea, 0xd4, 0xff]), { timeout: 20_000 });
    const liftRightThumb = await putFinger(2, canvas.getByRole('button', { name: 'Fire' }));
    await liftRightThumb();
    await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent('Shots 1'));
    await expectNear(knobOffset(), 32);

    await liftLeftThumb();
    await waitFor(() => expectNear(knobOffset(), 0));
  }),
};

/** `useTransformGesture` hears all of a node's pointers as one move, spread and turn. Fingers may come and go. */
export const PinchToZoom: StoryObj = {
  name: 'Pinch and zoom',
  parameters: lesson(
    'Drag the picture, and pinch and turn it with two fingers. A trackpad pinches too, as does Control with the wheel.',
    pinchAndZoom,
  ),
  render: () => <PinchAndZoom />,
  play: underTest(async ({ canvas, canvasElement }) => {
    const picture = nodeIn(canvasElement, 'picture');
    const before = rectIn(canvasElement, 'picture');
    const { target, coords } = aimAt(picture, [80, 0]);
    const liftFirst = await putFinger(1, picture);
    const liftSecond = await putFinger(2, picture, [40, 0]);
    await fireEvent.pointerMove(target, { ...coords, pointerId: 2, pointerType: 'touch' });
    await waitFor(() => expectNear(rectIn(canvasElement, 'picture').width, 2 * before.width));
    await expectNear(rectIn(canvasElement, 'picture').x, before.x - before.width / 2);
    await liftSecond();
    await liftFirst();

    await clickAt(canvas.getByRole('button', { name: 'Reset' }));
    await expect(canvas.getByRole('status')).toHaveTextContent('1.00× 0°');
  }),
};
