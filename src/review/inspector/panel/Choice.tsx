'use client';

import type { ReactElement } from 'react';

export interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChange(value: Value): void;
}

/** A row of buttons, one of which is down. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactElement {
  return (
    <div className="ri-choice" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={text} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}
