import { useState } from 'react';
import * as first from 'rectnode';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commands } from 'vitest/browser';
import { mouse, outwaitClicks, touch } from '../../support/input.ts';
import { frame, render } from '../../support/render.tsx';
import { absolute, at, createLog, tapOf } from './log.tsx';

const { RectCanvas, RectNode } = first;

/** Counts the window's listeners from now on. */
function countListeners(): () => number {
  const added = vi.spyOn(window, 'addEventListener');
  const removed = vi.spyOn(window, 'removeEventListener');
  onTestFinished(() => void vi.restoreAllMocks());
  return () => added.mock.calls.length - removed.mock.calls.length;
}

/** The library built afresh, so that it shares no module with the one under test. It takes React from this page. */
async function loadSecondCopy(): Promise<typeof first> {
  const externals = await Promise.all([import('react'), import('react-dom'), import('react/jsx-runtime')]);
  const [react, reactDom, jsx] = externals.map((module) => ('default' in module ? module.default : module));
  return new Function('react', 'reactDom', 'jsx', `${await commands.buildLibrary()}; return rectnode`)(
    react,
    reactDom,
    jsx,
  );
}

describe.each([
  ['mouse', mouse.click],
  ['finger', touch.tap],
] as const)('by %s', (_, tap) => {
  test.each(['onPressStart', 'onPressEnd'])(
    '%s may unmount the last canvas, and nothing beneath is clicked',
    async (handler) => {
      const log = createLog();
      function Splash() {
        const [open, setOpen] = useState(true);
        return (
          open && (
            <RectCanvas>
              <RectNode anchor="stretch" {...{ [handler]: () => setOpen(false) }} />
            </RectCanvas>
          )
        );
      }
      const listeners = countListeners();
      render(
        <>
          <button style={absolute(100, 100, 80)} onClick={log.note('beneath')} />
          <Splash />
        </>,
      );
      await frame();
      await tap([140, 140]);
      await log.expect();
      await expect.poll(listeners).toBe(0);
      await tap([140, 140]);
      await log.expect('beneath');
    },
  );

  test('a tap control of the second copy is clicked once', async () => {
    const second = await loadSecondCopy();
    const log = createLog();
    render(<RectNode anchor="stretch" onClick={log.note('map')} />);
    const pin = <second.RectNode {...at(100, 100, 40)} touch="tap" {...log.press('pin')} {...log.native('pin')} />;
    render(pin).host.style.pointerEvents = 'none';
    await frame();
    await tap([120, 120]);
    await expect.poll(() => log.entries).toContain('pin press');
    await outwaitClicks();
    expect(log.entries.filter((entry) => /click|press|map/.test(entry))).toEqual(['pin click', 'pin press']);
  });

  test('two copies of the library give a point to the nearer control, once', async () => {
    const second = await loadSecondCopy();
    expect(second.RectNode).not.toBe(RectNode);
    const log = createLog();
    const listeners = countListeners();
    const one = render(<RectNode {...at(100, 100, 20)} hitSlop={20} {...log.press('first')} />);
    const forOne = listeners();
    const other = render(<second.RectNode {...at(140, 100, 20)} hitSlop={20} {...log.press('second')} />);
    other.host.style.pointerEvents = 'none';
    expect(listeners()).toBe(forOne);
    await frame();
    await tap([123, 110]);
    await tap([137, 110]);
    await log.expect(...tapOf('first'), ...tapOf('second'));
    one.unmount();
    await tap([123, 110]);
    await log.expect(...tapOf('second'));
    other.unmount();
    await expect.poll(listeners).toBe(0);
  });
});
