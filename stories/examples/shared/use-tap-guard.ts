import { useRef, type MouseEvent } from 'react';

/** The second tap of a double tap starts within this many ms and screen px of the first. */
const DOUBLE_TAP = { time: 450, distance: 32 };

/** Handlers for an example's canvas. If a tap changes the screen, a double tap's second does not press what has appeared. */
export function useTapGuard(screen: string) {
  const first = useRef<{ screen: string; x: number; y: number; time: number }>(undefined);
  const isSecond = useRef(false);

  function swallow(event: MouseEvent): void {
    event.preventDefault();
    event.stopPropagation();
  }

  return {
    onPointerDownCapture(event: MouseEvent) {
      const tap = first.current;
      isSecond.current =
        !!tap &&
        tap.screen !== screen &&
        event.timeStamp - tap.time < DOUBLE_TAP.time &&
        Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < DOUBLE_TAP.distance;
      if (isSecond.current) swallow(event);
    },
    onClickCapture(event: MouseEvent) {
      // A key's or a pad's click counts no taps.
      if (event.detail === 0) return;
      if (isSecond.current) swallow(event);
      else first.current = { screen, x: event.clientX, y: event.clientY, time: event.timeStamp };
    },
  };
}
