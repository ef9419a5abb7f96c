'use client';

import { forwardRef, type ElementType } from 'react';
import type { AnyNodeProps, NodeComponent, PolymorphicProps } from './props.ts';
import { useNode } from './use-node.tsx';

export type RectNodeProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag>;

/** An element placed in its parent by anchor and pivot. With a handler it is a control, and has a touch margin. */
export const RectNode = forwardRef<never, AnyNodeProps>(function RectNode(props, ref) {
  return useNode(props, ref);
}) as NodeComponent;
