import { noteBranches, runsForBranches, type Branches } from './branches.ts';
import { checklistFor } from './checks/checks.ts';
import { judge } from './judge.ts';
import { findLateness, type Lateness } from './late-layout.ts';
import { createLedger } from './ledger.ts';
import { checkOptions, DEFAULTS, placeOfRun, planRuns, PROBES, refuse, type Run } from './options.ts';
import { checkRoot } from './scene-root.ts';
import type { Host } from './screen/host.ts';
import { nextTask, openScreen } from './screen/screen.ts';
import { createCamera } from './survey/frame.ts';
import type { Model } from './survey/model.ts';
import { spansOf } from './survey/spans.ts';
import type { AuditOptions, AuditResult, Coverage, Finding, Place } from './types.ts';
import { markersIn, stretchedIn, unseenIn } from './unseen.ts';

/** For a scene that takes its time over each size, this many sizes are waited for. */
const MOST_WAITS = 400;

const screensIn = (runs: Run[]): number => runs.reduce((sum, { from, to }) => sum + to - from + 1, 0);

const withCoverage = (findings: Finding[], coverage: Coverage): AuditResult =>
  Object.defineProperty(findings, 'coverage', { value: coverage }) as AuditResult;

/**
 * The whole audit of an element, on whatever stands in for its screen.
 * @param steps Widths at which an earlier audit saw the layout step, to save looking. It is left holding this one's.
 */
export async function sweep(
  element: Element,
  options: AuditOptions,
  hostOf: (root: HTMLElement) => Host,
  steps: number[] = [],
): Promise<AuditResult> {
  checkOptions(options);
  const { signal, onProgress, kinds = DEFAULTS.kinds } = options;
  signal?.throwIfAborted();
  await element?.ownerDocument?.fonts?.ready;
  // The caller may be an effect, and React cannot render the readers from inside one.
  await nextTask();
  signal?.throwIfAborted();
  checkRoot(element);

  const host = hostOf(element as HTMLElement);
  const planned = planRuns(options);
  const swept = planned.filter(({ device }) => device === undefined);
  const onDevices = planned.slice(swept.length);
  let runs = planned;
  let [done, told] = [0, 0];
  const screen = openScreen(host, async () => {
    // The scene's conditions may add to the work, but progress never goes back.
    onProgress?.((told = Math.max(told, done / screensIn(runs))));
    await nextTask();
    signal?.throwIfAborted();
  });
  const wanted = new Set(kinds);
  let camera = createCamera(screen, wanted);
  let waits = 0;
  /** What was audited, and seen as it really is. */
  const places = new Map<Run, Place>();
  const ledger = createLedger();
  const branches: Branches = new Map();
  const shown = new Set<string>();
  const stretched = new Set<string>();
  let latest: Model | undefined;
  let isEverShown = false;

  function noteModel(model: Model): void {
    if (model === latest) return;
    latest = model;
    isEverShown ||= model.isShown;
    noteBranches(branches, model.branches);
    for (const { key, part } of model.items) if (part.seen) shown.add(key);
  }

  const finished = new Set<Run>();
  async function audit(run: Run): Promise<void> {
    for await (const span of spansOf(run, screen, camera, run.from < run.to ? steps : [])) {
      const checklist = checklistFor(span.first, span.last, run, wanted);
      ledger.note(run, span, checklist, await judge(checklist.checks, span, run, screen, camera));
      if (run.isProbe) continue;
      noteModel(span.first.model);
      for (const name of stretchedIn(span.last)) stretched.add(name);
      if (waits <= MOST_WAITS) places.set(run, placeOfRun({ ...run, to: span.last.width }));
      done = screensIn([...finished]) + span.last.width - run.from;
    }
    finished.add(run);
  }

  let lateness: Lateness = 'unknown';
  try {
    if (host.nextFrame) lateness = await findLateness(planned, screen);
    if (typeof lateness === 'object') {
      const ms = lateness.lag * 1.2;
      camera = createCamera(screen, wanted, async () => void (waits++ < MOST_WAITS && (await screen.linger(ms))));
    }
    for (const run of [...onDevices, ...swept]) await audit(run);
    const added = await runsForBranches(branches, swept, options, screen);
    runs = [...swept, ...added, ...onDevices];
    for (const run of added) await audit(run);
    for (const run of PROBES) if (ledger.hasOpenCases()) await audit(run);
  } finally {
    await screen.close();
  }
  if (!isEverShown) refuse('the scene is hidden at every size, so it has no layout. Show it first');
  onProgress?.(1);
  signal?.throwIfAborted();
  return withCoverage(ledger.findings(runs), {
    nodes: ledger.audited.size,
    screens: screensIn(runs),
    places: runs.flatMap((run) => places.get(run) ?? []),
    passedOver: [...ledger.passedOver(), ...markersIn(element)],
    unseen: unseenIn({
      host,
      branches,
      shown,
      stretched,
      lateness: waits > MOST_WAITS ? 'partly' : lateness === 'unknown' ? lateness : 'none',
    }),
  });
}
