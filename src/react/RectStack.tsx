'use client';

import { forwardRef, type ElementType } from 'react';
import { checkPlacement } from '../core/placement/check.ts';
import { isSize, oneOf, type Rules } from '../core/validate/rules.ts';
import type { StackProps } from '../dom/node/container-props.ts';
import type { Traits } from '../dom/node/record.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import { arrangeStack } from '../dom/style/containers.ts';
import { describeContainer, useContainer } from './container.ts';
import type { NodeType } from './describe.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { ARRANGE_RULES, isAnything, NODE_RULES } from './rules.ts';

export type RectStackProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, StackProps>;

const RULES: Rules = {
  ...NODE_RULES,
  ...ARRANGE_RULES,
  direction: oneOf('row', 'column'),
  gap: isSize,
  wrap: isAnything,
  reverse: isAnything,
};

const ROW: Traits = { flow: { along: 0 } };
const COLUMN: Traits = { flow: { along: 1 } };

const TYPE: NodeType<StackProps> = {
  kind: 'stack',
  rules: RULES,
  describe(given) {
    const props = checkPlacement(given, RULES, warnOfFault);
    const traits = props.direction === 'row' ? ROW : COLUMN;
    return describeContainer(props, traits, arrangeStack(props));
  },
};

/** A node that lays its children out in a row or a column. Without a size it hugs them. */
export const RectStack = forwardRef<never, AnyNodeProps & StackProps>(function RectStack(props, ref) {
  return useContainer(props, TYPE, ref);
}) as NodeComponent<StackProps>;
