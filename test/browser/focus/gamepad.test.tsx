import { useState, type ReactElement } from 'react';
import { RectFocusScope } from 'rectnode/focus';
import { expect, onTestFinished, test, vi } from 'vitest';
import { at, focusedId, input, scoped } from '../../support/focus-table.tsx';
import { centerOf, mouse } from '../../support/input.ts';
import { plugPad } from '../../support/pad.ts';
import { frame, render } from '../../support/render.tsx';

const byId = (id: string) => document.getElementById(id) as HTMLInputElement;
const isPressed = (): boolean => !!document.querySelector('[data-pressed]');

/** Ten rows, the first of them focused. Returns the log. */
async function rows(): Promise<string[]> {
  const log: string[] = [];
  const buttons = Array.from({ length: 10 }, (_, row) =>
    at(`r${row}`, 0, row * 50, 60, 40, { onPress: ({ pointerType }) => log.push(`r${row} ${pointerType}`) }),
  );
  render(scoped(buttons, { gamepad: true, autoFocus: true, onBack: () => log.push('back') }));
  await frame();
  return log;
}

/** Returns the way to poll the pads at a time of the test's choosing. */
function takeOverPolling(): FrameRequestCallback {
  let poll: FrameRequestCallback | undefined;
  const frames = vi.spyOn(window, 'requestAnimationFrame').mockImplementation((callback) => {
    if (callback.length) poll = callback;
    return 1;
  });
  onTestFinished(() => frames.mockRestore());
  return (time) => poll!(time);
}

test('the D-pad and the stick move, A presses once, and B goes back once', async () => {
  const log = await rows();
  const pad = plugPad();
  await pad.press('down');
  await pad.lean(0.3, 0.9);
  await pad.lean(0, 0);
  expect(focusedId()).toBe('r2');
  await pad.down('A');
  await frame();
  expect([byId('r2').hasAttribute('data-pressed'), log]).toEqual([true, []]);
  await pad.up('A');
  await pad.down('B');
  await frame();
  expect([isPressed(), log]).toEqual([false, ['r2 virtual', 'back']]);
});

test('a held direction repeats after 500 ms, every 100 ms, and makes up for no slow frame', async () => {
  await rows();
  const poll = takeOverPolling();
  void plugPad().down('down');
  const seen = [1000, 1499, 1500, 1599, 1610, 1700, 2950].map((time) => (poll(time), focusedId()));
  expect(seen).toEqual(['r1', 'r1', 'r2', 'r2', 'r3', 'r4', 'r5']);
});

test('a stick that drifts does nothing, and one that trembles at the threshold moves once', async () => {
  await rows();
  const pad = plugPad();
  for (const y of [0.2, 0.4, -0.3]) await pad.lean(0.3, y);
  expect(focusedId()).toBe('r0');
  for (const y of [0.52, 0.47, 0.52, 0]) await pad.lean(0, y);
  expect(focusedId()).toBe('r1');
});

test('with no standard mapping, what rests off centre moves nothing, and a lean moves once', async () => {
  await rows();
  const poll = takeOverPolling();
  const focusAfter = (...times: number[]): string => (times.forEach((time) => poll(time)), focusedId());
  byId('r5').focus();
  const pad = plugPad({ mapping: '', axes: [0, -1], holding: ['down'] });
  expect(focusAfter(0, 600, 1500)).toBe('r5');
  void pad.lean(0, 0);
  expect(focusAfter(1600)).toBe('r5');
  void pad.lean(0, -1);
  expect(focusAfter(1700, 2300, 3000)).toBe('r4');
});

test('A acts once on each kind of control, whatever that does with Enter', async () => {
  const log: string[] = [];
  const note = (words: string) => () => void log.push(words);
  const controls = (
    <>
      <button onKeyDown={note('key down')} onClick={note('click')} onKeyUp={note('key up')} />
      <button role="checkbox" onKeyDown={(event) => event.preventDefault()} onClick={note('ticked')} />
      <div role="button" tabIndex={0} onKeyDown={note('div')} onClick={note('div')} />
      {at('popup', 0, 50, 60, 40, { 'aria-haspopup': true, onPress: ({ pointerType }) => log.push(pointerType) })}
    </>
  );
  const { host } = render(scoped(controls, { gamepad: true }));
  const pad = plugPad();
  for (const control of host.querySelectorAll<HTMLElement>('button,[role]')) {
    control.focus();
    await pad.press('A');
  }
  expect(log).toEqual(['key down', 'click', 'key up', 'ticked', 'div', 'virtual']);
});

test('either of two pads works, and both at once count once', async () => {
  const log = await rows();
  const [one, other] = [plugPad(), plugPad()];
  await one.press('down');
  await other.press('down');
  await Promise.all([one.press('down'), other.press('down')]);
  await one.unplug();
  await other.press('A');
  expect(log).toEqual(['r3 virtual']);
});

test.each([1, 2])('unplugging mid-press presses nothing, with %i plugged in', async (count) => {
  const log = await rows();
  const [pad] = Array.from({ length: count }, () => plugPad());
  await pad!.down('A');
  await pad!.unplug();
  expect([isPressed(), log]).toEqual([false, []]);
});

test('moving away with A held presses nothing', async () => {
  const log = await rows();
  const pad = plugPad();
  await pad.down('A');
  await pad.press('down');
  await pad.up('A');
  expect([isPressed(), log]).toEqual([false, []]);
});

test('a hidden tab ends a press, and what is held on return waits to be let go', async () => {
  const log = await rows();
  const pad = plugPad();
  const hidden = vi.spyOn(document, 'hidden', 'get');
  onTestFinished(() => hidden.mockRestore());
  function setHidden(isHidden: boolean): Promise<void> {
    hidden.mockReturnValue(isHidden);
    document.dispatchEvent(new Event('visibilitychange'));
    return frame();
  }
  await pad.down('A');
  await setHidden(true);
  expect(isPressed()).toBe(false);
  await pad.down('down');
  await setHidden(false);
  await pad.up('A');
  await pad.up('down');
  expect([focusedId(), log]).toEqual(['r0', []]);
  await pad.press('A');
  expect(log).toEqual(['r0 virtual']);
});

test.each([true, false])(
  'an A that is held as a dialog opens does not press its button (pad outside: %s)',
  async (outside) => {
    const log: string[] = [];
    const dialog = (
      <RectFocusScope key="dialog" autoFocus trap gamepad>
        {at('yes', 100, 0, 60, 40, { onPress: () => log.push('yes') })}
      </RectFocusScope>
    );
    const opener = at('open', 0, 0, 60, 40, { onPress: () => log.push('open') });
    const { rerender } = render(scoped([opener], { gamepad: outside, autoFocus: true }));
    const pad = plugPad();
    await pad.down('A');
    rerender(scoped([opener, dialog], { gamepad: outside }));
    await frame();
    await pad.up('A');
    expect([focusedId(), isPressed(), log]).toEqual(['yes', false, []]);
    await pad.press('A');
    expect(log).toEqual(['yes']);
  },
);

test('the A that wakes a pad presses nothing, and with nothing focused A only focuses', async () => {
  let presses = 0;
  render(scoped(at('a', 0, 0, 60, 40, { onPress: () => presses++ }), { gamepad: true }));
  const pad = plugPad({ holding: ['A'] });
  await frame();
  await pad.up('A');
  expect(focusedId()).toBe('-');
  await pad.press('A');
  expect([focusedId(), presses]).toEqual(['a', 0]);
});

function Volume(): ReactElement {
  const [value, setValue] = useState(10);
  const field = input({
    type: 'range',
    step: 5,
    value,
    title: `${value}`,
    onChange: (event) => setValue(+event.target.value),
  });
  return <RectFocusScope gamepad>{field}</RectFocusScope>;
}

test('left and right step a range that React controls, and down leaves it', async () => {
  render(<Volume />);
  byId('f').focus();
  const pad = plugPad();
  for (const button of ['right', 'right', 'left', 'down'] as const) await pad.press(button);
  expect([byId('f').title, byId('f').value, focusedId()]).toEqual(['15', '15', 's']);
});

test('a pad has no caret, so it leaves a text field at once', async () => {
  render(<RectFocusScope gamepad>{input({ defaultValue: 'some text' })}</RectFocusScope>);
  byId('f').focus();
  byId('f').setSelectionRange(3, 3);
  await plugPad().press('right');
  expect(focusedId()).toBe('e');
});

test('the ring shows, even after the mouse, and in the scope that opens next', async () => {
  await rows();
  await mouse.click(centerOf(byId('r3')));
  expect(byId('r3').matches(':focus-visible')).toBe(false);
  await plugPad().press('down');
  expect(byId('r4').matches(':focus-visible')).toBe(true);

  render(scoped(at('next', 100, 0), { autoFocus: true }));
  await frame();
  expect(byId('next').matches(':focus-visible')).toBe(true);
});

test('it polls only while a pad is connected and a scope wants one', async () => {
  const scene = (gamepad: boolean) => scoped([at('a', 0, 0), at('b', 0, 50)], { gamepad });
  const { rerender, unmount } = render(scene(false));
  let pad = plugPad();
  async function polls(): Promise<boolean> {
    await frame();
    pad.getGamepads.mockClear();
    await frame();
    return pad.getGamepads.mock.calls.length > 0;
  }
  expect(await polls()).toBe(false);
  rerender(scene(true));
  expect(await polls()).toBe(true);
  await pad.unplug();
  expect(await polls()).toBe(false);
  pad = plugPad();
  expect(await polls()).toBe(true);
  unmount();
  expect(await polls()).toBe(false);
});

test('a pad does nothing in a scope that has not asked for it', async () => {
  render([
    <RectFocusScope key="pad" gamepad children={at('x', 100, 0)} />,
    <RectFocusScope key="keys" autoFocus children={[at('a', 0, 0), at('b', 0, 50)]} />,
  ]);
  await plugPad().press('down');
  expect(focusedId()).toBe('a');
});

test('a pad that the page may not read is no error', async () => {
  plugPad().getGamepads.mockImplementation(() => {
    throw new DOMException('Forbidden by a permissions policy', 'SecurityError');
  });
  await rows();
  expect(focusedId()).toBe('r0');
});
