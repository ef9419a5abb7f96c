import type { Viewport } from '../geometry.ts';
import { throwFault } from '../validate/messages.ts';
import {
  checkValues,
  isArea,
  isEdges,
  isFraction,
  isPositive,
  isSize,
  oneOf,
  type Report,
  type Rule,
  type Rules,
} from '../validate/rules.ts';
import type { Scaling } from './scale.ts';

export const SCALING_RULES: Record<keyof Scaling, Rule> = {
  referenceSize: isArea,
  scaleMode: oneOf('none', 'expand', 'shrink', 'match', 'letterbox'),
  match: isFraction,
  scaleStep: isPositive,
  minScale: isPositive,
  maxScale: isPositive,
  uiScale: isPositive,
};

export const SCALING_KEYS = /* @__PURE__ */ Object.keys(SCALING_RULES) as (keyof Scaling)[];

/** Reports scaling props that are at odds. The scale has an answer for them all the same. */
export function reportScalingClashes(props: Scaling, report: Report): void {
  if (props.minScale! > (props.maxScale ?? Infinity)) report(props, 'maxScale');
  if (!props.referenceSize && (props.scaleMode ?? 'none') !== 'none') report(props, 'scaleMode');
}

export function checkScaling<Props extends Scaling>(props: Props, rules: Rules): Props {
  reportScalingClashes(checkValues(props, rules, throwFault), throwFault);
  return props;
}

const VIEWPORT_RULES: Rules = {
  width: isSize,
  height: isSize,
  safeArea: isEdges,
  pointer: oneOf('touch', 'mouse'),
};

export function checkViewport(viewport: Viewport, report: Report): Viewport {
  const { width = NaN, height = NaN, safeArea, pointer } = viewport ?? {};
  const good = checkValues({ name: 'viewport', width, height, safeArea, pointer }, VIEWPORT_RULES, report);
  return { width: good.width ?? 0, height: good.height ?? 0, safeArea: good.safeArea, pointer: good.pointer };
}
