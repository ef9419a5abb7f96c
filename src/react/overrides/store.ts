import type { NodeRecord } from '../../dom/node/record.ts';
import { entriesFor, type Table } from './match.ts';

/*
 * A new context value would render every node, so a `RectOverrides` hands down one object that stays. A node reads the
 * table that was last rendered. At each commit, whoever has other entries than the committed table gives renders again,
 * before paint. That also puts right a node that read the table of a render which React has set aside.
 */

export interface Overrides {
  outer: Overrides | undefined;
  rendered: Table;
  committed: Table;
  /** The mounted nodes in it that have a name. */
  members: Map<NodeRecord, Taken>;
}

/** What one render of a node has read. */
export interface Taken {
  from: Overrides;
  path: string;
  name: string;
  entries: object[];
}

const chainOf = (overrides: Overrides | undefined): Overrides[] =>
  overrides ? [overrides, ...chainOf(overrides.outer)] : [];

export function takeOverrides(from: Overrides, path: string, name: string | undefined): Taken | undefined {
  if (!name) return;
  const tables = chainOf(from).map(({ rendered }) => rendered);
  return { from, path, name: `${name}`, entries: entriesFor(tables, path, `${name}`) };
}

const isPlainData = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) ||
  (!!value && Object.getPrototypeOf(value) === Object.prototype && !('$$typeof' in (value as object)));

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

function rerenderIfStale({ from, path, name, entries }: Taken, node: NodeRecord): void {
  const chain = chainOf(from);
  const tables = chain.map(({ committed }) => committed);
  if (isSame(entries, entriesFor(tables, path, name))) return;
  for (const overrides of chain) overrides.rendered = overrides.committed;
  node.rerender();
}

export function leaveOverrides(overrides: Overrides | undefined, node: NodeRecord): void {
  for (const { members } of chainOf(overrides)) members.delete(node);
}

/** Takes note of what a committed node has read. */
export function joinOverrides(overrides: Overrides, node: NodeRecord, taken: Taken | undefined): void {
  if (!taken) return leaveOverrides(overrides, node);
  for (const { members } of chainOf(overrides)) members.set(node, taken);
  rerenderIfStale(taken, node);
}

/** Renders the nodes whose entries a commit has changed. */
export function updateMembers({ members }: Overrides): void {
  members.forEach(rerenderIfStale);
}
