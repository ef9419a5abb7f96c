import { perAxis, ZERO, type Vec2 } from '../geometry.ts';
import type { Optional } from '../optional.ts';
import { throwFault } from '../validate/messages.ts';
import { checkValues } from '../validate/rules.ts';
import { checkPlacement, PLACEMENT_RULES } from './check.ts';
import type { Placement, SaidOnce } from './props.ts';
import { axesOf, placementOf, vectorOf } from './read.ts';

/** A RectTransform as Unity's inspector shows it: y points up, and rotation is anticlockwise. */
export interface UnityRectTransform {
  anchorMin: Vec2;
  anchorMax: Vec2;
  pivot: Vec2;
  anchoredPosition: Vec2;
  sizeDelta: Vec2;
  /** Degrees about z. */
  rotation?: number | undefined;
  scale?: number | Vec2 | undefined;
}

/** Unity's fields. The offsets are read when there is no `sizeDelta`. */
export type UnityFields = Optional<UnityRectTransform & { offsetMin: Vec2; offsetMax: Vec2 }>;

const CENTER: Vec2 = [0.5, 0.5];

/** Turns the y axis over, which is its own inverse. `0 - n` keeps -0 out of the result. */
function flip(fields: UnityFields): UnityRectTransform {
  const { anchorMin = fields.anchorMax ?? CENTER, anchorMax = anchorMin, pivot = CENTER, rotation, scale } = fields;
  const { anchoredPosition = ZERO, sizeDelta = ZERO } = fields;
  return {
    anchorMin: [anchorMin[0], 1 - anchorMax[1]],
    anchorMax: [anchorMax[0], 1 - anchorMin[1]],
    pivot: [pivot[0], 1 - pivot[1]],
    anchoredPosition: [anchoredPosition[0], 0 - anchoredPosition[1]],
    sizeDelta,
    ...(rotation != null && { rotation: 0 - rotation }),
    ...(scale != null && { scale }),
  };
}

/** The five RectTransform fields of a checked placement, on whichever y axis it uses. */
function toFields(placement: Placement): UnityRectTransform {
  const model = placementOf(placement);
  const axes = axesOf(model);
  // A percentage size is a pair of anchors spread about the pivot: 50% at the centre is 0.25 to 0.75.
  const spread = perAxis((i) => axes[i].share - (axes[i].max - axes[i].min));
  return {
    anchorMin: perAxis((i) => axes[i].min - spread[i] * axes[i].pivot),
    anchorMax: perAxis((i) => axes[i].max + spread[i] * (1 - axes[i].pivot)),
    pivot: vectorOf(model, 'pivot'),
    anchoredPosition: vectorOf(model, 'position'),
    sizeDelta: vectorOf(model, 'delta'),
    rotation: model.rotation,
    scale: model.scale,
  };
}

/** Unity's numbers as placement props. */
export function fromUnity(fields: UnityFields): Placement & UnityRectTransform {
  const { offsetMin, offsetMax, ...rest } = checkValues(fields, PLACEMENT_RULES, throwFault);
  checkPlacement(rest, PLACEMENT_RULES, throwFault);
  if (rest.sizeDelta || !(offsetMin || offsetMax)) return flip(rest);
  return flip(toFields({ ...rest, anchoredPosition: undefined, sizeDelta: undefined, offsetMin, offsetMax }));
}

/** A placement as Unity's numbers. A RectTransform has no content size, limits or aspect ratio, so those are left out. */
export function toUnity<Given>(placement: Placement & SaidOnce<Given>): UnityRectTransform {
  return flip(toFields(checkPlacement(placement, PLACEMENT_RULES, throwFault)));
}
