import type { Browser } from 'playwright-core';
import type { KnownFault } from './baseline/format.ts';
import { shareOf } from './baseline/ownership.ts';
import type { Visit } from './examine.ts';
import { showProgress } from './progress.ts';
import type { Settings } from './settings.ts';
import type { Site } from './site.ts';
import { visit } from './visit.ts';

/** Audits a site's targets, `jobs` at a time. The visits are in the targets' order. */
export async function visitAll(
  browser: Browser,
  site: Site,
  settings: Settings,
  baseline: KnownFault[] | undefined,
  signal: AbortSignal,
): Promise<Visit[]> {
  const progress = showProgress(site.targets);
  signal.addEventListener('abort', progress.end);
  const visits: Visit[] = [];
  // The workers share this one iterator, so each takes whichever target is next.
  const queue = site.targets.entries();

  async function work(): Promise<void> {
    for (const [index, target] of queue) {
      signal.throwIfAborted();
      const knownFaults = (nodes: string[]): KnownFault[] =>
        shareOf(baseline ?? [], site, nodes).faults.filter((fault) => fault.target === target.id);
      const onProgress = (done: number): void => progress.note(target, done);
      onProgress(0);
      visits[index] = await visit(browser, { target, settings, knownFaults, onProgress });
      onProgress(1);
    }
  }

  await Promise.all(Array.from({ length: settings.jobs }, work)).finally(progress.end);
  return visits;
}
