import type { Vec2 } from 'rectnode';
import { expect, fireEvent, userEvent, waitFor, within } from 'storybook/test';

export const nodeIn = (root: Element, name: string): HTMLElement =>
  root.querySelector<HTMLElement>(`[data-rect-node="${name}"]`)!;

export const rectIn = (root: Element, name: string): DOMRect => nodeIn(root, name).getBoundingClientRect();

export const frameIn = (root: HTMLElement): DOMRect => within(root).getByTestId('frame').getBoundingClientRect();

/** Within half a px. */
export const expectNear = (actual: number, expected: number): Promise<void> => expect(actual).toBeCloseTo(expected, 0);

/** What the browser finds at a distance from an element's centre, in the form that `userEvent.pointer` takes. */
export function aimAt(element: Element, [right, down]: Vec2 = [0, 0]) {
  // The browser finds nothing outside the window.
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const coords = { clientX: x + width / 2 + right, clientY: y + height / 2 + down };
  return { target: document.elementFromPoint(coords.clientX, coords.clientY)!, coords };
}

export async function clickAt(element: Element, offset?: Vec2): Promise<void> {
  await userEvent.pointer({ keys: '[MouseLeft]', ...aimAt(element, offset) });
  // A click made by script would leave a focus ring for the reader to puzzle over.
  (document.activeElement as HTMLElement | null)?.blur();
}

/** Puts a finger down, and returns the way to lift it. `userEvent` sends no pointerup while another finger is down. */
export async function putFinger(pointerId: number, element: Element, offset?: Vec2) {
  const { target, coords } = aimAt(element, offset);
  const finger = { ...coords, pointerId, pointerType: 'touch' };
  await fireEvent.pointerDown(target, finger);
  return () => fireEvent.pointerUp(target, finger);
}

/** Runs a check as the story starts and again with its frame 60 px narrower and 40 px lower, then restores it. */
export async function atTwoSizes(root: HTMLElement, check: (frame: DOMRect) => Promise<void>): Promise<void> {
  const grip = nodeIn(root, 'resize');
  const before = frameIn(root);
  await check(before);

  grip.focus({ preventScroll: true });
  await userEvent.keyboard('{ArrowLeft>3/}{ArrowUp>2/}');
  await waitFor(() => expectNear(frameIn(root).width, before.width - 60));
  await waitFor(() => check(frameIn(root)));

  await userEvent.keyboard('{ArrowRight>3/}{ArrowDown>2/}');
  grip.blur();
}

/** A lesson's play function is its test. A reader gets the lesson untouched, so only the test runner plays it. */
export const underTest = <Context>(play: (context: Context) => Promise<void>) =>
  import.meta.env.MODE === 'test' ? play : undefined;
