/** A run as headed lists, which text and Markdown only dress differently. */
import { listOf } from '../../../review/audit/wording.ts';
import type { Fault, Mended } from '../compare.ts';
import type { Outcome } from '../outcome.ts';
import type { Visit } from '../examine.ts';
import { describeFault, describeMended, describeStale } from '../words.ts';

export interface Entry {
  status: Fault['status'] | Mended['status'] | 'error' | 'skipped' | 'stale' | 'unseen' | 'meant';
  kind?: string;
  text: string;
  detail?: string;
  /** What to do about a fault: a sentence, and perhaps the code that it introduces. */
  mend?: { text: string; code?: string };
  /** For a fault, where it is. */
  source?: { visit: Visit; fault: Fault };
}

export interface Section {
  heading: string;
  entries: Entry[];
}

/** A change that mends several faults is given once, so that nobody pastes it twice. */
function mendOf({ mend }: Fault, earlier: Fault[]): Entry['mend'] {
  if (!mend) return undefined;
  if (mend.changes.length === 0) return { text: `No mend was found. ${mend.reason}` };
  if (!earlier.some((fault) => fault.mend?.jsx === mend.jsx)) return { text: 'To mend it:', code: mend.jsx };
  return { text: `The change to ${listOf(mend.changes.map(({ node }) => node))} above mends this too.` };
}

function entriesOf(visit: Visit, isVerbose: boolean): Entry[] {
  const { error, skipped, faults, mended, coverage } = visit;
  if (error) return [{ status: 'error', text: error }];
  if (skipped) return [{ status: 'skipped', text: skipped }];
  return [
    ...faults.map((fault, index) => ({
      status: fault.status,
      kind: fault.kind,
      text: describeFault(fault),
      detail: fault.worst.detail,
      mend: mendOf(fault, faults.slice(0, index)),
      source: { visit, fault },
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
