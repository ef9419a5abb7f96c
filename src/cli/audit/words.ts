/** The sentences that the formats share. */
import { gather } from '../../review/audit/gather.ts';
import { isOnlyTurned } from '../../review/audit/group-findings.ts';
import type { Finding } from '../../review/audit/types.ts';
import { count, describeCoverage, heightsOf } from '../../review/audit/wording.ts';
import type { KnownFault } from './baseline/format.ts';
import type { Fault, Mended } from './compare.ts';
import { hasNewFaults, isComplete, type Outcome } from './outcome.ts';
import { rowsOf, type Range } from './ranges.ts';
import { FEW_NODES } from './settle.ts';

/** A page's text on one line, with nothing left in it that a terminal would obey. */
export const plain = (text: string): string => text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();

/** The lines of some code, with their spaces kept, and nothing in them that a terminal would obey. */
export const plainLines = (code: string): string[] =>
  code.split('\n').map((line) => line.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' '));

export { count };

/** The size at which a finding is largest, such as "320 × 700". */
export const worstSizeOf = ({ worstWidth, height }: Finding): string => `${worstWidth} × ${Math.round(height)}`;

export const describeWidths = ([from, to]: Range['widths']): string => (from === to ? `${from}` : `${from} to ${to}`);

function describeDevices(ranges: Range[]): string[] {
  return [...new Set(ranges.flatMap(({ device }) => device ?? []))].map((name) => {
    const [first, second] = ranges.filter(({ device }) => device === name);
    const held = isOnlyTurned(name, ranges) ? 'landscape, ' : '';
    return `${name} (${second ? 'both ways' : `${held}${first!.widths[0]} by ${first!.height}`})`;
  });
}

/** Such as "at widths 320 to 511 (height 700); on Phone (390 by 844)". */
export function describeRanges(ranges: Range[]): string {
  const alike = gather(rowsOf(ranges), (row) => row.map(({ widths, pointer }) => [widths, pointer]));
  const atHeights = alike.map((rows) => {
    const widths = rows[0].map((range) => describeWidths(range.widths));
    const place = heightsOf(rows.map(([first]) => first!));
    return `at ${/^\d+$/.test(widths.join()) ? 'width' : 'widths'} ${widths.join(', ')} ${place}`;
  });
  const devices = describeDevices(ranges);
  return [...atHeights, ...(devices.length > 0 ? [`on ${devices.join(', ')}`] : [])].join('; ');
}

export function describeFault({ summary, ranges, status, fresh }: Fault): string {
  const growth = status === 'widened' ? `. It is new ${describeRanges(fresh)}` : '';
  return `${summary} ${describeRanges(ranges)}${growth}`;
}

export const describeMended = ({ nodes, ranges }: Mended): string =>
  `${nodes.join(' and ')}, no longer ${describeRanges(ranges)}`;

export const describeStale = ({ target, nodes }: KnownFault): string =>
  `${nodes.join(' and ')}, in ${target}, which is no longer audited`;

export const describeRemoved = ({ target, kind, nodes, screens }: KnownFault): string =>
  `${target}: ${kind}: ${nodes.join(' and ')}, ${describeRanges(screens)}`;

/** For a folder that has been renamed, or a baseline that has been moved. */
export const describeOtherSites = ({ site, otherSites }: Outcome): string =>
  `The baseline has faults for ${otherSites.join(' and ')}, and none for ${site.id}. ` +
  'If that is the same site, change "site" in the file.';

/** Why a run is not complete. */
export const describeGaps = ({ site, counts }: Outcome): string =>
  counts.errors > 0 ? `${count(counts.errors, site.noun)} could not be audited.` : 'Nothing was audited.';

export function coverageOf({ visits }: Outcome): Parameters<typeof describeCoverage>[0] {
  const all = visits.flatMap(({ coverage }) => coverage ?? []);
  const sum = (name: 'nodes' | 'screens'): number => all.reduce((total, coverage) => total + coverage[name], 0);
  return { nodes: sum('nodes'), screens: sum('screens'), passedOver: all.flatMap(({ passedOver }) => passedOver) };
}

/** What the whole run looked at. `isListed` if what was passed over is listed with it. */
export function describeLook(outcome: Outcome, isListed: boolean): string {
  const coverage = coverageOf(outcome);
  return describeCoverage(coverage) + (coverage.passedOver.length > 0 && !isListed ? ' --verbose lists them.' : '');
}

/** The run in a few words. It never gives the all-clear to a run with gaps. */
export function verdictOf(outcome: Outcome): string {
  const { counts, hasBaseline } = outcome;
  const fault = hasBaseline ? 'new fault' : 'fault';
  const found = [
    ...(counts.new > 0 ? [count(counts.new, fault)] : []),
    ...(counts.widened > 0 ? [count(counts.widened, 'widened fault')] : []),
  ];
  const sentences = hasNewFaults(outcome) ? [`${found.join(' and ')}.`] : [];
  if (!isComplete(outcome)) sentences.push(describeGaps(outcome));
  const { nodes } = coverageOf(outcome);
  const isThin = outcome.site.noun === 'page' && nodes <= FEW_NODES && counts.known === 0;
  return sentences.join(' ') || `No ${fault}s${isThin ? `, but only ${count(nodes, 'node')} to look at` : ''}.`;
}

/** The rest of the figures, leaving out those that are 0. */
export function tallyOf({ site, counts }: Outcome): string[] {
  const others = (['skipped', 'known', 'mended', 'narrowed'] as const).filter((name) => counts[name] > 0);
  return [
    `${count(counts.audited, site.noun)} audited`,
    ...others.map((name) => (name === 'skipped' ? `${counts[name]} skipped` : count(counts[name], `${name} fault`))),
  ];
}

/** How many faults have a mend, if mends were asked for and there is anything to mend. */
export function describeMends({ visits }: Outcome): string | undefined {
  const mends = visits.flatMap((visit) => visit.mends ?? []);
  if (mends.length === 0) return undefined;
  const found = mends.filter(({ changes }) => changes.length > 0).length;
  const order =
    found && found < mends.length ? ' See to the others first, and ask again: that may change the mends.' : '';
  return `Found a mend for ${found} of ${count(mends.length, 'fault')}. Nothing was edited.${order}`;
}

export const hasSlack = ({ counts, stale }: Outcome): boolean => counts.mended + counts.narrowed + stale.length > 0;

export const TIGHTEN = 'The baseline allowed more than was found. --update-baseline takes that out.';
