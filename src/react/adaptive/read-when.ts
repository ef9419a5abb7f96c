import { faultsInWhen, isNodeOverride, isScalingOverride, readWhen, type Override } from '../../core/adapt/when.ts';
import { warn } from '../../dom/node/warn.ts';
import type { NodeType } from '../describe.ts';
import type { AnyNodeProps } from '../props.ts';
import { goodProps, NODE_RULES } from '../rules.ts';

/** The entries of a node's `when`. What it cannot use is left out with a warning, so that the base prop stays in force. */
export function overridesOf(given: AnyNodeProps, { kind, rules }: NodeType): Override[] {
  const isOwn = (key: string): boolean =>
    key === 'grow' || (Object.hasOwn(rules, key) && !Object.hasOwn(NODE_RULES, key));
  const allows = kind === 'canvas' ? isScalingOverride : (key: string) => isNodeOverride(key) || isOwn(key);
  if (process.env.NODE_ENV !== 'production') for (const fault of faultsInWhen(given.when, allows)) warn(given, fault);
  return readWhen(given.when, allows).map((override) => ({
    ...override,
    props: goodProps(override.props, rules, given),
  }));
}
