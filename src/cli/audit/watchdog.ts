import { setTimeout as sleep } from 'node:timers/promises';

const overdue = (complaint: string, seconds: number): Error =>
  new Error(`Timed out: ${complaint} in ${seconds} s. --timeout allows longer.`);

/** The time that a target has to load in. */
export interface Clock {
  /** In ms. */
  elapsed(): number;
  /** Waits some ms, unless the time is up. Says whether it did. */
  wait(ms: number): Promise<boolean>;
  overdue(complaint: string): Error;
}

/** `isAlive` hears of each wait, which is no hang. */
export function startClock(seconds: number, isAlive: () => void): Clock {
  const start = Date.now();
  const elapsed = (): number => Date.now() - start;
  return {
    elapsed,
    async wait(ms) {
      isAlive();
      return elapsed() < seconds * 1000 && sleep(ms, true);
    },
    overdue: (complaint) => overdue(complaint, seconds),
  };
}

/**
 * Rejects with `complaint` if `work` goes this long without ending or calling `isAlive`.
 * The clock is here, since a page in an endless loop cannot keep one.
 */
export async function withWatchdog<Result>(
  seconds: number,
  complaint: string,
  work: (isAlive: () => void) => Promise<Result>,
): Promise<Result> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, seconds * 1000, overdue(complaint, seconds));
  });
  try {
    return await Promise.race([work(() => timer.refresh()), late]);
  } finally {
    clearTimeout(timer!);
  }
}
