/** A pad as the page sees one: through `navigator.getGamepads` and two events. No browser can be given a real one. */
import { onTestFinished, vi } from 'vitest';
import { frame } from './timing.ts';

const BUTTONS = { A: 0, B: 1, up: 12, down: 13, left: 14, right: 15 };

export type PadButton = keyof typeof BUTTONS;

const slots: (object | null)[] = [null, null, null, null];

/** Plugs a pad into the first free slot, until the test ends. Each action resolves once a poll has seen it. */
export function plugPad({ holding = [] as PadButton[], mapping = 'standard', axes = [0, 0, 0, 0] } = {}) {
  const index = slots.indexOf(null);
  const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: holding.some((name) => BUTTONS[name] === at) }));
  const state = { index, connected: true, mapping, buttons, axes };
  const getGamepads = vi.spyOn(navigator, 'getGamepads').mockImplementation(() => structuredClone(slots) as Gamepad[]);
  slots[index] = state;
  window.dispatchEvent(new Event('gamepadconnected'));

  function set(button: PadButton, pressed: boolean): Promise<void> {
    buttons[BUTTONS[button]]!.pressed = pressed;
    return frame();
  }

  const pad = {
    getGamepads,
    down: (button: PadButton) => set(button, true),
    up: (button: PadButton) => set(button, false),
    async press(button: PadButton) {
      await pad.down(button);
      await pad.up(button);
    },
    lean(x: number, y: number) {
      state.axes = [x, y, 0, 0];
      return frame();
    },
    unplug() {
      slots[index] = null;
      window.dispatchEvent(new Event('gamepaddisconnected'));
      return frame();
    },
  };
  onTestFinished(() => {
    slots[index] = null;
    getGamepads.mockRestore();
  });
  return pad;
}
