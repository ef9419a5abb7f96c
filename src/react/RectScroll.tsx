'use client';

import { forwardRef, type ElementType } from 'react';
import type { Dimension } from '../core/geometry.ts';
import { checkPlacement } from '../core/placement/check.ts';
import { oneOf, type Rules } from '../core/validate/rules.ts';
import { DRAG_TO_SCROLL } from '../dom/input/gestures/drag-scroll.ts';
import type { ScrollProps } from '../dom/node/container-props.ts';
import { fillingParent } from '../dom/node/flow.ts';
import type { Traits } from '../dom/node/record.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import { arrangeScroll, scrollbarMark } from '../dom/style/containers.ts';
import { describeContainer, useContainer } from './container.ts';
import type { NodeType } from './describe.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { NODE_RULES } from './rules.ts';

export type RectScrollProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, ScrollProps>;

const RULES: Rules = { ...NODE_RULES, axis: oneOf('y', 'x', 'both') };

const traitsFor = (along: Dimension): Traits => ({
  flow: { along, scrolls: true },
  mouseDrag: DRAG_TO_SCROLL,
});

const ACROSS = traitsFor(0);
const DOWN = traitsFor(1);

const TYPE: NodeType<ScrollProps> = {
  kind: 'scroll',
  rules: RULES,
  describe(given, around) {
    const props = fillingParent(checkPlacement(given, RULES, warnOfFault), around);
    // A tab stop, so that the keyboard can scroll it in every browser.
    const focusable = { ...props, tabIndex: props.tabIndex ?? 0, ...scrollbarMark(props.style) };
    return describeContainer(focusable, props.axis === 'x' ? ACROSS : DOWN, arrangeScroll(props));
  },
};

/**
 * A node that scrolls natively, and by dragging with a mouse. It fills its parent by default.
 * Children follow one another from the top-left, unless they name an anchor.
 */
export const RectScroll = forwardRef<never, AnyNodeProps & ScrollProps>(function RectScroll(props, ref) {
  return useContainer(props, TYPE, ref);
}) as NodeComponent<ScrollProps>;
