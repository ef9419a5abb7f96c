/** Trusted input through the DevTools protocol. Points are in the test frame's client coordinates. */
import { cdp, commands } from 'vitest/browser';
import { frame, sleep } from './timing.ts';

export type Point = readonly [x: number, y: number];
type Button = keyof typeof BUTTON_BITS;

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
const MODIFIER_BITS: Record<string, number> = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const OFF_PAGE: Point = [-1, -1];
/** Chromium flings after a drag that is lifted while moving, and spends the next tap on stopping the fling. */
const FLING_PAUSE = 150;
/** From two moves within 20 ms, Chromium guesses where a finger is going, and a scroll can end up there. */
const PREDICTION_PAUSE = 30;

/** The library clicks by script at most 250 ms after a finger lifts, and in the next task for any other pointer. */
const LATEST_CLICK = { touch: 300, pen: 300, mouse: 20 };
let clicksEndAt = 0;

function noteRelease(pointer: keyof typeof LATEST_CLICK): void {
  clicksEndAt = Math.max(clicksEndAt, performance.now() + LATEST_CLICK[pointer]);
}

/** Resolves once no click can still come for a pointer that has been released, so that a second one would show. */
export async function outwaitClicks(): Promise<void> {
  await frame();
  await sleep(Math.max(20, clicksEndAt - performance.now()));
}

const heldKeys = new Set<string>();
const fingers = new Map<number, Point>();

function toPage([x, y]: Point) {
  const origin = window.frameElement?.getBoundingClientRect();
  return { x: x + (origin?.x ?? 0), y: y + (origin?.y ?? 0) };
}

function pathBetween([fromX, fromY]: Point, [toX, toY]: Point, steps: number): Point[] {
  return Array.from({ length: steps }, (_, index) => {
    const part = (index + 1) / steps;
    return [fromX + (toX - fromX) * part, fromY + (toY - fromY) * part];
  });
}

export function centerOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function createCursor(pointerType: 'mouse' | 'pen') {
  let position = OFF_PAGE;
  const held = new Set<Button>();

  async function send(type: 'mouseMoved' | 'mousePressed' | 'mouseReleased' | 'mouseWheel', details: object = {}) {
    await cdp().send('Input.dispatchMouseEvent', {
      type,
      pointerType,
      ...toPage(position),
      button: [...held][0] ?? 'none',
      buttons: [...held].reduce((bits, button) => bits | BUTTON_BITS[button], 0),
      modifiers: [...heldKeys].reduce((bits, key) => bits | (MODIFIER_BITS[key] ?? 0), 0),
      force: held.size > 0 ? 0.5 : 0,
      ...details,
    });
  }

  const cursor = {
    async move(to: Point, { steps = 1 } = {}) {
      for (position of pathBetween(position, to, steps)) await send('mouseMoved');
    },
    /** Moves to the point first, if there is one. */
    async down(at?: Point, { button = 'left' as Button, clickCount = 1 } = {}) {
      if (at) await cursor.move(at);
      held.add(button);
      await send('mousePressed', { button, clickCount });
    },
    async up(at?: Point, { button = 'left' as Button, clickCount = 1 } = {}) {
      if (at) await cursor.move(at);
      held.delete(button);
      await send('mouseReleased', { button, clickCount });
      noteRelease(pointerType);
    },
    async click(at?: Point, options?: { button?: Button; clickCount?: number }) {
      await cursor.down(at, options);
      await cursor.up(undefined, options);
    },
    async drag(from: Point, to: Point, { steps = 8 } = {}) {
      await cursor.down(from);
      await cursor.move(to, { steps });
      await cursor.up();
    },
    /** The scroll follows a frame or more later: poll for it. */
    async wheel(at: Point, [deltaX, deltaY]: Point) {
      await cursor.move(at);
      await send('mouseWheel', { deltaX, deltaY });
      await frame();
    },
    /** Lets go of every button and leaves the page. */
    async leave() {
      for (const button of held) await cursor.up(undefined, { button });
      if (position[0] >= 0 || position[1] >= 0) await cursor.move(OFF_PAGE);
    },
  };
  return cursor;
}

export const mouse = createCursor('mouse');
export const pen = createCursor('pen');

async function sendTouch(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', points: [number, Point][]) {
  const touchPoints = points.map(([id, point]) => ({ id, ...toPage(point) }));
  await cdp().send('Input.dispatchTouchEvent', { type, touchPoints });
  // Moves are delivered with the next frame, and a tap's click after the protocol has answered.
  await frame();
}

function fingerAt(id: number): Point {
  const point = fingers.get(id);
  if (!point) throw new Error(`Finger ${id} is not down.`);
  return point;
}

/** `id` tells fingers apart. It is not the events' `pointerId`, which the browser chooses. */
export const touch = {
  async down(at: Point, { id = 0 } = {}) {
    // The compositor routes touches by the last painted frame, which may not hold a scene that has just mounted.
    if (fingers.size === 0) await frame();
    fingers.set(id, at);
    await sendTouch('touchStart', [...fingers]);
  },
  async move(to: Point, { id = 0, steps = 1 } = {}) {
    for (const point of pathBetween(fingerAt(id), to, steps)) {
      fingers.set(id, point);
      await sendTouch('touchMove', [...fingers]);
    }
  },
  async up({ id = 0 } = {}) {
    const point = fingerAt(id);
    fingers.delete(id);
    await sendTouch('touchEnd', [[id, point]]);
    noteRelease('touch');
  },
  /** Cancels every finger, as the system does. */
  async cancel() {
    fingers.clear();
    await sendTouch('touchCancel', []);
  },
  async tap(at: Point, { id = 0 } = {}) {
    await touch.down(at, { id });
    await touch.up({ id });
  },
  /** A quick tap, or a swipe that lifts while moving. Its times are given, so a busy machine cannot slow it down. */
  async flick(from: Point, to = from) {
    await frame();
    const start = Date.now() / 1000;
    const moves = to === from ? [] : pathBetween(from, to, 5);
    const steps = [['touchStart', from], ...moves.map((at) => ['touchMove', at] as const), ['touchEnd', to]] as const;
    for (const [index, [type, at]] of steps.entries()) {
      const timestamp = start + index / 100;
      await cdp().send('Input.dispatchTouchEvent', { type, timestamp, touchPoints: [{ id: 0, ...toPage(at) }] });
    }
    noteRelease('touch');
  },
  async drag(from: Point, to: Point, { id = 0, steps = 8 } = {}) {
    await touch.down(from, { id });
    for (const point of pathBetween(from, to, steps).slice(0, -1)) await touch.move(point, { id });
    await sleep(PREDICTION_PAUSE);
    await touch.move(to, { id });
    await sleep(FLING_PAUSE);
    await touch.up({ id });
  },
};

function sendKey(action: 'press' | 'down' | 'up', key: string) {
  if (!document.hasFocus()) window.focus();
  return commands.sendKey(action, key);
}

/** Keys have Playwright's names: `Enter`, `Space`, `ArrowDown`, `a`; `press` also takes `Shift+Tab`. */
export const keys = {
  press: (key: string) => sendKey('press', key),
  /** A second `down` of a held key is a repeat. */
  down(key: string) {
    heldKeys.add(key);
    return sendKey('down', key);
  },
  up(key: string) {
    heldKeys.delete(key);
    return sendKey('up', key);
  },
};

/** Leaves nothing held or hovering for the next test. */
export async function releaseInput(): Promise<void> {
  if (fingers.size > 0) await touch.cancel();
  // Chromium moves :hover to a tapped element 150 ms after the tap, wherever the mouse has gone since.
  if (performance.now() < clicksEndAt) await outwaitClicks();
  for (const key of heldKeys) await keys.up(key);
  await mouse.leave();
  await pen.leave();
}
