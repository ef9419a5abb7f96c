/** @jsxRuntime classic */
import React, { type ReactElement } from 'react';
import { faultOf, isSameFault, type FindingGroup } from '../review/audit/group-findings.ts';
import type { Finding } from '../review/audit/types.ts';
import { placeOf } from '../review/audit/wording.ts';
import { CopyButton } from './CopyButton.tsx';
import { readFault, screenShowing } from './fault-link.ts';
import type { Globals } from './globals.ts';
import { MendOffer } from './MendOffer.tsx';
import { Kind, List, Message, Opened, Places, Row, Ruler } from './panel-parts.ts';
import type { Mends } from './use-mends.ts';
import { asSentence } from './wording.ts';

interface FindingListProps {
  faults: FindingGroup[];
  /** The range that was audited. */
  widths: readonly [number, number];
  /** They say which fault is marked, and on which screen. */
  globals: Partial<Globals>;
  mends: Mends;
  linkTo(finding: Finding): string;
  onChoose(finding: Finding | undefined): void;
}

/** A fault's ranges, from narrow to wide. The scale is by ratio, or the phones would all be in the first few px. */
function Ranges({ ranges, widths: [min, max] }: Pick<FindingGroup, 'ranges'> & Pick<FindingListProps, 'widths'>) {
  const percentAt = (width: number): number => (100 * Math.log(width / min)) / Math.log((max + 1) / min);
  return (
    <Ruler aria-hidden>
      {ranges.map(({ widths: [from, to] }, index) => (
        <i key={index} style={{ left: `${percentAt(from)}%`, right: `${100 - percentAt(to + 1)}%` }} />
      ))}
    </Ruler>
  );
}

function isShown(finding: Finding, { rectDevice, rectOrientation }: Partial<Globals>): boolean {
  const screen = screenShowing(finding);
  return screen.rectDevice === rectDevice && screen.rectOrientation === rectOrientation;
}

/** One row for each fault. The marked one opens to list every place that it shows in. */
export function FindingList({ faults, widths, globals, mends, linkTo, onChoose }: FindingListProps): ReactElement {
  const marked = readFault(globals.rectFault);
  return (
    <List aria-label="Findings">
      {faults.map((group) => {
        const { kind, message, ranges, findings } = group;
        const isMarked = !!marked && isSameFault(marked, group);
        const shown = isMarked ? findings.find((finding) => isShown(finding, globals)) : undefined;
        const told = shown ?? findings[0]!;
        const fault = faultOf(findings[0]!);
        return (
          <li key={message}>
            <Row aria-pressed={isMarked} onClick={() => onChoose(isMarked ? undefined : told)}>
              <Kind>{kind}</Kind>{' '}
              <Message>
                <b>{fault}</b>
                {message.slice(fault.length)}{' '}
                <small>
                  {asSentence(told.detail)}
                  {mends.offerFor(group)?.jsx && <mark>Has a mend</mark>}
                </small>
              </Message>
              {ranges.length > 0 && <Ranges ranges={ranges} widths={widths} />}
            </Row>
            {isMarked && (
              <Opened>
                <Places role="group" aria-label="Show it">
                  {findings.map((finding) => (
                    <button key={finding.message} aria-pressed={finding === shown} onClick={() => onChoose(finding)}>
                      {placeOf(finding)}
                    </button>
                  ))}
                </Places>
                <MendOffer fault={group} mends={mends}>
                  <CopyButton text={() => linkTo(told)}>Copy link</CopyButton>
                </MendOffer>
              </Opened>
            )}
          </li>
        );
      })}
    </List>
  );
}
