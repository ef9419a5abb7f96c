/*
 * A game must not play on while it is audited, yet must draw one frame at each size that is pictured. A browser cannot
 * be asked for that: stopping its scripts stops the audit too, and a fake clock also stops the timers that a page loads
 * by. So `requestAnimationFrame` is replaced, only in the command's own tab, which is closed afterwards.
 * test/browser/patched-globals.test.ts fails if that stops working.
 */
import { nextTask } from '../../../review/audit/screen/screen.ts';

/** Stops the page's animation frames. Returns the way to let it have one, which resolves once that is painted. */
export function holdAnimationFrames(): () => Promise<void> {
  const [request, cancel] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
  const waiting = new Map<number, FrameRequestCallback>();
  window.requestAnimationFrame = (callback) => {
    // The browser gives the number, so that it is no other request's.
    const id = request(() => {});
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => void (waiting.delete(id) || cancel(id));
  return () =>
    new Promise((resolve) => {
      for (const callback of waiting.values()) request(callback);
      waiting.clear();
      request(() => resolve(nextTask()));
    });
}
