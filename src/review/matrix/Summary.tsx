'use client';

import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { FindingGroup } from '../audit/group-findings.ts';
import { count } from '../audit/wording.ts';
import { BUTTON, FONT, PIN } from './looks.ts';
import type { Marked, Outcome } from './use-findings.ts';

interface SummaryProps {
  /** One for each screen. */
  outcomes: readonly (Outcome | undefined)[];
  faults: readonly FindingGroup<Marked>[];
  onAudit(): void;
  /** The link or the button that shows a fault at its true size. */
  opener(fault: FindingGroup<Marked>): ReactNode;
}

const ROW: CSSProperties = { display: 'flex', alignItems: 'flex-start', gap: 8, padding: '6px 0' };

function statusOf({ outcomes, faults }: Pick<SummaryProps, 'outcomes' | 'faults'>): [verdict: string, scope: string] {
  const ended = outcomes.filter((outcome) => !!outcome);
  if (ended.length < outcomes.length) return ['Auditing…', `${ended.length} of ${count(outcomes.length, 'screen')}.`];
  const audited = ended.filter(({ refusal }) => !refusal);
  if (!audited.length) return ['Not audited.', 'Each screen says why.'];
  const nodes = count(Math.max(...audited.map((outcome) => outcome.nodes)), 'node');
  const time = new Date(Math.max(...audited.map(({ endedAt }) => endedAt))).toLocaleTimeString();
  const rest = audited.length < ended.length ? ` ${ended.length - audited.length} more could not be audited.` : '';
  return [
    faults.length ? `${count(faults.length, 'fault')}.` : 'No faults.',
    `Looked at ${nodes} on ${count(audited.length, 'screen')}, at ${time}.${rest}`,
  ];
}

/** How the audit stands, and each fault of the whole matrix once, with all the devices that it shows on. */
export function Summary({ outcomes, faults, onAudit, opener }: SummaryProps): ReactElement {
  const [verdict, scope] = statusOf({ outcomes, faults });
  return (
    <section aria-label="Faults on all screens" style={{ maxWidth: 760, marginBottom: 24, font: FONT }}>
      <div style={{ ...ROW, alignItems: 'center' }}>
        <div role="status" style={{ flex: 1 }}>
          <b style={{ fontSize: 14, fontWeight: 650 }}>{verdict}</b> {scope}
        </div>
        <button type="button" style={BUTTON} onClick={onAudit}>
          Audit again
        </button>
      </div>
      <ol style={{ margin: 0, padding: 0, listStyle: 'none' }}>
        {faults.map((fault, index) => (
          <li key={fault.message} style={{ ...ROW, borderTop: '1px solid #8884' }}>
            <span aria-hidden style={PIN}>
              {index + 1}
            </span>
            <div style={{ flex: 1, overflowWrap: 'anywhere' }}>
              <div style={{ fontWeight: 600 }}>{fault.message}</div>
              <div>{fault.findings[0]!.detail}</div>
            </div>
            {opener(fault)}
          </li>
        ))}
      </ol>
    </section>
  );
}
