'use client';

import { useInsertionEffect } from 'react';
import type { NodeKind, Traits } from '../dom/node/record.ts';
import { adoptStylesheet } from '../dom/style/adopt.ts';
import type { Arrangement } from '../dom/style/containers.ts';
import type { Description } from './describe.ts';
import type { AnyNodeProps } from './props.ts';
import { renderNode } from './render-node.tsx';
import { useNode, type NodeInUse } from './use-node.tsx';

/** A container's defaults are in the stylesheet, and its children's layout effects run before it has mounted. */
export function useContainer<Own>(given: AnyNodeProps & Own, kind: NodeKind): NodeInUse<Own> {
  useInsertionEffect(() => adoptStylesheet(document), []);
  return useNode(given, kind);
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
