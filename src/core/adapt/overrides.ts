import type { TouchProps } from '../hit/touch.ts';
import { SCALING_RULES } from '../placement/check-screen.ts';
import { PLACEMENT_RULES } from '../placement/check.ts';
import type { PlacementProps } from '../placement/props.ts';
import { show } from '../validate/messages.ts';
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

const isObject = (value: unknown): value is object => typeof value === 'object' && !Array.isArray(value);

/** The entries of a `when`, less whatever `complain` is told of. `allows` says which props a condition may change. */
export function readWhen(
  when: unknown,
  allows: (key: string) => boolean,
  complain: (problem: string) => void,
): Override[] {
  if (when && !isObject(when)) complain(`when is ${show(when)}. Use an object such as {portrait: {width: 100}}`);
  return Object.entries((isObject(when) && when) || {}).flatMap(([condition, given]) => {
    const demands = readCondition(condition);
    if (!demands) {
      const cure = 'Use portrait, landscape, touch, mouse, or a size such as "width < 600" or "height >= 400"';
      complain(`when has the condition ${show(condition)}. ${cure}, joined by " and "`);
    } else if (given && !isObject(given)) {
      complain(`when[${show(condition)}] is ${show(given)}. Use an object of props`);
    }
    if (!demands || !given || !isObject(given)) return [];
    const entries = Object.entries(given);
    for (const [key] of entries.filter(([key]) => !allows(key))) {
      complain(`when[${show(condition)}] has ${key}, which a condition cannot change. Remove it, or use a CSS query`);
    }
    return { condition, demands, props: Object.fromEntries(entries.filter(([key]) => allows(key))) };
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
