import { mergeProps } from '../../core/adapt/merge-props.ts';
import type { Rules } from '../../core/validate/rules.ts';
import type { AnyNodeProps } from '../props.ts';
import { goodProps } from '../rules.ts';

/** A node's props with some entries laid over them, the last on top. */
export function withEntries<Props extends AnyNodeProps>(given: Props, laid: readonly object[], rules: Rules): Props {
  if (!laid.length) return given;
  const entries: AnyNodeProps[] = laid.map((entry) => goodProps(entry, rules, given));
  let { style } = given;
  for (const entry of entries) if ('style' in entry) style = entry.style && { ...style, ...entry.style };
  return { ...mergeProps(given, entries), ...(style && { style }) };
}
