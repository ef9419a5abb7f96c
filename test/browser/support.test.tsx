import { describe, expect, test } from 'vitest';
import { expectRect } from '../support/expect-close.ts';
import { keys, mouse, pen, touch } from '../support/input.ts';
import { render } from '../support/render.tsx';
import { setViewport } from '../support/viewport.ts';
import { checkWarnings, expectWarning } from '../support/warnings.ts';

function renderPad() {
  const log: string[] = [];
  const { host } = render(<button style={{ width: '100%', height: '100%', touchAction: 'none' }} />, {
    width: window.innerWidth,
    height: window.innerHeight,
  });
  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'click'] as const) {
    host.addEventListener(type, ({ isTrusted, pointerType, clientX, clientY }) => {
      if (isTrusted) log.push(pointerType ? `${type} ${pointerType} ${clientX},${clientY}` : type);
    });
  }
  return { host, log };
}

describe('input is trusted and lands on the pixel asked for', () => {
  test.each([
    ['mouse', mouse.click],
    ['pen', pen.click],
    ['touch', touch.tap],
  ])('%s', async (kind, tap) => {
    const { log } = renderPad();
    await tap([790, 590]);
    expect(log).toEqual([`pointerdown ${kind} 790,590`, `pointerup ${kind} 790,590`, `click ${kind} 790,590`]);
  });

  test('fingers move and lift one at a time', async () => {
    const { log } = renderPad();
    await touch.down([100, 100]);
    await touch.down([300, 300], { id: 1 });
    await touch.move([150, 100], { steps: 2 });
    await touch.up();
    expect(log.splice(0)).toEqual([
      'pointerdown touch 100,100',
      'pointerdown touch 300,300',
      'pointerup touch 150,100',
    ]);
    await touch.cancel();
    expect(log).toEqual([expect.stringMatching(/^pointercancel touch/)]);
  });

  test('keys', async () => {
    const { log } = renderPad();
    await keys.press('Tab');
    await keys.press('Space');
    expect(log).toEqual(['click']);
  });

  test('wheel', async () => {
    const { host } = render(<div style={{ height: 2000 }} />);
    host.style.overflow = 'auto';
    await mouse.wheel([100, 100], [0, 120]);
    await expect.poll(() => host.scrollTop).toBe(120);
  });

  test('in a larger viewport', async () => {
    await setViewport(1920, 1080);
    const { log } = renderPad();
    await mouse.down([1900, 1000]);
    expect(log).toEqual(['pointerdown mouse 1900,1000']);
  });
});

test('the frame is 800 by 600 and unscaled', () => {
  expectRect(window.frameElement?.getBoundingClientRect(), { x: 0, y: 0, width: 800, height: 600 });
  expect([window.innerWidth, window.innerHeight]).toEqual([800, 600]);
});

test('an unexpected warning, an uncaught error and a missing warning each fail a test', () => {
  console.warn('a %s warning', 'stray');
  expect(checkWarnings).toThrow(/a stray warning/);
  reportError(new Error('uncaught'));
  expect(checkWarnings).toThrow(/uncaught/);
  expectWarning(/never logged/);
  expect(checkWarnings).toThrow(/got 0/);
});
