/** @jsxRuntime classic */
import React, { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from 'storybook/internal/components';
import { useChannel, useParameter, useStorybookApi, useStorybookState } from 'storybook/manager-api';
import { orientationOf } from '../review/devices.ts';
import { FindingList } from './FindingList.tsx';
import { countOf, toMarkdown } from './markdown.ts';
import { Bar, Field, Note } from './panel-parts.ts';
import { ADDON, AUDITED_DEVICES, EVENTS } from './protocol.ts';
import type { AuditRequest, AuditStatus, Globals, Located, RectnodeParameters } from './protocol.ts';

/** The toolbar's state that shows a finding: its device, or the narrowest width that fails. */
function screenShowing({ device, widths: [width], height }: Located): Partial<Globals> {
  return device === undefined
    ? { rectDevice: `${width}x${Math.round(height)}`, rectOrientation: '' }
    : { rectDevice: device, rectOrientation: orientationOf({ width, height }) };
}

function StoryAudit({ parameters }: { parameters: RectnodeParameters }): ReactElement {
  const { widths = [320, 2560], heights = [700], devices = AUDITED_DEVICES, minTargetSize } = parameters;
  const api = useStorybookApi();
  const [status, setStatus] = useState<AuditStatus>({ state: 'idle' });
  const [chosen, setChosen] = useState<Located>();
  const [copy, setCopy] = useState<string>();
  const emit = useChannel({ [EVENTS.status]: setStatus });

  function choose(finding: Located | undefined): void {
    if (finding || chosen)
      api.updateGlobals(finding ? screenShowing(finding) : { rectDevice: '', rectOrientation: '' });
    setChosen(finding);
    emit(EVENTS.highlight, finding?.keys ?? []);
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (status.state === 'running') return emit(EVENTS.stop);
    const form = new FormData(event.currentTarget);
    const request: AuditRequest = {
      widths: [Number(form.get('from')), Number(form.get('to'))],
      heights: `${form.get('heights')}`
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(Number),
      devices: form.has('devices') ? devices : [],
      minTargetSize,
    };
    choose(undefined);
    setCopy(undefined);
    emit(EVENTS.run, request);
  }

  async function copyReport(findings: Located[]): Promise<void> {
    const { title, name } = api.getCurrentStoryData();
    try {
      await navigator.clipboard.writeText(toMarkdown(`${title} / ${name}`, findings));
      setCopy('Copied');
    } catch {
      setCopy('The browser refused to copy');
    }
  }

  return (
    <>
      <Bar onSubmit={submit}>
        <Button type="submit" variant="solid" ariaLabel={false}>
          {status.state === 'running' ? 'Stop' : 'Run audit'}
        </Button>
        <label>
          Widths{' '}
          <Field name="from" aria-label="Narrowest width" type="number" min={1} required defaultValue={widths[0]} />
          to <Field name="to" aria-label="Widest width" type="number" min={1} required defaultValue={widths[1]} />
        </label>
        <label>
          Heights{' '}
          <Field name="heights" required pattern="[\d\s,.]+" defaultValue={heights.join(', ')} style={{ width: 104 }} />
        </label>
        <label>
          <input name="devices" type="checkbox" defaultChecked /> Devices
        </label>
        <output>
          {status.state === 'running' && <progress aria-label="Audit progress" value={status.done} />}
          {status.state === 'finished' && countOf(status.findings)}
        </output>
        {status.state === 'finished' && (
          <Button
            type="button"
            ariaLabel={false}
            onClick={() => copyReport(status.findings)}
            onBlur={() => setCopy(undefined)}
          >
            {copy ?? 'Copy as Markdown'}
          </Button>
        )}
      </Bar>
      {status.state === 'idle' && <Note>The audit finds the exact widths at which this story’s layout breaks.</Note>}
      {status.state === 'failed' && <Note role="alert">{status.message}</Note>}
      {status.state === 'finished' && <FindingList findings={status.findings} chosen={chosen} onChoose={choose} />}
    </>
  );
}

/** Starts afresh for each story. */
export function AuditPanel(): ReactElement {
  const { storyId } = useStorybookState();
  const parameters = useParameter<RectnodeParameters>(ADDON, {});
  return <StoryAudit key={storyId + JSON.stringify(parameters)} parameters={parameters} />;
}
