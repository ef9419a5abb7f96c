'use client';

import { useImperativeHandle, useMemo, type DependencyList } from 'react';
import type { NodeRecord } from '../dom/node/record.ts';
import { checkWatchers } from '../dom/observe/watch.ts';
import { whileMounted } from './while-mounted.ts';

/*
 * Watchers are checked once for each commit, or a thousand nodes would cost a thousand layouts. React does not say when
 * a commit ends, but it commits in the order that it rendered, and a parent after its children. So each render takes a
 * number. If the last is never committed, as when it suspends, the end of the task does instead.
 */
const turns = { taken: 0, committed: 0 };

export const takeTurn = (): number => ++turns.taken;

/** Nodes whose ref React has detached, most likely to attach another later in the same commit, with how to unmount. */
export const detached = new Map<NodeRecord, () => void>();

const isCommitted = (node: NodeRecord | undefined): boolean =>
  !node || (!!node.root && !detached.has(node) && isCommitted(node.parent));

/** Ends the turn of a node, or of a component in it. */
export function endTurn(turn: number, node: NodeRecord | undefined): void {
  turns.committed = Math.max(turns.committed, turn);
  if (node && turns.committed === turns.taken && isCommitted(node)) checkWatchers();
}

const ignore = (): void => {};

/** A layout effect for every render. `useLayoutEffect` itself warns on React 18's server; this does not. */
export function useCommitEffect(effect: () => void): void {
  useImperativeHandle(ignore, effect as () => null);
}

/** A layout effect with a clean-up. A ref callback is the only one that React 18's server does not warn about. */
export function useMountEffect(start: () => (() => void) | undefined, inputs: DependencyList): void {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- as for any effect, the caller lists them
  const toggle = useMemo(() => whileMounted<boolean>(start), inputs);
  useImperativeHandle(toggle, () => true, []);
}
