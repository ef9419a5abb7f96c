/** What a run changes in a baseline: only its own site's faults, and only where it looked. */
import { identityOf, mendedRanges } from '../compare.ts';
import type { Outcome } from '../outcome.ts';
import { merged, without } from '../ranges.ts';
import type { KnownFault } from './format.ts';
import { shareOf } from './ownership.ts';

export interface Update {
  /** All that the baseline now holds. */
  faults: KnownFault[];
  /** Each with only the screens that were taken out. */
  removed: KnownFault[];
}

export function updateFaults(baseline: KnownFault[], { site, visits }: Outcome): Update {
  const share = shareOf(
    baseline,
    site,
    visits.flatMap(({ nodes }) => nodes),
  );
  const own = share.faults.map((fault) => ({ ...fault, site: share.site }));
  const removed: KnownFault[] = [];

  for (const fault of own) {
    const visit = visits.find(({ target }) => target.id === fault.target);
    const mended = visit?.screens ? mendedRanges(fault, visit.findings, visit.screens) : [];
    const gone = site.hasLost(fault.target) ? fault.screens : mended;
    if (gone.length === 0) continue;
    removed.push({ ...fault, screens: gone });
    fault.screens = without(fault.screens, gone);
  }

  for (const { target, faults } of visits) {
    for (const found of faults) {
      const { kind, nodes, ranges } = found;
      const known = own.find((fault) => fault.target === target.id && identityOf(fault) === identityOf(found));
      if (!known) own.push({ site: share.site, target: target.id, kind, nodes, screens: ranges });
      else if (without(ranges, known.screens).length > 0) known.screens = merged([...known.screens, ...ranges]);
    }
  }

  const others = baseline.filter((fault) => !share.faults.includes(fault));
  return { faults: [...others, ...own.filter(({ screens }) => screens.length > 0)], removed };
}
