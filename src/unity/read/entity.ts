import { fieldsOf, textOf, type Fields } from './fields.ts';
import type { GameObject } from './hierarchy.ts';

/** One for each prefab file. */
export interface Prefab {
  name: string;
}

/** An object of any class, with its overrides applied. Its references to others in the hierarchy are those others. */
export class Entity {
  fields: Fields = {};
  isRemoved = false;
  /** The GameObject that it is, or is a component of. */
  owner: GameObject | undefined;
  /** For the transform at the top of an instance: see `GameObject`. */
  prefabs: Prefab[] = [];

  constructor(readonly kind: string) {}
}

export type Entities = Map<string, Entity>;

export const entityOf = (value: unknown): Entity | undefined => (value instanceof Entity ? value : undefined);

export const isTransform = ({ kind }: Entity): boolean => kind === 'RectTransform' || kind === 'Transform';

/** A copy of a saved value, with each reference within the file replaced by its entity. */
export function linked(value: unknown, entities: Entities): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map((item) => linked(item, entities));
  const fields = fieldsOf(value);
  if ('fileID' in fields && !fields.guid) return entities.get(textOf(fields.fileID));
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, linked(field, entities)]));
}

const MAX_LIST_LENGTH = 10_000;

/** Sets a field by a path such as `m_Color.r`, `m_Options.Array.data[2].m_Text` or `m_Options.Array.size`. */
export function override({ fields }: Entity, path: string, value: unknown): void {
  const keys = path
    .replace(/\.Array\.size$/, '.length')
    .replace(/\.Array\.data\[(\d+)\]/g, '.$1')
    .split('.');
  const isListKey = (key: string): boolean => /^(\d+|length)$/.test(key);
  let holder = fields;
  for (const [i, key] of keys.entries()) {
    const next = keys[i + 1];
    if (key in Object.prototype) return;
    if (Array.isArray(holder)) {
      const count = key === 'length' ? textOf(value) : key;
      if (!/^\d+$/.test(count) || Number(count) > MAX_LIST_LENGTH || (key === 'length' && next != null)) return;
    }
    if (next == null) return void (holder[key] = value);
    const inner = holder[key];
    if (typeof inner !== 'object' || !inner || inner instanceof Entity) holder[key] = isListKey(next) ? [] : {};
    holder = holder[key] as Fields;
  }
}
