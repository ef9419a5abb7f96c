/*
 * A game must not play on while it is audited, yet must draw one frame at each size that is pictured. A browser cannot
 * be asked for that: stopping its scripts stops the audit too, and a fake clock also stops the timers that a page loads
 * by. So `requestAnimationFrame` is replaced for as long as the audit lasts.
 * test/browser/patched-globals.test.ts fails if that stops working.
 */

/** Resolves after the browser's next frame. An observer tells of that even where a test has stopped the clock. */
export const painted = (): Promise<void> =>
  new Promise((resolve) =>
    new IntersectionObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement),
  );

export interface HeldFrames {
  /** Lets the page have one frame, and resolves once that is painted. */
  next(): Promise<void>;
  release(): void;
}

/** Stops the page's animation frames. */
export function holdAnimationFrames(): HeldFrames {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  const waiting = new Map<number, FrameRequestCallback>();
  // The page may keep the functions that it is given here.
  let isHeld = true;
  window.requestAnimationFrame = (callback) => {
    if (!isHeld) return request(callback);
    // The browser gives the number, so that it is no other request's.
    const id = request(() => {});
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => void (waiting.delete(id) || cancel(id));

  function play(): void {
    const time = performance.now();
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(time);
      } catch (error) {
        reportError(error);
      }
    }
  }
  return {
    next: () => (play(), painted()),
    release() {
      isHeld = false;
      Object.assign(window, { requestAnimationFrame: request, cancelAnimationFrame: cancel });
      play();
    },
  };
}
