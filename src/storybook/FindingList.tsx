/** @jsxRuntime classic */
import React, { type ReactElement } from 'react';
import { Kind, List, Note, Row } from './panel-parts.ts';
import type { Located } from './protocol.ts';

interface FindingListProps {
  findings: Located[];
  chosen: Located | undefined;
  onChoose(finding: Located | undefined): void;
}

export function FindingList({ findings, chosen, onChoose }: FindingListProps): ReactElement {
  if (!findings.length) return <Note>The layout holds at every size that was audited.</Note>;
  return (
    <List aria-label="Findings">
      {findings.map((finding) => (
        <li key={finding.message}>
          <Row aria-pressed={finding === chosen} onClick={() => onChoose(finding === chosen ? undefined : finding)}>
            <Kind>{finding.kind}</Kind> <span>{finding.message}</span>
          </Row>
        </li>
      ))}
    </List>
  );
}
