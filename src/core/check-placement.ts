import { ANCHORS, isStretched } from './anchors.ts';
import { checkValues, EDGES, fail, isNumber, isVec2, NUMBER, NUMBER_OR_VEC2, oneOf, reject, VEC2 } from './check.ts';
import type { Report, Rule, Rules } from './check.ts';
import type { PlacementProps } from './placement.ts';

const LENGTH: Rule = [
  (value) =>
    isNumber(value) ||
    (typeof value === 'string' && /^-?[\d.]+(e-?\d+)?%$/.test(value) && isNumber(+value.slice(0, -1))),
  'a finite number or a percentage such as "50%"',
];

function nameOrVec2(count: number): Rule {
  const [isName, names] = oneOf(...Object.keys(ANCHORS).slice(0, count));
  return [(value) => isName(value) || isVec2(value), `${names} or [x, y]`];
}

export const PLACEMENT_RULES: Record<keyof PlacementProps, Rule> = {
  anchor: /* @__PURE__ */ nameOrVec2(16),
  pivot: /* @__PURE__ */ nameOrVec2(9),
  width: LENGTH,
  height: LENGTH,
  inset: EDGES,
  offset: VEC2,
  anchorMin: VEC2,
  anchorMax: VEC2,
  anchoredPosition: VEC2,
  sizeDelta: VEC2,
  offsetMin: VEC2,
  offsetMax: VEC2,
  rotation: NUMBER,
  scale: NUMBER_OR_VEC2,
  minWidth: LENGTH,
  maxWidth: LENGTH,
  minHeight: LENGTH,
  maxHeight: LENGTH,
  aspectRatio: [(value) => isNumber(value) && value > 0, 'a number above 0'],
  fit: /* @__PURE__ */ oneOf('contain', 'cover'),
};

type Key = keyof PlacementProps;

/** Leaves out `key` when one of its rivals says the same thing. */
function yieldTo<Props extends PlacementProps>(props: Props, key: Key, rivals: Key[], report: Report): Props {
  const rival = rivals.find((other) => props[other] != null);
  return rival && props[key] ? reject(props, key, `, but ${rival} says that too. Remove one`, report) : props;
}

/** The props less those that are bad, or that contradict another. */
export function checkPlacement<Props extends PlacementProps>(
  given: Props,
  rules: Rules = PLACEMENT_RULES,
  report: Report = fail,
): Props {
  let props = checkValues(given, rules, report);

  if (props.anchor && (props.anchorMin || props.anchorMax)) {
    for (const key of ['anchorMin', 'anchorMax'] as const) props = yieldTo(props, key, ['anchor'], report);
  }
  const { anchorMin, anchorMax } = props;
  if (anchorMin && anchorMax && (anchorMin[0] > anchorMax[0] || anchorMin[1] > anchorMax[1])) {
    props = reject(props, 'anchorMin', `, above anchorMax [${anchorMax.join(', ')}]. Swap them`, report);
    props.anchorMax = undefined;
  }

  if (props.sizeDelta) props = yieldTo(props, 'sizeDelta', ['width', 'height'], report);
  if (props.offsetMin || props.offsetMax) {
    for (const key of ['offsetMin', 'offsetMax'] as const) {
      props = yieldTo(props, key, ['width', 'height', 'sizeDelta', 'anchoredPosition'], report);
    }
  }

  const stretched = ', but the anchors stretch it. Use inset, or a point anchor';
  if (props.width != null && isStretched(props, 0)) props = reject(props, 'width', stretched, report);
  if (props.height != null && isStretched(props, 1)) props = reject(props, 'height', stretched, report);
  if (props.fit && !props.aspectRatio) props = reject(props, 'fit', ', which needs a shape. Add aspectRatio', report);
  return props;
}
