import { createLedger, type Ledger } from './findings.ts';
import { createCamera } from './frame.ts';
import { judge } from './judge.ts';
import { checkOptions, planRuns, type Run } from './options.ts';
import { openScreen, type Screen } from './screen.ts';
import { spansOf } from './spans.ts';
import type { AuditOptions, Finding } from './types.ts';

/** How long the audit keeps the page to itself. A task under 50 ms does not feel like a delay. */
const SLICE_MS = 30;

/** A message, because timers are slowed in a hidden tab and faked in tests. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

const lengthOf = ({ from, to }: Run): number => to - from + 1;

/** Does the whole audit in small steps, each of which yields how much is done. */
function* sweep(runs: Run[], screen: Screen, ledger: Ledger): Generator<number, void, void> {
  const camera = createCamera(screen);
  const total = runs.reduce((sum, run) => sum + lengthOf(run), 0);
  let before = 0;
  for (const run of runs) {
    let done = before;
    for (const span of spansOf(run, screen, camera)) {
      if (span) {
        ledger.noteSpan(run, span);
        for (const failure of judge(span, run, camera)) {
          if (failure) ledger.noteFailure(run, failure);
          else yield done / total;
        }
        done = before + span.last.width - run.from;
      }
      yield done / total;
    }
    before += lengthOf(run);
  }
}

/**
 * Finds the sizes at which a scene breaks. It takes a canvas or an ancestor of one, resizes it for real between
 * paints, and puts its size, scrolling and focus back. It needs a browser: in jsdom it rejects.
 *
 * @example expect(await auditLayout(container, { widths: [320, 1920], heights: [640, 1080] })).toEqual([]);
 */
export async function auditLayout(element: Element, options: AuditOptions = {}): Promise<Finding[]> {
  checkOptions(options);
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  // The caller may be an effect, and React cannot render the readers from inside one.
  await nextTask();
  await element?.ownerDocument?.fonts?.ready;
  signal?.throwIfAborted();

  const screen = openScreen(element);
  try {
    const runs = planRuns(options, screen.present);
    const ledger = createLedger(runs);
    const steps = sweep(runs, screen, ledger);
    const work = (): number => {
      const deadline = performance.now() + SLICE_MS;
      for (;;) {
        const step = steps.next();
        if (step.done) return 1;
        if (performance.now() > deadline) return step.value;
      }
    };
    for (let done = 0; done < 1;) {
      done = screen.borrow(work);
      onProgress?.(done);
      await nextTask();
      signal?.throwIfAborted();
    }
    return ledger.findings();
  } finally {
    screen.close();
  }
}
