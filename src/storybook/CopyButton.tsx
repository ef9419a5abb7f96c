/** @jsxRuntime classic */
import React, { useState, type ReactElement } from 'react';
import { Button } from 'storybook/internal/components';

/** Copies some text, and says how that went until it loses focus. */
export function CopyButton({ text, children }: { text(): string; children: string }): ReactElement {
  const [outcome, setOutcome] = useState<string>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome('Copied');
    } catch {
      setOutcome('The browser refused to copy');
    }
  }

  return (
    <Button type="button" ariaLabel={false} onClick={copy} onBlur={() => setOutcome(undefined)}>
      {outcome ?? children}
    </Button>
  );
}
