'use client';

import { useContext, useRef } from 'react';
import { hasInsets } from '../dom/measure/safe-area.ts';
import { probeInsets } from '../dom/observe/safe-area.ts';
import type { Watcher } from '../dom/observe/watch.ts';
import { useMountEffect } from './commit.ts';
import { EnvironmentContext } from './context.ts';

/** Returns a watcher's `reach`, for one that the device's insets matter to. It keeps them readable while it is mounted. */
export function useInsetsReach(): Watcher['reach'] {
  const { viewport } = useContext(EnvironmentContext);
  const stopProbing = useRef<() => void>(undefined);
  useMountEffect(
    () => () => {
      stopProbing.current?.();
      stopProbing.current = undefined;
    },
    [],
  );
  return (subject) => {
    const { ownerDocument } = subject;
    stopProbing.current ??= probeInsets(ownerDocument);
    return hasInsets(subject, viewport) ? ownerDocument.body : undefined;
  };
}
