import { mergeProps } from '../../core/adapt/merge-props.ts';
import type { AnyNodeProps } from '../props.ts';

/** A node's props with some entries laid over them, the last on top. */
export function withEntries<Props extends AnyNodeProps>(given: Props, entries: readonly AnyNodeProps[]): Props {
  if (!entries.length) return given;
  let { style } = given;
  for (const entry of entries) if ('style' in entry) style = entry.style && { ...style, ...entry.style };
  return { ...mergeProps(given, entries), ...(style && { style }) };
}
