/** A run as headed lists, which text and Markdown only dress differently. */
import type { Fault, Mended } from '../compare.ts';
import type { Outcome } from '../outcome.ts';
import type { Visit } from '../examine.ts';
import { describeFault, describeMended, describeStale } from '../words.ts';

export interface Entry {
  status: Fault['status'] | Mended['status'] | 'error' | 'skipped' | 'stale' | 'unseen' | 'meant';
  kind?: string;
  text: string;
  detail?: string;
}

export interface Section {
  heading: string;
  entries: Entry[];
}

function entriesOf({ error, skipped, faults, mended, coverage }: Visit, isVerbose: boolean): Entry[] {
  if (error) return [{ status: 'error', text: error }];
  if (skipped) return [{ status: 'skipped', text: skipped }];
  return [
    ...faults.map((fault) => ({
      status: fault.status,
      kind: fault.kind,
      text: describeFault(fault),
      detail: fault.detail,
    })),
    ...mended.map((fault) => ({ status: fault.status, kind: fault.kind, text: describeMended(fault) })),
    ...(coverage?.unseen ?? []).map((text): Entry => ({ status: 'unseen', text })),
    ...(isVerbose ? (coverage?.passedOver ?? []) : []).map(({ message }): Entry => ({
      status: 'meant',
      text: message,
    })),
  ];
}

/** A target with nothing to say has no section. */
export function sectionsOf({ visits, stale }: Outcome, isVerbose: boolean): Section[] {
  const ofTargets = visits.map((visit) => {
    const { id, title } = visit.target;
    return { heading: id === title ? id : `${title} (${id})`, entries: entriesOf(visit, isVerbose) };
  });
  const entries = stale.map((fault): Entry => ({ status: 'stale', kind: fault.kind, text: describeStale(fault) }));
  return [...ofTargets, { heading: 'Left in the baseline', entries }].filter(({ entries }) => entries.length > 0);
}
