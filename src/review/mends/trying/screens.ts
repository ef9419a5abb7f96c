/* The screens that a change is looked at on. */
import { highest } from '../../audit/checks/check.ts';
import { planRuns, runAt, type Run } from '../../audit/options.ts';
import type { AuditOptions, Finding, Place } from '../../audit/types.ts';

/** One screen, as a run of one width. */
export type Sample = Run;

export const sampleAt = (run: Run, width: number): Sample => ({ ...run, from: width, to: width });

export const sampleId = ({ from, height, pointer, safeArea, device }: Sample): string =>
  JSON.stringify([from, height, pointer, safeArea, device]);

export const distinct = (samples: Sample[]): Sample[] => [
  ...new Map(samples.map((sample) => [sampleId(sample), sample])).values(),
];

/** The audited screens, and the findings on them. */
export interface Ground {
  options: AuditOptions;
  runs: Run[];
  findings: readonly Finding[];
}

export const isOnRun = ({ device, height, pointer, widths }: Place, run: Run): boolean =>
  device === run.device &&
  height === run.height &&
  (device === undefined ? (pointer ?? 'touch') === run.pointer : widths[0] === run.from);

export function runOf(place: Place, options: AuditOptions): Run {
  const { device, widths, height, pointer = 'touch' } = place;
  if (device === undefined) return runAt(widths, height, pointer, options);
  return planRuns(options).find((run) => isOnRun(place, run))!;
}

/** Whether a finding may show on a screen. What a finger meets is not told again for a mouse. */
export function mayShowOn({ device, height, pointer, widths: [from, to] }: Finding, sample: Sample): boolean {
  const isPlace = device === sample.device && height === sample.height && from <= sample.from && sample.from <= to;
  return isPlace && (device !== undefined || !pointer || sample.pointer === 'mouse');
}

/** Where each of some findings is largest, the narrowest first. */
export function worstOf(findings: readonly Finding[], { options }: Ground): Sample[] {
  const worst = findings.map((finding) => sampleAt(runOf(finding, options), finding.worstWidth));
  return distinct(worst.sort((one, other) => one.from - other.from || one.height - other.height));
}

/** Of the screens that some findings show on: the narrowest of the worst, with and without a device, the shortest and the widest. */
export function extremesOf(findings: readonly Finding[], ground: Ground): Sample[] {
  const worst = worstOf(findings, ground);
  const ends = findings.map((finding) => sampleAt(runOf(finding, ground.options), finding.widths[1]));
  const swept = worst.filter(({ device }) => device === undefined);
  return distinct([
    worst[0]!,
    ...swept.slice(0, 1),
    highest(worst, ({ height }) => -height),
    highest(ends, ({ from }) => from),
  ]);
}

/** The screens just outside some findings, where a change that reaches too far shows first. */
export function samplesBeside(findings: readonly Finding[], { runs }: Ground): Sample[] {
  return distinct(
    findings.flatMap((finding) => {
      const run = runs.find((each) => isOnRun(finding, each));
      const widths = [finding.widths[1] + 1, finding.widths[0] - 1];
      return widths.flatMap((width) => (run && run.from <= width && width <= run.to ? sampleAt(run, width) : []));
    }),
  );
}

/** Screens all over some runs: their ends, widths that grow by a factor, and both sides of some thresholds. */
export function samplesOver(runs: Run[], growth: number, thresholds: number[]): Sample[] {
  return runs.flatMap((run) => {
    const widths = [run.to, ...thresholds.flatMap((px) => [Math.ceil(px) - 1, Math.ceil(px)])];
    for (let width = run.from; width < run.to; width = Math.ceil(width * growth)) widths.push(width);
    const inside = widths.filter((width) => run.from <= width && width <= run.to);
    return [...new Set(inside)].sort((one, other) => one - other).map((width) => sampleAt(run, width));
  });
}

/** A change may reach this much further than its fault, so as to end on a round number. */
const LEEWAY = 1.3;

/** What goes wrong under this width is about lack of room, which narrower screens lack too. In px. */
const TABLET = 1024;

/** Whether a screen is within reach of some findings. It must have a fault too, for anything to move on it. */
export const isNear = (findings: readonly Finding[], { from: width, height }: Sample): boolean =>
  findings.some(
    ({ widths: [from, to], device, height: own }) =>
      (from / LEEWAY <= width || to < TABLET) &&
      width <= to * LEEWAY &&
      (device === undefined || height <= own * LEEWAY),
  );
