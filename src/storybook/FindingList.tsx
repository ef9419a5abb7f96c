/** @jsxRuntime classic */
import React, { type ReactElement } from 'react';
import { placeOf } from '../review/audit/wording.ts';
import { faultOf, type FindingGroup } from '../review/audit/group-findings.ts';
import { Kind, List, Message, Note, Places, Ruler, Row } from './panel-parts.ts';
import type { Located } from './protocol.ts';

interface FindingListProps {
  faults: FindingGroup<Located>[];
  /** The range that was audited. */
  widths: readonly [number, number];
  chosen: Located | undefined;
  onChoose(finding: Located | undefined): void;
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

/** One row for each fault. The chosen one opens to list every place that it shows in. */
export function FindingList({ faults, widths, chosen, onChoose }: FindingListProps): ReactElement {
  return (
    <List aria-label="Findings">
      {faults.map(({ kind, message, ranges, findings }) => {
        const isChosen = findings.includes(chosen!);
        const fault = faultOf(findings[0]!);
        return (
          <li key={message}>
            <Row aria-pressed={isChosen} onClick={() => onChoose(isChosen ? undefined : findings[0])}>
              <Kind>{kind}</Kind>{' '}
              <Message>
                <b>{fault}</b>
                {message.slice(fault.length)}
              </Message>
              <Ranges ranges={ranges} widths={widths} />
            </Row>
            {isChosen && <Note>{chosen!.detail}</Note>}
            {isChosen && findings.length > 1 && (
              <Places role="group" aria-label="Show it">
                {findings.map((finding) => (
                  <button key={finding.message} aria-pressed={finding === chosen} onClick={() => onChoose(finding)}>
                    {placeOf(finding)}
                  </button>
                ))}
              </Places>
            )}
          </li>
        );
      })}
    </List>
  );
}
