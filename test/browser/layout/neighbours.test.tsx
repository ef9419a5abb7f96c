import { forwardRef, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { RectCanvas, RectNode, RectScroll, RectStack } from 'rectnode';
import { expect, test } from 'vitest';
import { mouse, touch } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { absolute, at, createLog, show, tapOf } from '../touch/log.tsx';
import { addCss, atNextPaint, expectAt } from './helpers.tsx';

const wrapping = (Tag: 'dialog' | 'div' | 'button' | 'img', own?: object) =>
  forwardRef<never, object>(function Wrapper(props, ref) {
    return <Tag {...own} {...props} ref={ref} />;
  });
/** Mounts its element from its own state, with no render of the node. */
const late = (Tag: 'dialog' | 'button') =>
  forwardRef<never, { onClick?: () => void }>(function Late(props, ref) {
    const [isMounted, setMounted] = useState(false);
    useEffect(() => setMounted(true), []);
    return isMounted && <Tag {...props} ref={ref} />;
  });
/** Replaces its element from its own state. */
const Remounted = forwardRef<never, object>(function Remounted(props, ref) {
  const [key, setKey] = useState(0);
  useEffect(() => void requestAnimationFrame(() => flushSync(() => setKey(1))), []);
  return <dialog key={key} {...props} ref={ref} />;
});
const showModal = (element: HTMLElement) => (element as HTMLDialogElement).showModal();
const showPopover = (element: HTMLElement) => element.showPopover();

test('a component that renders a picture or a button is placed as that tag is', () => {
  addCss('img { max-width: 100% }');
  render(
    <RectNode {...at(0, 0, 200)}>
      <RectNode as={wrapping('img')} name="wide" {...at(0, 0, 300)} />
      <RectNode as={wrapping('button')} {...at(0, 0, 100)} clip style={{ border: 0, padding: 0 }}>
        <div data-rect-node="face" style={{ height: 20 }} />
      </RectNode>
    </RectNode>,
  );
  expectAt('wide', 0, 0, 300, 300);
  expectAt('face', 0, 40, 100, 20);
});

test('a button that a component mounts late is a control, with a touch margin', async () => {
  const clicks: string[] = [];
  render(
    <RectCanvas>
      <RectNode as={late('button')} {...at(100, 100, 20)} onClick={() => clicks.push('click')} />
    </RectCanvas>,
  );
  await frame();
  await touch.tap([110 + 20, 110]);
  await expect.poll(() => clicks).toEqual(['click']);
  expect(document.querySelector('button [data-rect-hitbox]')).not.toBeNull();
});

test.each([
  ['a modal dialog', { as: 'dialog' }, showModal],
  ['a popover', { popover: 'auto' }, showPopover],
  ["a component's dialog", { as: wrapping('dialog') }, showModal],
  ["a component's popover", { as: wrapping('div', { popover: 'auto' }) }, showPopover],
  ['a dialog that a component mounts late', { as: late('dialog') }, showModal],
  ['a dialog that a component mounts again', { as: Remounted }, showModal],
])("%s keeps its canvas's scale in the top layer", async (_, props, open) => {
  const log = createLog();
  const { resize } = render(
    <RectCanvas referenceSize={[1600, 1200]}>
      <RectNode name="top" width={600} height={400} style={{ border: 0, padding: 0 }} {...(props as object)}>
        <RectNode {...at(100, 100, 40)} {...log.press('ok')} />
      </RectNode>
    </RectCanvas>,
  );
  await frame();
  open(byName('top'));
  await atNextPaint(() => expectAt('top', 250, 200, 300, 200));
  expectAt('ok', 300, 250, 20, 20);
  await touch.tap([310 + 19, 260]);
  await log.expect(...tapOf('ok'));
  await resize(400, 300);
  expectAt('top', 325, 250, 150, 100);
});

test.each([
  ['clip on a control', (on: boolean) => ({ clip: on, onPress() {} })],
  ['fit', (on: boolean) => ({ fit: on ? ('contain' as const) : undefined, aspectRatio: 1 })],
])('switching %s keeps the children, and lays out as it would without the prop', async (_, propsFor) => {
  const scene = (on: boolean) => (
    <RectCanvas>
      <RectStack {...at(0, 0, 400)} gap={10}>
        <RectNode height={20} />
        <RectNode name="node" width={200} height={100} {...propsFor(on)}>
          <RectNode as="input" name="field" anchor="bottom-right" width={30} height={20} />
        </RectNode>
      </RectStack>
    </RectCanvas>
  );
  const { rerender } = render(scene(false));
  const field = byName('field');
  for (const on of [true, false]) {
    rerender(scene(on));
    await frame();
    expect(byName('field')).toBe(field);
  }
  expectAt('field', 170, 110, 30, 20);
});

test.each([
  ['up to', 'scale(2)', 'none', 19],
  ['for the first time', '', 'scale(0.5)', 19],
])('a hitbox follows a script that scales an ancestor %s', async (_, before, after, reach) => {
  const log = createLog();
  const { host } = await show(
    <div id="zoom" style={{ ...absolute(100, 100, 200), transform: before }}>
      <RectNode width={20} height={20} minTouchSize={44} {...log.press('dot')} />
    </div>,
  );
  host.querySelector<HTMLElement>('#zoom')!.style.transform = after;
  await touch.tap([200 + reach, 200]);
  await log.expect(...tapOf('dot'));
});

test('a scroller that snaps follows a mouse, and snaps once it lets go', async () => {
  await show(
    <RectScroll name="list" {...at(0, 0, 200)} style={{ scrollSnapType: 'y mandatory', scrollBehavior: 'smooth' }}>
      {[0, 1, 2].map((key) => (
        <RectNode key={key} width={150} height={200} style={{ scrollSnapAlign: 'start' }} />
      ))}
    </RectScroll>,
  );
  await mouse.down([50, 190]);
  await mouse.move([50, 50], { steps: 5 });
  await frame();
  expect(byName('list').scrollTop).toBe(140);
  await mouse.up();
  await expect.poll(() => byName('list').scrollTop, { timeout: 4000 }).toBe(200);
});

test('on iOS, simulated, no text on the page can be selected while a control is held', async () => {
  await show(<RectNode {...at(0, 0, 100)} onLongPress={() => {}} />);
  const rules = document.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]).map((rule) => rule.cssText);
  addCss(rules.join('').replaceAll(/@supports \(-webkit-touch-callout: ?none\)/g, '@supports (color: red)'));
  const selection = () => getComputedStyle(document.body).userSelect;
  await touch.down([50, 50]);
  expect(selection()).toBe('none');
  await touch.up();
  expect(selection()).toBe('auto');
});

test('a modal dialog that is stretched fills the window', () => {
  render(<RectNode as="dialog" name="sheet" anchor="stretch" />);
  (byName('sheet') as HTMLDialogElement).showModal();
  expectAt('sheet', 0, 0, 800, 600);
});
