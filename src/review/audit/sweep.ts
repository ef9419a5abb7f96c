import { createLedger } from './ledger.ts';
import { createCamera } from './survey/frame.ts';
import type { Host } from './screen/host.ts';
import { judge } from './judge.ts';
import { BASELINES, checkOptions, planRuns, refuse, type Run } from './options.ts';
import { checkRoot } from './scene-root.ts';
import { nextTask, openScreen } from './screen/screen.ts';
import { spansOf } from './survey/spans.ts';
import { USUAL_KINDS, type AuditOptions, type Finding } from './types.ts';

const lengthOf = ({ from, to }: Run): number => to - from + 1;

/** The whole audit of an element, on whatever stands in for its screen. `usualHeight` is for want of `heights`. */
export async function sweep(
  element: Element,
  options: AuditOptions,
  hostOf: (root: HTMLElement) => Host,
  usualHeight: (root: HTMLElement) => number,
): Promise<Finding[]> {
  checkOptions(options);
  const { signal, onProgress, kinds = USUAL_KINDS } = options;
  signal?.throwIfAborted();
  await element?.ownerDocument?.fonts?.ready;
  // The caller may be an effect, and React cannot render the readers from inside one.
  await nextTask();
  signal?.throwIfAborted();
  checkRoot(element);

  const root = element as HTMLElement;
  const runs = planRuns(options, usualHeight(root));
  const total = runs.reduce((sum, run) => sum + lengthOf(run), 0);
  let done = 0;
  const screen = openScreen(hostOf(root), async () => {
    onProgress?.(done / total);
    await nextTask();
    signal?.throwIfAborted();
  });
  const camera = createCamera(screen, new Set(kinds));
  const ledger = createLedger(runs);
  let isEverShown = false;

  async function audit(run: Run): Promise<void> {
    const before = done;
    for await (const span of spansOf(run, screen, camera)) {
      isEverShown ||= span.first.model.isShown;
      ledger.noteSpan(run, span);
      for (const failure of await judge(span, run, screen, camera)) ledger.noteFailure(run, failure);
      done = before + span.last.width - run.from;
    }
  }

  try {
    let before = 0;
    for (const run of runs) {
      done = before;
      await audit(run);
      before += lengthOf(run);
    }
    for (const run of BASELINES) if (ledger.hasPossibleBadges()) await audit(run);
  } finally {
    await screen.close();
  }
  if (!isEverShown) refuse('the scene is hidden at every size, so it has no layout. Show it first');
  onProgress?.(1);
  signal?.throwIfAborted();
  return ledger.findings();
}
