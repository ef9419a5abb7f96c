/** What a target's findings come to, beside what the baseline knows. */
import { faultOf, groupFindings } from '../../review/audit/group-findings.ts';
import type { Finding } from '../../review/audit/types.ts';
import type { Mend } from '../../review/mends/types.ts';
import type { KnownFault } from './baseline/format.ts';
import type { Picture } from './picture.ts';
import { merged, withEitherPointer, within, without, type Range } from './ranges.ts';
import type { Screens } from './settings.ts';

/** Worst first. Only `known` passes. */
export const STATUSES = ['new', 'widened', 'known'] as const;

export interface Fault extends Pick<Finding, 'kind' | 'nodes'> {
  /** Such as "score overlaps timer". */
  summary: string;
  /** The finding that is told, pictured and linked to: the worst of those that are new, or else the worst. */
  worst: Finding;
  /** Its measure and its cause, for someone who does not code. */
  plainly?: string;
  findings: Finding[];
  /** Everywhere that it shows. */
  ranges: Range[];
  status: (typeof STATUSES)[number];
  /** Where it shows that the baseline does not allow. */
  fresh: Range[];
  picture?: Picture;
  mend?: Mend;
  /** Its picture with the mend applied. */
  after?: Picture;
}

export interface Mended extends Pick<KnownFault, 'kind' | 'nodes'> {
  /** Where the baseline has it, and this run looked and did not find it. */
  ranges: Range[];
  /** `narrowed` if it still shows on other screens. */
  status: 'mended' | 'narrowed';
}

/** Two nodes overlap whichever comes first in the document. */
export const identityOf = ({ kind, nodes }: Pick<KnownFault, 'kind' | 'nodes'>): string =>
  JSON.stringify([kind, ...nodes.toSorted()]);

/** Where a known fault was looked for, and not found. */
export function mendedRanges(known: KnownFault, findings: Finding[], audited: Screens): Range[] {
  if (!audited.kinds.some((kind) => kind === known.kind)) return [];
  const left = findings.filter((finding) => identityOf(finding) === identityOf(known));
  return without(within(known.screens, withEitherPointer(audited.places)), withEitherPointer(left));
}

/** In px. Of two findings that differ by less, the first stands for both. */
const TIE = 0.5;

export function compare(
  findings: Finding[],
  known: KnownFault[],
  audited: Screens,
  severityOf: (finding: Finding) => number = () => 0,
): { faults: Fault[]; mended: Mended[] } {
  const allowed = new Map<string, Range[]>();
  for (const fault of known)
    allowed.set(identityOf(fault), [...(allowed.get(identityOf(fault)) ?? []), ...fault.screens]);

  const faults = groupFindings(findings).map(({ kind, nodes, findings }): Fault => {
    const ranges = merged(findings);
    const old = allowed.get(identityOf({ kind, nodes }));
    const fresh = without(ranges, withEitherPointer(old ?? []));
    const status = !old ? 'new' : fresh.length > 0 ? 'widened' : 'known';
    const news = findings.filter((finding) => within([finding], fresh).length > 0);
    const worst = (news.length > 0 ? news : findings).reduce((one, other) =>
      severityOf(other) > severityOf(one) + TIE ? other : one,
    );
    return { kind, nodes, summary: faultOf(worst), worst, findings, ranges, status, fresh };
  });

  const mended = known.flatMap((fault): Mended[] => {
    const { kind, nodes } = fault;
    const ranges = mendedRanges(fault, findings, audited);
    const isLeft = faults.some((found) => identityOf(found) === identityOf(fault));
    return ranges.length > 0 ? [{ kind, nodes, ranges, status: isLeft ? 'narrowed' : 'mended' }] : [];
  });

  return { faults: faults.sort((one, other) => STATUSES.indexOf(one.status) - STATUSES.indexOf(other.status)), mended };
}
