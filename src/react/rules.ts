import { isHitShape } from '../core/hit/shape.ts';
import { TOUCH_RULES } from '../core/hit/touch.ts';
import { SCALING_RULES } from '../core/placement/check-screen.ts';
import { PLACEMENT_RULES } from '../core/placement/check.ts';
import {
  checkValues,
  described,
  isEdges,
  isNumberPerPointer,
  isSize,
  oneOf,
  type Rules,
} from '../core/validate/rules.ts';
import { warnOfFault } from '../dom/node/warn.ts';

/* A component keeps every prop that has a rule here, and hands the others to its element. */

export const isAnything = described(() => true, 'anything');

export const isHandler = described((value) => !value || typeof value === 'function', 'a function');
const isCssLength = described((value) => typeof value === 'string' || isSize(value), 'px, 0 or more, or a CSS length');
const isAxis = oneOf('both', 'x', 'y');
const isPanAxis = described(
  (value) => (typeof value === 'object' ? Object.values(value!) : [value]).every((axis) => isAxis(axis ?? 'both')),
  'both, x, y or {touch, mouse}',
);
const isIgnoreList = described((value) => typeof value === 'object', 'a list of kinds, or {kinds, subtree}');

export const NODE_RULES: Rules = {
  ...PLACEMENT_RULES,
  ...TOUCH_RULES,
  onPressStart: isHandler,
  onSoftTouch: isHandler,
  onPress: isHandler,
  onLongPress: isHandler,
  onPressEnd: isHandler,
  onPanStart: isHandler,
  onPan: isHandler,
  onPanEnd: isHandler,
  panThreshold: isSize,
  panAxis: isPanAxis,
  grow: isSize,
  auditIgnore: isIgnoreList,
  when: isAnything,
  mirror: isAnything,
  hitShape: isHitShape,
  ignoreLayout: isAnything,
  clip: isAnything,
  disabled: isAnything,
  as: isAnything,
  name: isAnything,
  style: isAnything,
  children: isAnything,
};

export const ARRANGE_RULES: Rules = {
  padding: isEdges,
  align: oneOf('start', 'center', 'end', 'stretch'),
  justify: oneOf('start', 'center', 'end', 'space-between', 'space-evenly'),
};

export const CANVAS_RULES: Rules = {
  ...SCALING_RULES,
  minTouchSize: isNumberPerPointer,
  width: isCssLength,
  height: isCssLength,
  when: isAnything,
  mirror: isAnything,
  name: isAnything,
};

/** Props that are to be laid over a node's own, less the bad ones, so that the node's own stay in force. */
export function goodProps(laid: object, rules: Rules, node: object): object {
  const good: Record<string, unknown> = { ...laid };
  checkValues(laid, rules, (bad, key, broken) => {
    delete good[key];
    warnOfFault({ ...node, ...bad }, key, broken);
  });
  return good;
}

/** The props that have no rule. */
export function passedOn(props: object, rules: Rules): Record<string, unknown> {
  const rest: Record<string, unknown> = {};
  for (const key in props) if (!rules[key]) rest[key] = props[key as keyof object];
  return rest;
}
