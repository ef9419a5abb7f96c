import {
  checkValues,
  described,
  isEdges,
  isLength,
  isNumber,
  isNumberOrVec2,
  isPositive,
  isVec2,
  oneOf,
  reject,
  type Report,
  type Rule,
  type Rules,
} from '../validate/rules.ts';
import { ANCHORS } from './anchors.ts';
import type { PlacementProps } from './props.ts';
import { anchorsStretch } from './read.ts';

function nameOrVec2(names: string[]): Rule {
  const known = new Set<unknown>(names);
  return described((value) => known.has(value) || isVec2(value), `${names.join(', ')} or [x, y]`);
}

export const isAnchor = nameOrVec2(Object.keys(ANCHORS));

export const isPivot = nameOrVec2(Object.keys(ANCHORS).filter((name) => !name.startsWith('stretch')));

export const PLACEMENT_RULES: Record<keyof PlacementProps, Rule> = {
  anchor: isAnchor,
  pivot: isPivot,
  width: isLength,
  height: isLength,
  inset: isEdges,
  offset: isVec2,
  anchorMin: isVec2,
  anchorMax: isVec2,
  anchoredPosition: isVec2,
  sizeDelta: isVec2,
  offsetMin: isVec2,
  offsetMax: isVec2,
  rotation: isNumber,
  scale: isNumberOrVec2,
  minWidth: isLength,
  maxWidth: isLength,
  minHeight: isLength,
  maxHeight: isLength,
  aspectRatio: isPositive,
  fit: oneOf('contain', 'cover'),
};

/** The first prop that cannot go with the others. */
export function findClash(props: PlacementProps): keyof PlacementProps | undefined {
  const { anchorMin, anchorMax, width, height, sizeDelta, offsetMin, offsetMax } = props;
  const hasSize = (width ?? height) != null;
  if (anchorMin && (props.anchor || anchorMax?.some((max, i) => anchorMin[i]! > max))) return 'anchorMin';
  if (anchorMax && props.anchor) return 'anchorMax';
  if (sizeDelta && hasSize) return 'sizeDelta';
  if ((offsetMin || offsetMax) && (hasSize || sizeDelta || props.anchoredPosition)) {
    return offsetMin ? 'offsetMin' : 'offsetMax';
  }
  if (width != null && anchorsStretch(props, 0)) return 'width';
  if (height != null && anchorsStretch(props, 1)) return 'height';
  if (props.fit && !props.aspectRatio) return 'fit';
}

/** The props less those that are bad, or that contradict another. */
export function checkPlacement<Props extends PlacementProps>(given: Props, rules: Rules, report: Report): Props {
  let props = checkValues(given, rules, report);
  for (let key = findClash(props); key; key = findClash(props)) props = reject(props, key, report);
  return props;
}
