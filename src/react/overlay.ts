'use client';

import { isHitShape, shapeOf } from '../core/hit/shape.ts';
import { checkValues, type Rules } from '../core/validate/rules.ts';
import { sessionOf } from '../dom/input/session.ts';
import { fencedHandlers } from '../dom/input/tap/fence.ts';
import { interceptForTaps } from '../dom/input/tap/intercept.ts';
import { OVERLAY_RULES, SHAPED, TAP } from '../dom/input/tap/rules.ts';
import type { Attributes } from '../dom/node/attributes.ts';
import type { NodeRecord, Traits } from '../dom/node/record.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import { addRules } from '../dom/style/add-rules.ts';
import { adoptStylesheet } from '../dom/style/stylesheet.ts';
import type { Describe } from './describe.ts';
import type { AnyNodeProps } from './props.ts';

const rootsWithRules = new WeakSet<Node>();

function onCommit({ root }: NodeRecord): void {
  sessionOf(root!)!.intercept = interceptForTaps;
  if (rootsWithRules.has(root!)) return;
  rootsWithRules.add(root!);
  addRules(OVERLAY_RULES);
  adoptStylesheet(root!);
}

const known = new WeakMap<Traits, Traits>();

/** The same object for the same traits, so that no child renders for them. */
const overlayTraits = (traits: Traits): Traits =>
  known.get(traits) ?? known.set(traits, { ...traits, shapeOf, onCommit }).get(traits)!;

const RULES: Rules = { hitShape: isHitShape };

/** Gives every kind of node `touch="tap"` and `hitShape`. */
export const overlay =
  (describe: Describe): Describe =>
  (given, outer) => {
    if (given.touch !== 'tap' && given.hitShape == null) return describe(given, outer);
    const props: AnyNodeProps & Attributes = { ...checkValues(given, RULES, warnOfFault) };
    if (props.touch === 'tap') Object.assign(props, { [TAP]: '' }, fencedHandlers(props));
    if (props.hitShape) {
      props[SHAPED] = '';
      // Any hitSlop keeps the hitbox displayed, and it is all of the node that takes input.
      props.hitSlop ||= {};
    }
    const description = describe(props, outer);
    return { ...description, traits: overlayTraits(description.traits) };
  };
