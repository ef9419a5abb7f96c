import { isHitShape } from '../hit/shape.ts';
import { TOUCH_RULES, type TouchProps } from '../hit/touch.ts';
import { checkPlacement, findClash, PLACEMENT_RULES } from '../placement/check.ts';
import type { PlacementProps } from '../placement/props.ts';
import { throwFault } from '../validate/messages.ts';

type Node = PlacementProps & TouchProps;

/** Each rule has a call of its own, which the engine can inline. A loop over the props takes as long as the layout. */
const passes = (node: Node, rules = PLACEMENT_RULES): boolean =>
  (node.anchor == null || rules.anchor(node.anchor)) &&
  (node.pivot == null || rules.pivot(node.pivot)) &&
  (node.width == null || rules.width(node.width)) &&
  (node.height == null || rules.height(node.height)) &&
  (node.inset == null || rules.inset(node.inset)) &&
  (node.offset == null || rules.offset(node.offset)) &&
  (node.anchorMin == null || rules.anchorMin(node.anchorMin)) &&
  (node.anchorMax == null || rules.anchorMax(node.anchorMax)) &&
  (node.anchoredPosition == null || rules.anchoredPosition(node.anchoredPosition)) &&
  (node.sizeDelta == null || rules.sizeDelta(node.sizeDelta)) &&
  (node.offsetMin == null || rules.offsetMin(node.offsetMin)) &&
  (node.offsetMax == null || rules.offsetMax(node.offsetMax)) &&
  (node.rotation == null || rules.rotation(node.rotation)) &&
  (node.scale == null || rules.scale(node.scale)) &&
  (node.minWidth == null || rules.minWidth(node.minWidth)) &&
  (node.maxWidth == null || rules.maxWidth(node.maxWidth)) &&
  (node.minHeight == null || rules.minHeight(node.minHeight)) &&
  (node.maxHeight == null || rules.maxHeight(node.maxHeight)) &&
  (node.aspectRatio == null || rules.aspectRatio(node.aspectRatio)) &&
  (node.fit == null || rules.fit(node.fit)) &&
  (node.hitSlop == null || TOUCH_RULES.hitSlop(node.hitSlop)) &&
  (node.minTouchSize == null || TOUCH_RULES.minTouchSize(node.minTouchSize)) &&
  (node.touch == null || TOUCH_RULES.touch(node.touch)) &&
  (node.hitShape == null || isHitShape(node.hitShape));

/** `checkPlacement`, for each node of a large tree. */
export function checkNode(node: Node): void {
  if (!passes(node) || findClash(node))
    checkPlacement(node, { ...PLACEMENT_RULES, ...TOUCH_RULES, hitShape: isHitShape }, throwFault);
}
