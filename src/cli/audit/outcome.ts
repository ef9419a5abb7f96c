import type { KnownFault } from './baseline/format.ts';
import { shareOf } from './baseline/ownership.ts';
import type { Site } from './site.ts';
import type { Visit } from './examine.ts';

/** A whole run, as every format tells it. */
export interface Outcome {
  site: Site;
  visits: Visit[];
  hasBaseline: boolean;
  /** What the baseline holds for stories that are gone. */
  stale: KnownFault[];
  /** The sites that the baseline has faults for, if it has none for this one. */
  otherSites: string[];
  counts: Record<'audited' | 'skipped' | 'errors' | 'new' | 'widened' | 'known' | 'mended' | 'narrowed', number>;
}

export function outcomeOf(site: Site, visits: Visit[], baseline: KnownFault[] | undefined): Outcome {
  const skipped = visits.filter((visit) => visit.skipped).length;
  const errors = visits.filter(({ error }) => error).length;
  const audited = visits.length - skipped - errors;
  const counts = { audited, skipped, errors, new: 0, widened: 0, known: 0, mended: 0, narrowed: 0 };
  for (const { status } of visits.flatMap(({ faults, mended }) => [...faults, ...mended])) counts[status]++;
  const nodes = visits.flatMap((visit) => visit.nodes);
  const own = shareOf(baseline ?? [], site, nodes).faults;
  const stale = own.filter(({ target }) => site.hasLost(target));
  const sites = new Set(baseline?.flatMap((fault) => fault.site ?? []));
  const otherSites = own.length > 0 || sites.has(site.id) ? [] : [...sites];
  return { site, visits, hasBaseline: !!baseline, stale, otherSites, counts };
}

export const isComplete = ({ counts }: Outcome): boolean => counts.errors === 0 && counts.audited > 0;

export const hasNewFaults = ({ counts }: Outcome): boolean => counts.new + counts.widened > 0;
