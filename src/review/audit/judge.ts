import { difference } from '../scene/boxes.ts';
import type { Check } from './checks/check.ts';
import type { Run } from './options.ts';
import type { Screen } from './screen/screen.ts';
import type { Camera } from './survey/frame.ts';
import type { View } from './survey/gauges.ts';
import { viewAt, type Span } from './survey/spans.ts';

/** A check that fails at every width of a range. */
export interface Failure {
  check: Check;
  from: number;
  to: number;
  /** It is as bad at each of them. */
  isSteady?: boolean;
}

/** A check's excess at each width of a span, and how far that may be from the page's own. */
interface Reading {
  check: Check;
  excesses: Float64Array;
  /** The excess changes by no more than this from one width to the next. */
  speed: number;
  doubt: number;
  measured: Set<number>;
}

/** An error this small is arithmetic, not layout. */
const NOISE = 1e-3;
/** As a box grows or turns, a corner moves by no more than this many times the `difference`. */
const EDGE_SPEED = 6;
/** An excess this far from zero is beyond doubt, in px. */
const CLEARANCE = 1;

/** The excess of a check that is asked only whether it fails. */
const BARELY = 1e-6;

const ask = (check: Check, view: View): number =>
  check.fails ? (check.fails(view) ? BARELY : -BARELY) : check.excess(view);

const viewBetween = (span: Span, step: number): View => viewAt(span, span.first.width + step);

/** The most that a check's excess can change over a span, in px. If its boxes move as one, that is nothing. */
function travelOf({ slots }: Check, { first, last }: Span): number {
  const [lead = 0] = slots;
  const x = last.boxes[lead]!.e - first.boxes[lead]!.e;
  const y = last.boxes[lead]!.f - first.boxes[lead]!.f;
  let travel = 0;
  for (const slot of new Set(slots)) {
    const [from, to] = [first.boxes[slot]!, last.boxes[slot]!];
    const [across, down] = [to.e - from.e, to.f - from.f];
    travel += Math.abs(across - x) + Math.abs(down - y) + EDGE_SPEED * difference(from, to, across, down);
  }
  return travel;
}

/** An excess that is far from zero cannot get there in one step, and a bound on it will do. */
function readNearZero({ check, excesses, speed }: Reading, span: Span): void {
  let excess = 0;
  for (let step = 0; step < excesses.length; step++) {
    const isFar = Math.abs(excess) > speed + CLEARANCE;
    excesses[step] = excess = isFar ? excess - Math.sign(excess) * speed : ask(check, viewBetween(span, step));
  }
}

/** A costly check is asked at widths this far apart. */
const STRIDE = 8;

function readInStrides({ check, excesses }: Reading, span: Span): void {
  const read = (step: number): number => (excesses[step] = ask(check, viewBetween(span, step)));
  read(0);
  for (let from = 0; from < excesses.length - 1; from += STRIDE) {
    const to = Math.min(from + STRIDE, excesses.length - 1);
    if (read(to) > 0 === excesses[from]! > 0) excesses.fill(excesses[to]!, from, to);
    else for (let step = from + 1; step < to; step++) read(step);
  }
}

/** The steps beside a change of answer that are too close to call without the page. */
function doubtfulSteps({ excesses, doubt, measured }: Reading): number[] {
  const steps = [];
  for (let step = 1; step < excesses.length - 1; step++) {
    const fails = excesses[step]! > 0;
    const isEdge = excesses[step - 1]! > 0 !== fails || excesses[step + 1]! > 0 !== fails;
    if (isEdge && Math.abs(excesses[step]!) < doubt && !measured.has(step)) steps.push(step);
  }
  return steps;
}

/** Asks the page about close calls, until every range ends on a width that was measured or is beyond doubt. */
async function settle(readings: Reading[], { first }: Span, run: Run, camera: Camera): Promise<void> {
  for (;;) {
    const asking = new Map<number, Reading[]>();
    for (const reading of readings) {
      for (const step of doubtfulSteps(reading)) asking.set(step, [...(asking.get(step) ?? []), reading]);
    }
    if (!asking.size) return;
    for (const [step, askers] of asking) {
      const view = await camera.viewAt(run, first.width + step, first.model);
      for (const { check, excesses, measured } of askers) {
        if (view) excesses[step] = ask(check, view);
        measured.add(step);
      }
    }
  }
}

/** Every failure in a span. */
export async function judge(checks: Check[], span: Span, run: Run, screen: Screen, camera: Camera): Promise<Failure[]> {
  const { first, last, errors } = span;
  const length = last.width - first.width;
  const [start, end] = [viewBetween(span, 0), viewBetween(span, length)];
  const failures: Failure[] = [];
  const readings: Reading[] = [];
  for (const check of checks) {
    const travel = travelOf(check, span);
    // What is excused is only listed, so its exact widths do not matter.
    if (travel < NOISE || check.excuse) {
      const fails = ask(check, start) > 0 || (travel >= NOISE && ask(check, end) > 0);
      if (fails) failures.push({ check, from: first.width, to: last.width, isSteady: true });
    } else if (!check.convex || ask(check, start) > 0 || ask(check, end) > 0) {
      const error = Math.max(0, ...check.slots.map((slot) => errors[slot] ?? 0));
      const doubt = error > NOISE ? first.grain + 2 * error : 0;
      readings.push({
        check,
        excesses: new Float64Array(length + 1),
        speed: travel / length,
        doubt,
        measured: new Set(),
      });
    }
  }
  for (const reading of readings) {
    (reading.check.isCostly ? readInStrides : readNearZero)(reading, span);
    await screen.rest();
  }
  const unsure = readings.filter(({ doubt }) => doubt);
  await settle(unsure, span, run, camera);
  for (const { check, excesses } of readings) {
    for (let step = 0; step <= length; step++) {
      const from = first.width + step;
      while (excesses[step]! > 0) step++;
      if (first.width + step > from) failures.push({ check, from, to: first.width + step - 1 });
    }
  }
  return failures;
}
