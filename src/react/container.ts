'use client';

import { useInsertionEffect, type ForwardedRef, type ReactElement } from 'react';
import type { Traits } from '../dom/node/record.ts';
import { adoptStylesheet } from '../dom/style/adopt.ts';
import type { Arrangement } from '../dom/style/containers.ts';
import type { Description, NodeType } from './describe.ts';
import type { AnyNodeProps } from './props.ts';
import { renderNode } from './render-node.tsx';
import { showNode, useNode } from './use-node.tsx';

/** A container's defaults are in the stylesheet, and its children's layout effects run before it has mounted. */
export function useContainer<Own>(
  given: AnyNodeProps & Own,
  type: NodeType<Own>,
  ref: ForwardedRef<never>,
): ReactElement {
  useInsertionEffect(() => adoptStylesheet(document), []);
  return showNode(useNode(given, type), type, ref);
}

/** A container's arrangement comes before the user's own style. */
export function describeContainer(
  checked: AnyNodeProps,
  traits: Traits,
  { style, defaults, inner }: Arrangement,
): Description {
  const props = { ...checked, style: { ...style, ...checked.style }, 'data-rect-flow': defaults };
  return { props, traits, render: renderNode, inner };
}
