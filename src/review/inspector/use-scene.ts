'use client';

import { useCallback, useEffect, useState } from 'react';
import { fingerprint, readScene, type Scene } from './scene.ts';

/** After each look, the page is left alone for this many times as long as the look took. */
const REST = 3;

/**
 * The scene as it is drawn, and a way to read it again at once. No observer hears of a move, a scroll and an
 * animation alike, so it is looked at on each frame.
 */
export function useScene(root: HTMLElement): [Scene, () => void] {
  const [scene, setScene] = useState(() => readScene(root));
  const refresh = useCallback(() => setScene(readScene(root)), [root]);

  useEffect(() => {
    let seen: unknown[] = [];
    let restUntil = 0;
    let frame = requestAnimationFrame(function look() {
      frame = requestAnimationFrame(look);
      const start = performance.now();
      if (start < restUntil) return;
      const now = fingerprint(root);
      if (now.length !== seen.length || now.some((value, index) => value !== seen[index])) refresh();
      seen = now;
      restUntil = start + (performance.now() - start) * (1 + REST);
    });
    return () => cancelAnimationFrame(frame);
  }, [root, refresh]);

  return [scene, refresh];
}
