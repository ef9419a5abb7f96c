'use client';

import { useEffect, useRef, useState } from 'react';
import { boxCorners, toLocal } from '../../core/box.ts';
import type { Vec2 } from '../../core/geometry.ts';
import { screenBox } from '../../dom/measure/boxes.ts';
import { auditLayout } from '../audit/audit-layout.ts';
import type { Finding } from '../audit/types.ts';
import type { Device } from '../devices.ts';
import { culpritsOf } from '../scene/culprits.ts';

/** A finding on one screen of a matrix. */
export interface Marked extends Finding {
  screen: Device;
  /** The corners of each node at fault, in the device's px. */
  outlines: Vec2[][];
}

/** What the audit of one screen came to. */
export interface Outcome {
  findings: Marked[];
  /** Why it could not be audited. */
  refusal?: string;
  /** How many nodes it looked at. */
  nodes: number;
  /** The round that it answers, and the time at which it ended. */
  round: number;
  endedAt: number;
}

/** A scene that changes on every frame is audited no more often than this, in ms. */
const PAUSE = 500;

function outlinesOf(finding: Finding, screen: HTMLElement): Vec2[][] {
  const space = screenBox(screen);
  return culpritsOf(finding, screen).map((element) =>
    boxCorners(screenBox(element)).map((corner) => toLocal(space, corner)),
  );
}

/** Unset until the first audit of a round ends. It is done again whenever one of the `causes` changes. */
export function useFindings(
  screen: HTMLElement | null,
  device: Device,
  minTargetSize: number | undefined,
  [scene, round]: readonly [scene: unknown, round: number],
): Outcome | undefined {
  const [outcome, setOutcome] = useState<Outcome>();
  const request = useRef<(round: number) => void>(undefined);
  // By value, so that an inline device does not start again with each render.
  const options = JSON.stringify({ devices: [device], minTargetSize });

  useEffect(() => {
    if (!screen) return;
    const stop = new AbortController();
    const { signal } = stop;
    let state: 'idle' | 'running' | 'stale' = 'idle';
    let asked = 0;

    async function look(): Promise<Omit<Outcome, 'round' | 'endedAt'>> {
      const given = JSON.parse(options);
      const found = await auditLayout(screen!, { ...given, signal });
      const mark = (each: Finding): Marked => ({
        ...each,
        screen: given.devices[0],
        outlines: outlinesOf(each, screen!),
      });
      return { findings: found.map(mark), nodes: found.coverage.nodes };
    }
    async function audit(): Promise<void> {
      await screen!.ownerDocument.fonts?.ready;
      state = 'running';
      const answered = asked;
      const result = await look().catch(({ message }: Error) => ({ findings: [], nodes: 0, refusal: message }));
      if (signal.aborted) return;
      setOutcome({ ...result, round: answered, endedAt: Date.now() });
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      if (state === 'running') state = 'idle';
      else if (!signal.aborted) return audit();
    }
    request.current = (next) => {
      asked = next;
      if (state === 'idle') void audit();
      state = 'stale';
    };
    return () => stop.abort();
  }, [screen, options]);

  useEffect(() => request.current?.(round), [screen, options, scene, round]);

  return outcome?.round === round ? outcome : undefined;
}
