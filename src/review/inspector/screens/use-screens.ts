'use client';

import { useContext, useEffect, useState, useSyncExternalStore } from 'react';
import { DEFAULTS } from '../../audit/options.ts';
import { elementHost } from '../../audit/screen/element-host.ts';
import { SurroundingsContext } from '../../surroundings.ts';
import type { Trials } from '../use-trials.ts';
import { compareScreens, type ScreenView } from './compare.ts';

/** Every screen, under the changes being tried. */
export interface Screens {
  /** Those of an earlier change, while the latest is being checked. */
  views: ScreenView[];
  state: 'checking' | 'checked' | 'failed';
}

/** Ms after the last change. A drag is not held up. */
const PAUSE = 250;

/** The tools already render for each change, once they have measured it. */
const ignoreChanges = () => (): void => {};

/** Unset while nothing is changed. */
export function useScreens(root: HTMLElement, trials: Trials, isWanted: boolean): Screens | undefined {
  const { hostOf = elementHost, audited } = useContext(SurroundingsContext);
  const [last, setLast] = useState<Screens & { revision: number }>();
  const readRevision = (): number | undefined => (isWanted && trials.nodes().length ? trials.revision() : undefined);
  // Read plainly, it could change in a render that React takes for needless, and drops with its effects.
  const revision = useSyncExternalStore(ignoreChanges, readRevision, readRevision);
  const asked = JSON.stringify(audited ?? {});

  useEffect(() => {
    if (revision === undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    const options = { devices: DEFAULTS.devices, ...JSON.parse(asked), signal };
    const timer = setTimeout(async () => {
      const views = await compareScreens(hostOf(root), trials, options).catch(() => undefined);
      if (!signal.aborted) setLast({ revision, views: views ?? [], state: views ? 'checked' : 'failed' });
    }, PAUSE);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [root, trials, revision, hostOf, asked]);

  if (revision === undefined) return;
  return last?.revision === revision ? last : { views: last?.views ?? [], state: 'checking' };
}
