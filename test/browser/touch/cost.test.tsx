import { Profiler } from 'react';
import { RectNode } from 'rectnode';
import { afterEach, expect, test, vi } from 'vitest';
import { mouse, touch } from '../../support/input.ts';
import { at, createLog, Floor, show, tapOf } from './log.tsx';

afterEach(() => vi.restoreAllMocks());

const buttons = (count: number) =>
  Array.from({ length: count }, (_, index) => (
    <RectNode key={index} {...at(index * 30, 0, 20)} hitSlop={12} onPress={() => {}} />
  ));

test('there is one set of listeners, and it goes with the last node', async () => {
  const added = vi.spyOn(window, 'addEventListener');
  const removed = vi.spyOn(window, 'removeEventListener');
  const live = () => added.mock.calls.length - removed.mock.calls.length;
  const first = await show(buttons(1));
  const forOne = live();
  const second = await show(buttons(20));
  expect(forOne).toBeGreaterThan(0);
  expect(live()).toBe(forOne);
  await mouse.click([10, 10]);
  first.unmount();
  expect(live()).toBe(forOne);
  second.unmount();
  expect(live()).toBe(0);
});

test('a pointer away from every margin causes no hit test and no layout', async () => {
  await show([<Floor key="floor" onClick={() => {}} />, buttons(20)], { minTouchSize: 44 });
  const spies = [
    vi.spyOn(Document.prototype, 'elementsFromPoint'),
    vi.spyOn(Element.prototype, 'getBoundingClientRect'),
    vi.spyOn(Element.prototype, 'getClientRects'),
    vi.spyOn(window, 'getComputedStyle'),
  ];
  await mouse.move([300, 300], { steps: 1 });
  await mouse.drag([300, 300], [305, 305]);
  await touch.tap([300, 400]);
  expect(spies.map((spy) => spy.mock.calls.length)).toEqual([0, 0, 0, 0]);
  await touch.tap([24, 10]);
  expect(spies[0]).toHaveBeenCalledTimes(1);
});

test('a press renders nothing', async () => {
  const log = createLog();
  const onRender = vi.fn();
  await show(
    <Profiler id="scene" onRender={onRender}>
      {buttons(5)}
      <RectNode {...at(100, 100, 20)} {...log.press('a')} />
    </Profiler>,
  );
  onRender.mockClear();
  await mouse.click([110, 110]);
  await log.expect(...tapOf('a'));
  expect(onRender).not.toHaveBeenCalled();
});
