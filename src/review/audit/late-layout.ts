/*
 * A `ResizeObserver` is called only before a paint, and a debounced listener only after a pause. A sweep allows for
 * neither, so a host that may be left at another size first finds out whether the scene needs them.
 */
import { difference } from '../scene/boxes.ts';
import type { Run } from './options.ts';
import type { Screen } from './screen/screen.ts';
import { createCamera, type Frame } from './survey/frame.ts';

/** The longest pause that is looked for, in ms. */
const LONGEST_LAG = 1000;

/** How often the page is looked at during that pause, in ms. */
const GLANCE = 25;

const isAlike = (one: Frame, other: Frame): boolean =>
  one.signature === other.signature && one.boxes.every((box, slot) => difference(box, other.boxes[slot]!) < 0.5);

/** Browsers number timers in order, so the gap between two numbers tells whether the page has set any. */
function nextTimer(): number {
  const id = window.setTimeout(() => {});
  clearTimeout(id);
  return id;
}

interface Stay {
  atOnce: Frame;
  settled: Frame;
  lag: number;
}

/** Returns the way to go to a width, and see the scene at once and at rest. */
function createVisitor(screen: Screen): (run: Run, width: number) => Promise<Stay> {
  let [timer, lag] = [0, 0];
  // A debounced listener that is still waiting may set no new timer.
  let hasTimers = false;

  async function comeToRest(): Promise<void> {
    const start = performance.now();
    let { version } = screen;
    await screen.linger(0);
    hasTimers ||= nextTimer() > timer + 1;
    for (lag = 0; hasTimers; await new Promise((resolve) => setTimeout(resolve, GLANCE))) {
      const elapsed = performance.now() - start;
      if (screen.version !== version) [lag, version] = [elapsed, screen.version];
      if (elapsed > LONGEST_LAG) return;
    }
  }

  const [quick, patient] = [createCamera(screen, new Set()), createCamera(screen, new Set(), comeToRest)];
  return async (run, width) => {
    timer = nextTimer();
    return { atOnce: await quick.frameAt(run, width), settled: await patient.frameAt(run, width), lag };
  };
}

/** `unknown` for a scene that keeps changing by itself. */
export type Lateness = 'none' | 'unknown' | { lag: number };

/** Whether a scene goes on changing after a resize, and for how many ms. */
export async function findLateness(runs: Run[], screen: Screen): Promise<Lateness> {
  const narrowest = runs.reduce((one, other) => (other.from < one.from ? other : one));
  const widest = runs.reduce((one, other) => (other.to > one.to ? other : one));
  const stayAt = createVisitor(screen);
  const visitEnds = async (): Promise<Stay[]> => [
    await stayAt(narrowest, narrowest.from),
    await stayAt(widest, Math.max(widest.to, narrowest.from + 100)),
  ];
  const changes = ({ atOnce, settled }: Stay): boolean => !isAlike(atOnce, settled);
  const first = await visitEnds();
  if (!first.some(changes)) return 'none';
  // What follows the size comes to the same rest each time. What follows the clock does not.
  const second = await visitEnds();
  if (!second.every(({ settled }, index) => isAlike(settled, first[index]!.settled))) return 'unknown';
  return second.some(changes) ? { lag: Math.max(...second.filter(changes).map(({ lag }) => lag)) } : 'none';
}
