'use client';

import { forwardRef, type ElementType } from 'react';
import { checkPlacement } from '../core/placement/check.ts';
import type { Traits } from '../dom/node/record.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import type { NodeType } from './describe.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { renderNode } from './render-node.tsx';
import { NODE_RULES } from './rules.ts';
import { showNode, useNode } from './use-node.tsx';

export type RectNodeProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag>;

const TRAITS: Traits = {};

export const PLAIN_NODE: NodeType = {
  kind: 'node',
  rules: NODE_RULES,
  describe: (given) => ({ props: checkPlacement(given, NODE_RULES, warnOfFault), traits: TRAITS, render: renderNode }),
};

/** An element placed in its parent by anchor and pivot. With a handler it is a control, and has a touch margin. */
export const RectNode = forwardRef<never, AnyNodeProps>(function RectNode(props, ref) {
  return showNode(useNode(props, PLAIN_NODE), PLAIN_NODE, ref);
}) as NodeComponent;
