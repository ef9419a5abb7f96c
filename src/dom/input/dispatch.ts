import type { Vec2 } from '../../core/geometry.ts';
import { listen } from '../node/events.ts';

/**
 * Runs `then` when an event that is being captured has finished bubbling, wherever that is: after the user's own
 * handlers, and even if one of them stops it. It does not run for an event that is stopped on the way down.
 */
export function afterDispatch(event: Event, then: () => void): void {
  const path = event.composedPath();
  const stop = (): void => {
    clearTimeout(timer);
    for (const remove of listeners) remove();
  };
  const timer = setTimeout(stop);
  const listeners = path.map((target, index) =>
    listen(target, [event.type], (heard) => {
      if (heard !== event || !(event.cancelBubble || index === path.length - 1)) return;
      stop();
      then();
    }),
  );
}

/** An SVG element has no `click()`. */
export function clickByScript(element: HTMLElement): void {
  if (element.click) element.click();
  else element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, composed: true }));
}

export function swallow(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

export const clientPoint = (at: { clientX: number; clientY: number }): Vec2 => [at.clientX || 0, at.clientY || 0];

/** A click, as React hands it to a handler. */
export interface ReactClick {
  currentTarget: Element;
  nativeEvent: Event;
  stopPropagation(): void;
}
