import { screen } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { SafeScreen } from '../../../stories/containers/SafeScreen.tsx';
import { Playground } from '../../../stories/layout/Playground.tsx';
import { ThinSlider } from '../../../stories/touch/ThinSlider.tsx';
import { TwinControls } from '../../../stories/touch/TwinControls.tsx';
import { centerOf, keys, mouse, outwaitClicks, touch } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { beside, PHONE } from './helpers.ts';

test.each([320, 390, 800])('the safe-area lesson on its side has its whole insets in %i px', async (width) => {
  render(<SafeScreen orientation="landscape" />, { width });
  await frame();
  const [device, safe] = ['.device', '.safe'].map((name) => document.querySelector(name)!.getBoundingClientRect());
  expect([safe!.left - device!.left, device!.right - safe!.right, device!.bottom - safe!.bottom]).toEqual([48, 48, 20]);
  expect(device!.right).toBeLessThan(width);
});

describe("the node playground's marks", () => {
  const marks = () => ['.guide', '.pivot-mark'].map((name) => centerOf(document.querySelector(name)!));

  test('stay on the anchor and the pivot under mirror', () => {
    render(<Playground anchor="left" inset={40} width={200} height={100} mirror />);
    expect(marks()).toEqual([
      [0, 300],
      [40, 300],
    ]);
  });

  test('follow the condition that holds', async () => {
    const when = { portrait: { anchor: 'bottom-right' }, 'width < 300': { pivot: 'center' } } as const;
    const { resize } = render(<Playground anchor="top" inset={40} width={200} height={100} when={when} />);
    expect(marks()).toEqual([
      [400, 0],
      [400, 40],
    ]);
    await resize(400, 600);
    expect(marks()).toEqual([
      [400, 600],
      [360, 560],
    ]);
    await resize(280, 600);
    expect(marks()).toEqual([
      [280, 600],
      [240, 560],
    ]);
  });
});

describe('the thin slider', () => {
  const volume = () => screen.getByRole('slider').ariaValueNow;
  function renderInPage(): HTMLElement {
    render(
      <div style={{ padding: '300px 0 1000px' }}>
        <ThinSlider />
      </div>,
      PHONE,
    );
    return screen.getByRole('slider');
  }

  test.each([0, 60])('keeps its value under a finger that scrolls the page, %i px aslant', async (aslant) => {
    const slider = renderInPage();
    await touch.drag(beside(slider, 74, 0), beside(slider, 74 + aslant, -160));
    await expect.poll(() => scrollY).toBeGreaterThan(50);
    expect(volume()).toBe('40');
  });

  test('follows a tap and a sideways drag, and ignores Enter', async () => {
    const slider = renderInPage();
    await touch.tap(beside(slider, 74, 10));
    await expect.poll(volume).toBe('75');
    await touch.down(beside(slider, 74, 10));
    await touch.move(beside(slider, -74, 10), { steps: 6 });
    await expect.poll(volume).toBe('25');
    await touch.up();
    slider.focus();
    await keys.press('Enter');
    await outwaitClicks();
    expect(volume()).toBe('25');
  });
});

describe('the joystick and the fire button', () => {
  const tilt = () =>
    [0, 1].map((axis) => Math.round(centerOf(byName('knob'))[axis]! - centerOf(byName('stick'))[axis]!) + 0);
  const renderGame = () =>
    render(
      <div style={{ position: 'relative', height: 300, overflow: 'hidden' }}>
        <TwinControls />
      </div>,
    );

  test.each(['application', 'button'])('the keys steer and fire together, from the %s', async (role) => {
    renderGame();
    screen.getByRole(role).focus();
    await keys.down('ArrowRight');
    await keys.down('ArrowUp');
    await keys.press('Space');
    await expect.poll(() => screen.getByRole('status').textContent).toBe('Shots 1');
    expect(tilt()).toEqual([23, -23]);
    await keys.up('ArrowUp');
    await expect.poll(tilt).toEqual([32, 0]);
  });

  test('the stick comes back when focus leaves with a key held', async () => {
    renderGame();
    screen.getByRole('application').focus();
    await keys.down('ArrowRight');
    await expect.poll(tilt).toEqual([32, 0]);
    await mouse.click([400, 500]);
    await expect.poll(tilt).toEqual([0, 0]);
  });
});
