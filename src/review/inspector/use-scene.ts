'use client';

import { useCallback, useEffect, useRef, useState } from 'react';
import { fingerprint, readScene, type Scene } from './scene.ts';

/** After each look, the page is left alone for this many times as long as the look and its render took. */
const REST = 3;
/** Ms. A render that was kept waiting says little about its cost. */
const LONGEST_REST = 400;

/**
 * The scene as it is drawn, and a way to read it again at once. No observer hears of a move, a scroll and an
 * animation alike, so it is looked at on each frame.
 */
export function useScene(root: HTMLElement): [Scene, () => void] {
  const [scene, setScene] = useState(() => readScene(root));
  const refresh = useCallback(() => setScene(readScene(root)), [root]);

  /** When the last look began and ended. One that is still being rendered has no end yet. */
  const last = useRef({ start: 0, end: 0 });

  useEffect(() => {
    if (last.current.end === Infinity) last.current.end = performance.now();
  }, [scene]);

  useEffect(() => {
    let seen: unknown[] = [];
    let frame = requestAnimationFrame(function look() {
      frame = requestAnimationFrame(look);
      const { start, end } = last.current;
      const time = performance.now();
      if (time < end + Math.min((end - start) * REST, LONGEST_REST)) return;
      const now = fingerprint(root);
      const changed = now.length !== seen.length || now.some((value, index) => value !== seen[index]);
      seen = now;
      last.current = { start: time, end: changed ? Infinity : performance.now() };
      if (changed) refresh();
    });
    return () => cancelAnimationFrame(frame);
  }, [root, refresh]);

  return [scene, refresh];
}
