/** @jsxRuntime classic */
import React, { useMemo, useState, type ReactElement } from 'react';
import { useChannel, useGlobals, useParameter, useStorybookApi, useStorybookState } from 'storybook/manager-api';
import { groupFindings } from '../review/audit/group-findings.ts';
import type { Finding } from '../review/audit/types.ts';
import { describeCoverage } from '../review/audit/wording.ts';
import { AuditForm } from './AuditForm.tsx';
import { CopyButton } from './CopyButton.tsx';
import { addressOf, faultQuery } from './fault-link.ts';
import type { ShowFinding } from './finding-screen.ts';
import { FindingList } from './FindingList.tsx';
import type { Globals } from './globals.ts';
import { toMarkdown } from './markdown.ts';
import { describeMends, MendsOnTrial } from './MendOffer.tsx';
import { Note, Scope, Verdict, Warning } from './panel-parts.ts';
import { ADDON, EVENTS, type AuditStatus, type RectnodeParameters, type Report } from './protocol.ts';
import { useMends, type Mends } from './use-mends.ts';
import { caveatsOf, countOf, scopeOf } from './wording.ts';

interface ReportViewProps {
  report: Report;
  isOutdated: boolean;
  mends: Mends;
  show: ShowFinding;
}

function ReportView({ report, isOutdated, mends, show }: ReportViewProps): ReactElement {
  const api = useStorybookApi();
  const [globals] = useGlobals() as unknown as [Partial<Globals>];
  const { request, findings, coverage } = report;
  const faults = useMemo(() => groupFindings(findings), [findings]);

  // A story from another Storybook has that one's name before its id.
  const storyId = (): string => api.getUrlState().path.replace('/story/', '');
  const linkTo = (finding: Finding): string => addressOf(faultQuery(storyId(), finding, request), location.href);
  function markdown(): string {
    const { title, name } = api.getCurrentStoryData();
    const story = { title: `${title} / ${name}`, link: addressOf(`?path=/story/${storyId()}`, location.href) };
    return toMarkdown({ ...story, linkTo: (fault) => linkTo(fault.findings[0]!) }, report, isOutdated, mends.offerFor);
  }

  return (
    <>
      <Verdict>
        <p>
          <output>{isOutdated ? 'Out of date' : countOf(faults)}</output> {describeCoverage(coverage)}{' '}
          {describeMends(mends.status)}
        </p>
        <CopyButton text={markdown}>Copy as Markdown</CopyButton>
      </Verdict>
      {caveatsOf(report, isOutdated).map((caveat) => (
        <Warning key={caveat} role="status">
          {caveat}
        </Warning>
      ))}
      {faults.length > 0 && (
        <FindingList
          {...{ faults, globals, mends, linkTo }}
          widths={request.widths!}
          onChoose={(finding) => show(finding && { ...request, ...finding })}
        />
      )}
      <Scope open={!faults.length}>
        <summary>What was audited</summary>
        <p>{scopeOf(report)}</p>
      </Scope>
      {coverage.passedOver.length > 0 && (
        <Scope>
          <summary>What was passed over as meant</summary>
          <ul>
            {coverage.passedOver.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </Scope>
      )}
      {coverage.unseen.length > 0 && <Note>{coverage.unseen.join(' ')}</Note>}
    </>
  );
}

function afterChange(status: AuditStatus): AuditStatus {
  return 'findings' in status ? { ...status, state: 'outdated' } : { state: 'idle' };
}

function StoryAudit({ parameters, show }: { parameters: RectnodeParameters; show: ShowFinding }): ReactElement {
  const [status, setStatus] = useState<AuditStatus>({ state: 'idle' });
  const [refusal, setRefusal] = useState<string>();
  const emit = useChannel({ [EVENTS.status]: setStatus, [EVENTS.changed]: () => setStatus(afterChange) });
  const mends = useMends();
  const problem = refusal ?? (status.state === 'failed' && status.message);
  return (
    <>
      <AuditForm
        parameters={parameters}
        isRunning={status.state === 'running'}
        onRun={(request) => {
          setRefusal(undefined);
          emit(EVENTS.run, request);
        }}
        onStop={() => emit(EVENTS.stop)}
        onRefuse={setRefusal}
      >
        {status.state === 'running' && <progress aria-label="Audit progress" value={status.done} />}
        <MendsOnTrial mends={mends} />
      </AuditForm>
      {problem && <Warning role="alert">{problem}</Warning>}
      {status.state === 'idle' && <Note>The audit finds the exact widths at which this story’s layout breaks.</Note>}
      {'findings' in status && (
        <ReportView report={status} isOutdated={status.state === 'outdated'} mends={mends} show={show} />
      )}
    </>
  );
}

/** Starts afresh for each story. */
export function AuditPanel({ show }: { show: ShowFinding }): ReactElement {
  const { storyId } = useStorybookState();
  const parameters = useParameter<RectnodeParameters>(ADDON, {});
  return <StoryAudit key={storyId + JSON.stringify(parameters)} parameters={parameters} show={show} />;
}
