/** @jsxRuntime classic */
import React, { type FormEvent, type ReactElement, type ReactNode } from 'react';
import { Button } from 'storybook/internal/components';
import { DEFAULTS, LARGEST } from '../review/audit/options.ts';
import { Bar, Field } from './panel-parts.ts';
import type { AuditRequest, RectnodeParameters } from './protocol.ts';

interface AuditFormProps {
  parameters: RectnodeParameters;
  isRunning: boolean;
  onRun(request: AuditRequest): void;
  onStop(): void;
  /** Hears what is wrong with what has been typed. */
  onRefuse(problem: string): void;
  /** Shown at the end of the bar. */
  children: ReactNode;
}

const isSize = (px: number): boolean => Number.isInteger(px) && px >= 1 && px <= LARGEST;

function problemWith([from, to]: readonly [number, number], heights: number[]): string | undefined {
  if (!isSize(from) || !isSize(to)) return `Give each width as a whole number from 1 to ${LARGEST}.`;
  if (from > to) return `Put the narrower width first: ${to} to ${from}.`;
  if (heights.length && heights.every((height) => isSize(Math.round(height)))) return;
  return `Give one or more heights from 1 to ${LARGEST}, with commas between, such as 568, 900.`;
}

export function AuditForm({ parameters, isRunning, onRun, onStop, onRefuse, children }: AuditFormProps): ReactElement {
  const { widths = DEFAULTS.widths, heights = DEFAULTS.heights, devices = DEFAULTS.devices, kinds } = parameters;

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isRunning) return onStop();
    const form = new FormData(event.currentTarget);
    const typed = {
      widths: [Number(form.get('from')), Number(form.get('to'))] as const,
      heights: (`${form.get('heights')}`.match(/[^\s,]+/g) ?? []).map(Number),
    };
    const problem = problemWith(typed.widths, typed.heights);
    if (problem) return onRefuse(problem);
    const { minTargetSize, minTextSize } = parameters;
    const areUsual = !parameters.heights && `${typed.heights}` === `${DEFAULTS.heights}`;
    onRun({
      widths: typed.widths,
      heights: areUsual ? undefined : typed.heights,
      devices: form.has('devices') ? devices : [],
      kinds,
      minTargetSize,
      minTextSize,
    });
  }

  return (
    <Bar onSubmit={submit} noValidate>
      <Button type="submit" variant="solid" ariaLabel={false}>
        {isRunning ? 'Stop' : 'Run audit'}
      </Button>
      <label>
        Widths <Field name="from" aria-label="Narrowest width" type="number" min={1} defaultValue={widths[0]} />
        to <Field name="to" aria-label="Widest width" type="number" min={1} defaultValue={widths[1]} />
      </label>
      <label>
        Heights <Field name="heights" defaultValue={[heights].flat().join(', ')} style={{ width: 104 }} />
      </label>
      <label>
        <input name="devices" type="checkbox" defaultChecked /> Devices
      </label>
      {children}
    </Bar>
  );
}
