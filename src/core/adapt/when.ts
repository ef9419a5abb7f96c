import type { TouchProps } from '../hit/touch.ts';
import { SCALING_RULES } from '../placement/check-screen.ts';
import { PLACEMENT_RULES } from '../placement/check.ts';
import type { PlacementProps } from '../placement/props.ts';
import { show } from '../validate/messages.ts';
import { isObject } from '../validate/rules.ts';
import { holds, readCondition, type Answers, type Demands, type Question } from './conditions.ts';
import { mergeProps } from './merge-props.ts';

/** What a condition may change on any node. */
export interface NodeOverrides extends PlacementProps, Pick<TouchProps, 'hitSlop'> {
  /**
   * Takes the node off the page, and keeps its state.
   * @default false
   */
  hidden?: boolean | undefined;
}

/** One entry of `when`, read and checked. */
export interface Override {
  condition: string;
  demands: Demands;
  props: object;
}

export const isNodeOverride = (key: string): boolean =>
  Object.hasOwn(PLACEMENT_RULES, key) || key === 'hitSlop' || key === 'hidden';

export const isScalingOverride = (key: string): boolean => Object.hasOwn(SCALING_RULES, key);

const entriesOf = (value: unknown): [string, unknown][] => (isObject(value) ? Object.entries(value) : []);

/** Whether a condition may change a prop. */
export type Allows = (key: string) => boolean;

/** The entries of a `when`, less whatever `faultsInWhen` names. */
export function readWhen(when: unknown, allows: Allows): Override[] {
  return entriesOf(when).flatMap(([condition, given]) => {
    const demands = readCondition(condition);
    const props = Object.fromEntries(entriesOf(given).filter(([key]) => allows(key)));
    return demands && isObject(given) ? { condition, demands, props } : [];
  });
}

/** What is wrong with the shape of a `when`, in words. */
export function faultsInWhen(when: unknown, allows: Allows): string[] {
  if (when && !isObject(when)) return [`when is ${show(when)}. Use an object such as {portrait: {width: 100}}`];
  return entriesOf(when).flatMap(([condition, given]) => {
    if (!readCondition(condition)) {
      const cure = 'Use portrait, landscape, touch, mouse, or a size such as "width < 600" or "height >= 400"';
      return `when has the condition ${show(condition)}. ${cure}, joined by " and "`;
    }
    const entry = `when[${show(condition)}]`;
    if (given && !isObject(given)) return `${entry} is ${show(given)}. Use an object of props`;
    return entriesOf(given)
      .filter(([key]) => !allows(key))
      .map(([key]) => `${entry} has ${key}, which a condition cannot change. Remove it, or use a CSS query`);
  });
}

export const questionsIn = (overrides: readonly Override[]): Question[] => [
  ...new Set(overrides.flatMap(({ demands }) => demands.map(([question]) => question))),
];

export const inForce = (overrides: readonly Override[], answers: Answers): Override[] =>
  overrides.filter(({ demands }) => holds(demands, answers));

export const withOverrides = <Props extends PlacementProps>(base: Props, overrides: readonly Override[]): Props =>
  mergeProps(
    base,
    overrides.map(({ props }) => props),
  );

/** `inForce`, less the entries that later ones overrule wholly. It asks nothing about those. */
export function inEffect(overrides: readonly Override[], answers: Answers): Override[] {
  const effective: Override[] = [];
  const said = new Set<string>();
  for (const override of [...overrides].reverse()) {
    const entries = Object.entries(override.props);
    if (entries.every(([key]) => said.has(key)) || !holds(override.demands, answers)) continue;
    effective.unshift(override);
    for (const [key, value] of entries) if (value != null) said.add(key);
  }
  return effective;
}

/** Each of these is drawn without regard to any other prop, and no other with regard to it. */
const STANDS_ALONE = ['hidden', 'hitSlop', 'gap', 'padding', 'align', 'justify', 'wrap'];

/** Splits entries into lists that have nothing to do with one another, by name. What is left is `placement`. */
export function byAspect(overrides: readonly Override[]): Map<string, Override[]> {
  const movesPivot = overrides.some(({ props }) =>
    Object.keys(props).some((key) => /^(anchor(M..)?|pivot)$/.test(key)),
  );
  const aspectOf = (key: string): string => {
    if (key === 'rotation' || key === 'scale') return movesPivot ? 'placement' : 'turn';
    return STANDS_ALONE.includes(key) ? key : 'placement';
  };
  const aspects = new Map<string, Override[]>([['placement', []]]);
  for (const override of overrides) {
    const entries = Object.entries(override.props);
    for (const aspect of new Set(entries.map(([key]) => aspectOf(key)))) {
      const props = Object.fromEntries(entries.filter(([key]) => aspectOf(key) === aspect));
      aspects.set(aspect, [...(aspects.get(aspect) ?? []), { ...override, props }]);
    }
  }
  return aspects;
}
