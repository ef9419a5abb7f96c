import { show } from '../../core/validate/messages.ts';
import { isObject } from '../../core/validate/rules.ts';
import { warn } from '../../dom/node/warn.ts';

export interface Entry {
  key: string;
  /** The names in its key. */
  names: string[];
  props: object;
}

/** The entries of one `RectOverrides`, by the last name in their keys. */
export type Table = ReadonlyMap<string, Entry[]>;

export function readTable(nodes: unknown): Table {
  const table = new Map<string, Entry[]>();
  if (process.env.NODE_ENV !== 'production' && nodes && !isObject(nodes)) {
    warn({ name: 'RectOverrides' }, `nodes is ${show(nodes)}. Use an object such as {fire: {offset: [-40, 0]}}`);
  }
  for (const [key, props] of Object.entries(isObject(nodes) ? nodes : {})) {
    if (isObject(props)) {
      const names = key.split('/');
      table.set(names.at(-1)!, [...(table.get(names.at(-1)!) ?? []), { key, names, props }]);
    } else if (process.env.NODE_ENV !== 'production' && props) {
      warn({ name: key }, `its entry in RectOverrides is ${show(props)}. Use an object of props`);
    }
  }
  return table;
}

/** Whether each name is inside the one before, at any depth. A node's own name may have slashes in it. */
function matches({ key, names }: Entry, path: string, name: string): boolean {
  if (key === name) return true;
  if (!key.endsWith(`/${name}`)) return false;
  const above = path.split('/');
  let next = 0;
  return names.slice(0, -name.split('/').length).every((outer) => (next = above.indexOf(outer, next) + 1) > 0);
}

/** What some tables, innermost first, say of a node. The entry that wins is last: the longer key, then the outer table. */
export function entriesFor(tables: Table[], path: string, name: string): object[] {
  const lastName = name.split('/').at(-1)!;
  return tables
    .flatMap((table) => table.get(lastName) ?? [])
    .filter((entry) => matches(entry, path, name))
    .sort((one, other) => one.names.length - other.names.length)
    .map(({ props }) => props);
}
