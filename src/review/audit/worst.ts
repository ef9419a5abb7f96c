import type { Cause } from './checks/check.ts';
import type { Failure } from './judge.ts';
import { viewAt, type Span } from './survey/spans.ts';

/** The width at which a fault is largest. */
export interface Worst {
  width: number;
  /** These two are dear to work out, and often not needed. */
  severity(): number;
  cause(): Cause;
}

/** Two faults that differ by less are as bad as each other, and the one on the narrower screen stands for both. */
const TIE = 0.05;

export const isWorse = (one: Worst, other: Worst): boolean =>
  one.severity() > other.severity() + TIE || (one.severity() > other.severity() - TIE && one.width < other.width);

/**
 * Over a span boxes move in straight lines, so a fault has one peak, which is climbed to. `known` is the worst of the
 * widths that lead up to these, if it shows there too.
 */
export function worstOf({ check, from, to, isSteady }: Failure, span: Span, known?: Worst): Worst {
  if (known && isSteady) return known;
  const severities = new Map<number, number>();
  const severityAt = (at: number): number =>
    severities.get(at) ?? severities.set(at, (check.severity ?? check.excess)(viewAt(span, at))).get(at)!;
  let width = from;
  function consider(other: number): boolean {
    if (other < from || other > to || other === width || isSteady) return false;
    if (severityAt(other) <= severityAt(width) + TIE / 10) return false;
    width = other;
    return true;
  }
  consider(to);
  // Where each measure is dear, a peak that is near one end is taken to be at that end.
  const peaksInside = consider((from + to) >> 1) || (!check.fails && (consider(width - 1) || consider(width + 1)));
  for (let step = (to - from + 1) >> 1; peaksInside && step > 0; step >>= 1) {
    while (consider(width - step) || consider(width + step));
  }
  return { width, severity: () => severityAt(width), cause: () => check.cause(viewAt(span, width)) };
}
