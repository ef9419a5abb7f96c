/** What several uses of a prefab have in common. */
import { Code, printValue, SPREAD } from '../../core/print/jsx.ts';
import { Constant, isDraft, Markup, Styling, type Content, type Draft } from '../draft.ts';

/** The parameters of the functions that an element is inside, within the prefab. */
export type Bound = string[];

const isBound = (value: unknown, bound: Bound): boolean =>
  value instanceof Code && bound.some((name) => value.source.startsWith(`${name}.`));

/** What a value is known by, unless it means something only where it stands. */
function keyOf(value: unknown, bound: Bound): string | undefined {
  if (value == null || value === false || value instanceof Markup || value instanceof Styling) return;
  if (Array.isArray(value) && value.some((item) => item instanceof Code)) return;
  return value instanceof Code && !(value instanceof Constant) && !isBound(value, bound)
    ? undefined
    : printValue(value);
}

export interface Shared {
  /** The most common value, if the component may have it. It may not if some use has none, which could not unsay it. */
  usual: unknown;
  /** What each use must still say. */
  own: unknown[];
}

export function share(values: unknown[], bound: Bound): Shared {
  const given = values.map((value) => (value === false ? undefined : value));
  if (given.includes(undefined)) return { usual: undefined, own: given };
  const keys = given.map((value) => keyOf(value, bound));
  const counts = new Map<string | undefined, number>();
  for (const key of keys) if (key != null) counts.set(key, (counts.get(key) ?? 0) + 1);
  const [key, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (count < 2) return { usual: undefined, own: given };
  return { usual: given[keys.indexOf(key)], own: given.map((value, i) => (keys[i] === key ? undefined : value)) };
}

/** All of an element that could not be passed in from outside the function that it is in. */
function outlineOf(content: Content, bound: Bound): string {
  if (!isDraft(content)) return 'text';
  const fixed = Object.entries({ ...content.props, ...content.liveStyle }).filter(([, value]) => isBound(value, bound));
  const children = content.children?.map((child) => outlineOf(child, bound)) ?? [];
  return `${content.tag} ${content.props?.as} ${JSON.stringify(fixed)} [${children}]`;
}

function isLike(one: Draft, other: Draft, mayBeRenamed: boolean, bound: Bound): boolean {
  const spread = other.props?.[SPREAD];
  if (one.tag !== other.tag || one.props?.as !== other.props?.as || (spread && !isBound(spread, bound))) return false;
  if (one.parameter) return outlineOf(one, [one.parameter]) === outlineOf(other, [one.parameter]);
  return mayBeRenamed || one.label === other.label;
}

/** Children that stand for one another: as many as match from the start, and then from the end. The rest is `middles`. */
export function lineUp(
  lists: Content[][],
  bound: Bound,
): { before: Draft[][]; middles: Content[][]; after: Draft[][] } {
  const shortest = lists.reduce((least, { length }) => Math.min(least, length), Infinity);
  const areAsLong = lists.every(({ length }) => length === shortest);
  function matching(most: number, indexOf: (step: number) => number): Draft[][] {
    const matched: Draft[][] = [];
    for (let step = 0; step < most; step++) {
      const row = lists.map((list) => list.at(indexOf(step)));
      if (!row.every(isDraft) || !row.every((child) => isLike(row[0]!, child, areAsLong, bound))) break;
      matched.push(row);
    }
    return matched;
  }
  const before = matching(shortest, (step) => step);
  const after = matching(shortest - before.length, (step) => -1 - step).reverse();
  return { before, middles: lists.map((list) => list.slice(before.length, list.length - after.length)), after };
}
