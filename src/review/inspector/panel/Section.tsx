'use client';

import type { ReactElement, ReactNode } from 'react';

/** A part of the panel that folds away. */
export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details open>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
