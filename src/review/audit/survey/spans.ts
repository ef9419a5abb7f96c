import type { Box } from '../../../core/box.ts';
import { difference, mixBoxes } from '../../scene/boxes.ts';
import type { Run } from '../options.ts';
import type { Screen } from '../screen/screen.ts';
import type { Camera, Frame } from './frame.ts';
import type { Slot, View } from './gauges.ts';

/*
 * Laying a page out thousands of times takes too long, but layout is linear in the width nearly everywhere.
 * So the widths are cut into spans over which every box moves in a straight line, and only their ends are measured.
 * A bend, a step or a curve shows as a box off that line, and the span is cut again, down to single px if need be.
 */

/** Widths over which every box moves in a straight line from `first` to `last`. */
export interface Span {
  first: Frame;
  last: Frame;
  /** For each slot, how far off the line it was found. Empty if every width was measured. */
  errors: number[];
}

/** The boxes at a width of a span, worked out from its ends. */
export function viewAt({ first, last }: Span, width: number): View {
  if (width === first.width || width === last.width)
    return (slot) => (width === first.width ? first : last).boxes[slot]!;
  const share = (width - first.width) / (last.width - first.width);
  const boxes = new Map<Slot, Box>();
  return (slot) =>
    boxes.get(slot) ?? boxes.set(slot, mixBoxes(first.boxes[slot]!, last.boxes[slot]!, share)).get(slot)!;
}

/** Layout changes less often on a wider screen. */
const longestSpanFrom = (width: number): number => Math.max(96, Math.floor(width / 8));

/** A script often rounds to whole px. Where each width is dear, such steps are taken for a line, and close calls checked. */
const SCRIPTS_ROUNDING = 1;

/** Each row of a list is rounded, so what lies far down it is further off its line: a px for this many. */
const PX_OF_ROWS = 2500;

const driftOf = ({ f: top, height }: Box): number => Math.abs(top + height) / PX_OF_ROWS;

/** Off centre, so that two equal steps do not look like a line, and odd, so that rounding shows. */
const probeBetween = (from: number, to: number): number =>
  from + Math.min(Math.floor((to - from) * 0.43) | 1, to - from - 1);

/** A breakpoint takes two cuts, one on each side. A container that grows unevenly could take a hundred. */
const MOST_AIMS = 8;

/** The width to cut at for the first breakpoint between two frames, supposing that each container grows steadily. */
function aimAtBreakpoint(first: Frame, last: Frame): number | undefined {
  const shares = first.leads.flatMap((from, index) => {
    const to = last.leads[index];
    const crosses = typeof from === 'number' && typeof to === 'number' && Math.sign(from) !== Math.sign(to);
    return crosses ? from / (from - to) || 0 : [];
  });
  if (!shares.length) return;
  const before = Math.ceil(first.width + Math.min(...shares) * (last.width - first.width) - 1e-6) - 1;
  return Math.min(Math.max(before, first.width + 1), last.width - 1);
}

/** What the cutting of one run works with. */
interface Cutter {
  frameAt(width: number): Promise<Frame>;
  /** How far off its line a box may be, besides the browser's rounding, in px. */
  slack: number;
  /** The widths on each side of the steps that the run before had. */
  known: number[];
  /** The same of this run, so far. */
  steps: number[];
}

/** No box moves this far for one more px of width, unless it jumps. */
const JUMP = 4;

const isStep = (first: Frame, last: Frame): boolean =>
  first.signature !== last.signature || first.boxes.some((box, slot) => difference(box, last.boxes[slot]!) > JUMP);

/** How far off its line each box of a probe is, if they are all as good as on it. */
function errorsOf(probe: Frame, first: Frame, last: Frame, slack: number): number[] | undefined {
  if (first.signature !== probe.signature || probe.signature !== last.signature) return;
  const share = (probe.width - first.width) / (last.width - first.width);
  const errors = probe.boxes.map((box, slot) =>
    difference(box, mixBoxes(first.boxes[slot]!, last.boxes[slot]!, share)),
  );
  return errors.every((error, slot) => error <= probe.grain + slack + driftOf(probe.boxes[slot]!)) ? errors : undefined;
}

async function* straighten(first: Frame, last: Frame, cutter: Cutter, depth = 0): AsyncGenerator<Span> {
  if (last.width - first.width < 2) {
    if (isStep(first, last)) cutter.steps.push(first.width, last.width);
    if (first.signature === last.signature) yield { first, last, errors: [] };
    else yield* [first, last].map((frame) => ({ first: frame, last: frame, errors: [] }));
    return;
  }
  // Text wraps at the same widths whatever the height, so a range that is not straight is first cut where it was before.
  const known = depth ? cutter.known.filter((width) => width > first.width && width < last.width) : [];
  const aim = known[known.length >> 1] ?? (depth < MOST_AIMS ? aimAtBreakpoint(first, last) : undefined);
  const probe = await cutter.frameAt(aim ?? probeBetween(first.width, last.width));
  const errors = known.length ? undefined : errorsOf(probe, first, last, cutter.slack);
  if (errors) return yield { first, last, errors };
  yield* straighten(first, probe, cutter, depth + 1);
  yield* straighten(probe, last, cutter, depth + 1);
}

/** Script can do anything at any one width, so it is shown them all, and a span ends where it changes the DOM. */
async function lastQuietWidth(run: Run, from: number, to: number, screen: Screen): Promise<number> {
  await screen.show({ ...run, width: from });
  for (let width = from + 1; width <= to; width++) {
    await screen.rest();
    if (await screen.show({ ...run, width })) return Math.max(width - 1, from + 1);
  }
  return to;
}

async function* cutRun(run: Run, screen: Screen, camera: Camera, steps: number[]): AsyncGenerator<Span> {
  const frameAt = (width: number): Promise<Frame> => camera.frameAt(run, width);
  const cutter = { frameAt, slack: 0, known: [...new Set(steps.splice(0))], steps };
  let first = await frameAt(run.from);
  if (run.from === run.to) yield { first, last: first, errors: [] };
  while (first.width < run.to) {
    const furthest = Math.min(first.width + longestSpanFrom(first.width), run.to);
    const end = screen.host.hasReaders() ? await lastQuietWidth(run, first.width, furthest, screen) : furthest;
    const last = await frameAt(end);
    if (camera.isSlow()) cutter.slack = SCRIPTS_ROUNDING;
    yield* straighten(first, last, cutter);
    first = last;
  }
}

/**
 * Spans that cover a run, from narrow to wide. Neighbours may share an end, but none is only another's end.
 * @param steps Where the run before this one stepped, to save looking. It is left holding this one's.
 */
export async function* spansOf(run: Run, screen: Screen, camera: Camera, steps: number[] = []): AsyncGenerator<Span> {
  let covered: Frame | undefined;
  let single: Span | undefined;
  for await (const span of cutRun(run, screen, camera, steps)) {
    if (single && single.first !== span.first) yield single;
    single = undefined;
    if (span.first !== span.last) {
      covered = span.last;
      yield span;
    } else if (span.first !== covered) single = span;
  }
  if (single) yield single;
}
