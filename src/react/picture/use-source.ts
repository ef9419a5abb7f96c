'use client';

import { useEffect, useInsertionEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import type { Vec2 } from '../../core/geometry.ts';
import { onSettled, sourceOf } from '../../dom/picture/source.ts';

export interface LoadProps {
  /**
   * Called once for each `src` that loads.
   * @default none
   */
  onLoad?: ((event: Event) => void) | undefined;
  /**
   * Called once for each `src` that fails to load. The node keeps its rect and its children.
   * @default none
   */
  onError?: ((event: Event) => void) | undefined;
}

const unknown = (): undefined => undefined;

/** A picture's size once it has loaded, and the last size that there was, for the rect to keep until then. */
export function usePictureSize(src: string | undefined): { size: Vec2 | undefined; lastSize: Vec2 | undefined } {
  const source = useMemo(() => sourceOf(src), [src]);
  const size = useSyncExternalStore(source.subscribe, source.size, unknown);
  const [lastSize, setLastSize] = useState(size);
  if (size && size !== lastSize) setLastSize(size);
  return { size, lastSize };
}

export function useLoadEvents(src: string | undefined, handlers: LoadProps): void {
  const latest = useRef(handlers);
  useInsertionEffect(() => void (latest.current = handlers));
  const isHeard = !!(handlers.onLoad || handlers.onError);
  useEffect(() => {
    if (src && isHeard)
      return onSettled(src, (event) => latest.current[event.type === 'load' ? 'onLoad' : 'onError']?.(event));
  }, [src, isHeard]);
}
