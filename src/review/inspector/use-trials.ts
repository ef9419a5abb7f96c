'use client';

import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { editNode, type NodeRecord } from '../../dom/node/record.ts';
import { editedProps, NO_EDITS, type Edits } from './draft.ts';

/** The changes being tried, one a node. */
export interface Trials {
  editsOf(node: NodeRecord): Edits;
  count(): number;
  show(node: NodeRecord, edits: Edits): void;
  /** Ends them all. */
  reset(): void;
}

function createTrials(): Trials & { resume(): () => void } {
  const trials = new Map<NodeRecord, Edits>();
  const show = (edits: Edits, node: NodeRecord): void => editNode(node, editedProps(node, edits));
  const hideAll = (): void => trials.forEach((_, node) => editNode(node, undefined));
  return {
    editsOf: (node) => trials.get(node) ?? NO_EDITS,
    count: () => [...trials.keys()].filter(({ root }) => root).length,
    // At once, since the handles are measured next.
    show(node, edits) {
      trials.set(node, edits);
      flushSync(() => show(edits, node));
    },
    reset() {
      flushSync(hideAll);
      trials.clear();
    },
    resume() {
      trials.forEach(show);
      return hideAll;
    },
  };
}

/** Trials show only while the panel, and so Reset, does. They are put away with it, and come back with it. */
export function useTrials(hasPanel: boolean): Trials {
  const [trials] = useState(createTrials);
  useEffect(() => (hasPanel ? trials.resume() : undefined), [trials, hasPanel]);
  return trials;
}
