'use client';

import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { placementPropsIn } from '../../core/print/shortest.ts';
import { editNode, recordOf, type NodeRecord } from '../../dom/node/record.ts';
import { keyNodes } from '../audit/survey/labels.ts';
import { editedProps, NO_EDITS, type Edits } from './draft.ts';

/** The changes being tried, one a node. */
export interface Trials {
  editsOf(node: NodeRecord): Edits;
  /** The nodes that are changed. */
  nodes(): NodeRecord[];
  /** Goes up with each change. */
  revision(): number;
  show(node: NodeRecord, edits: Edits): void;
  /** Shows the scene as it is written. Returns the way to show the changes again. */
  lift(): () => void;
  /** While a scene is on other screens, a node that one of them remounts keeps its change. Returns the way to stop. */
  follow(root: Element): () => void;
  /** Ends them all. */
  reset(): void;
}

const placingOf = ({ overridden }: NodeRecord): string =>
  JSON.stringify([placementPropsIn(overridden), overridden.when]);

function createTrials(): Trials & { resume(): () => void } {
  const trials = new Map<NodeRecord, Edits>();
  let revision = 0;
  let isLifted = false;
  const show = (edits: Edits, node: NodeRecord): void => editNode(node, editedProps(node, edits));
  const showAll = (): void => trials.forEach(show);
  const hideAll = (): void => trials.forEach((_, node) => editNode(node, undefined));
  return {
    editsOf: (node) => trials.get(node) ?? NO_EDITS,
    nodes: () => [...trials.keys()].filter(({ root }) => root),
    revision: () => revision,
    // At once, since the handles are measured next.
    show(node, edits) {
      revision++;
      trials.set(node, edits);
      flushSync(() => show(edits, node));
    },
    lift() {
      isLifted = true;
      flushSync(hideAll);
      return () => {
        isLifted = false;
        flushSync(showAll);
      };
    },
    follow(root) {
      const keys = keyNodes(root);
      const followed = new Map([...trials.keys()].map((node) => [keys.get(node.element!), node]));
      function handOn(): void {
        if ([...followed.values()].every((node) => node.root)) return;
        for (const [element, key] of keyNodes(root)) {
          const [last, heir] = [followed.get(key), recordOf(element)];
          if (!last || last.root || !heir || !trials.has(last) || placingOf(heir) !== placingOf(last)) continue;
          followed.set(key, heir);
          trials.set(heir, trials.get(last)!).delete(last);
          if (!isLifted) flushSync(showAll);
        }
      }
      const observer = new MutationObserver(handOn);
      observer.observe(root, { subtree: true, childList: true });
      return () => observer.disconnect();
    },
    reset() {
      revision++;
      flushSync(hideAll);
      trials.clear();
    },
    resume() {
      showAll();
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
