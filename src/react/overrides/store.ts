'use client';

import { isValidElement, useSyncExternalStore } from 'react';
import type { NodeRecord } from '../../dom/node/record.ts';
import { entriesFor, type Table } from './match.ts';

/*
 * A new context value would render every node, so a `RectOverrides` hands down one object that stays. A node reads the
 * table that was last rendered. At each commit, whoever has other entries than the committed table gives renders again,
 * before paint. That also puts right a node that read the table of a render which React has set aside.
 */

export interface Overrides {
  /** What a node takes from this `RectOverrides` and those around it. `path` is its scope's. */
  useEntries(path: string, name: string | undefined): Taken | undefined;
  /** Takes note of what a committed node has read, or that it reads nothing any more. */
  note(node: NodeRecord, taken: Taken | undefined): void;
  /** Renders the nodes whose entries a commit has changed. */
  updateMembers(): void;
  /** Its own table, then those of the others around it. */
  chain: Level[];
}

/** What one render of a node has read. */
export interface Taken {
  path: string;
  name: string;
  entries: object[];
}

interface Level {
  /** The first, which a server has rendered with if there is one. */
  served: Table;
  rendered: Table;
  committed: Table;
  /** The mounted nodes in it that have a name, each with the way to render it if its entries have changed. */
  members: Map<NodeRecord, () => void>;
}

const isPlainData = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype && !isValidElement(value));

/** An entry that is written inline is a new object in each render. The depth reaches a point in a `when`. */
function isSame(one: unknown, other: unknown, depth = 5): boolean {
  if (Object.is(one, other)) return true;
  if (!depth || !isPlainData(one) || !isPlainData(other)) return false;
  // In a `when`, the order of the keys matters.
  const [keys, otherKeys] = [Object.keys(one), Object.keys(other)];
  return (
    keys.length === otherKeys.length &&
    keys.every((key, index) => key === otherKeys[index] && isSame(one[key], other[key], depth - 1))
  );
}

const nothing = (): undefined => {};
const subscribe = () => nothing;

export function createOverrides(table: Table, outer: Overrides | undefined): Overrides {
  const own: Level = { served: table, rendered: table, committed: table, members: new Map() };
  const chain = [own, ...(outer?.chain ?? [])];
  const entriesIn = (which: 'served' | 'rendered' | 'committed', path: string, name: string): object[] =>
    entriesFor(
      chain.map((level) => level[which]),
      path,
      name,
    );

  function useEntries(path: string, name: string | undefined): Taken | undefined {
    // A part that hydrates late must first match its HTML. React asks for a server's snapshot only while it hydrates.
    let which: 'served' | 'rendered' = 'rendered';
    useSyncExternalStore(subscribe, nothing, () => void (which = 'served'));
    return name ? { path, name: `${name}`, entries: entriesIn(which, path, `${name}`) } : undefined;
  }

  function rerenderIfStale(node: NodeRecord, { path, name, entries }: Taken): void {
    if (isSame(entries, entriesIn('committed', path, name))) return;
    for (const level of chain) level.rendered = level.committed;
    node.rerender();
  }

  return {
    chain,
    useEntries,
    note(node, taken) {
      if (!taken) return chain.forEach(({ members }) => members.delete(node));
      const check = (): void => rerenderIfStale(node, taken);
      for (const { members } of chain) members.set(node, check);
      check();
    },
    updateMembers: () => own.members.forEach((check) => check()),
  };
}
