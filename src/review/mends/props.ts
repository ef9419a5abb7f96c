/* Props as plain data. */
export type Props = Record<string, unknown>;

const isPlain = (value: unknown): value is Props =>
  Array.isArray(value) ||
  (!!value && Object.getPrototypeOf(value) === Object.prototype && !('$$typeof' in (value as Props)));

/** Data is compared by what it says. The depth reaches a point in a `when`, and is a guard against cycles. */
export function isSame(one: unknown, other: unknown, depth = 6): boolean {
  if (one === other || (one == null && other == null)) return true;
  if (!depth || !isPlain(one) || !isPlain(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key], depth - 1));
}

export const withoutUnset = (props: Props): Props =>
  Object.fromEntries(Object.entries(props).filter(([, value]) => value !== undefined));

/** The entries of a `when`, in order. */
export const entriesOf = ({ when }: Props): [condition: string, props: Props][] =>
  Object.entries(isPlain(when) ? when : {}).filter((entry): entry is [string, Props] => isPlain(entry[1]));

/** With no entry that says anything, there is no `when`. */
export function toWhen(entries: [string, Props][]): Props | undefined {
  const said = entries.filter(([, props]) => Object.keys(props).length);
  return said.length ? Object.fromEntries(said) : undefined;
}
