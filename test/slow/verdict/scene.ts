import type { ReactElement } from 'react';

/** A screen, and what a model said of its screenshots before it was audited. No label is changed after that. */
export interface LabelledScene {
  name: string;
  label: 'broken' | 'fine';
  /** What the screenshots show. */
  seen: string;
  scene: ReactElement;
}

const files = import.meta.glob<LabelledScene[]>('./*.scenes.tsx', { eager: true, import: 'default' });

/** The default export of each `NAME.scenes.tsx` in this folder, by NAME. */
export const SETS = new Map(
  Object.entries(files).map(([path, scenes]) => [path.slice(2, -'.scenes.tsx'.length), scenes]),
);
