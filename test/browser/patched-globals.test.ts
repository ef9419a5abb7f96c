/** The two functions of the browser's that the audit replaces, for want of any way to ask. */
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { holdAnimationFrames } from '../../src/cli/audit/page/animation-frames.ts';
import { MEDIA_LISTS, tellMediaLists, trackMediaLists } from '../../src/review/audit/screen/media-lists.ts';

const NAMES = ['matchMedia', 'requestAnimationFrame', 'cancelAnimationFrame'] as const;

beforeEach(() => NAMES.forEach((name) => vi.stubGlobal(name, window[name])));
afterEach(() => void vi.unstubAllGlobals());

test('a media list hears of a size that is never painted, and only once it is told', () => {
  trackMediaLists(MEDIA_LISTS);
  const { style } = frameElement as HTMLElement;
  const { cssText } = style;
  onTestFinished(() => void (style.cssText = cssText));
  const heard: boolean[] = [];
  const list = matchMedia('(max-width: 500px)');
  list.onchange = ({ matches }) => heard.push(matches);

  style.width = '400px';
  expect([innerWidth, list.matches, heard]).toEqual([400, true, []]);
  tellMediaLists(window);
  tellMediaLists(window);
  expect(heard).toEqual([true]);
  style.cssText = cssText;
  expect(innerWidth).toBe(800);
  tellMediaLists(window);
  expect(heard).toEqual([true, false]);
});

test('a game whose frames are held stands still, and plays one frame for each that it is let have', async () => {
  const request = requestAnimationFrame.bind(window);
  const realFrame = (): Promise<number> => new Promise(request);
  const { next: nextFrame } = holdAnimationFrames();
  let [played, id] = [0, 0];
  const play = (): void => void (id = requestAnimationFrame(() => (played++, play())));
  play();
  await realFrame();
  await realFrame();
  expect(played).toBe(0);
  await nextFrame();
  await realFrame();
  expect(played).toBe(1);
  cancelAnimationFrame(id);
  await nextFrame();
  expect(played).toBe(1);
});

test('once its frames are released it plays on, though it kept the function that it was given', async () => {
  const own = requestAnimationFrame;
  const { release } = holdAnimationFrames();
  const kept = requestAnimationFrame;
  const twoFrames = new Promise((resolve) => kept(() => kept(resolve)));
  release();
  expect(requestAnimationFrame).toBe(own);
  await twoFrames;
});
