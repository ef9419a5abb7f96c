'use client';

import { useEffect, useRef, useState } from 'react';
import { auditLayout } from '../audit/audit-layout.ts';
import type { Finding } from '../audit/types.ts';
import type { Device } from '../devices.ts';

/** A scene that changes on every frame is audited no more often than this, in ms. */
const PAUSE = 500;

/** Unset until the first audit ends. It is done again whenever one of the `causes` changes. */
export function useFindings(
  screen: HTMLElement | null,
  device: Device,
  minTargetSize: number | undefined,
  causes: readonly [scene: unknown, round: number],
): Finding[] | Error | undefined {
  const [outcome, setOutcome] = useState<Finding[] | Error>();
  const request = useRef<() => void>(undefined);
  // By value, so that an inline device does not start again with each render.
  const options = JSON.stringify({ devices: [device], minTargetSize });

  useEffect(() => {
    if (!screen) return;
    const stop = new AbortController();
    const { signal } = stop;
    let state: 'idle' | 'running' | 'stale' = 'idle';

    async function audit(): Promise<void> {
      await screen!.ownerDocument.fonts?.ready;
      state = 'running';
      const result = await auditLayout(screen!, { ...JSON.parse(options), signal }).catch((error: Error) => error);
      if (signal.aborted) return;
      setOutcome(result);
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      if (state === 'running') state = 'idle';
      else if (!signal.aborted) return audit();
    }
    request.current = () => {
      if (state === 'idle') void audit();
      state = 'stale';
    };
    return () => stop.abort();
  }, [screen, options]);

  const [scene, round] = causes;
  useEffect(() => request.current?.(), [screen, options, scene, round]);

  return outcome;
}
