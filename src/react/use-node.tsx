'use client';

import { useContext, useMemo, useRef, useState, type ForwardedRef, type ReactElement } from 'react';
import { touchRole, type TouchRole } from '../core/hit/touch.ts';
import { elementRole, nativeRole } from '../dom/node/roles.ts';
import { createBinding, prepareCommit, refFor, scopeFor, type Binding } from './binding.ts';
import { useCommitEffect } from './commit.ts';
import { ScopeContext } from './context.ts';
import type { Describe, Description, Rendering } from './describe.ts';
import { adapt } from './adaptive/adapt.tsx';
import { warnOfHiddenHandlers } from './hidden-handlers.ts';
import { inScope } from './in-scope.tsx';
import type { AnyNodeProps } from './props.ts';
import { ServerStyle } from './ServerStyle.tsx';

/** A scroller's tab stop does not make it a control, and nothing makes a canvas one. */
const roleFor = ({ props, traits: { kind } }: Description, native: TouchRole): TouchRole =>
  kind === 'canvas' ? 'decoration' : touchRole(props, kind === 'scroll' ? 'solid' : native);

interface ComponentNodeProps {
  binding: Binding;
  rendering: Omit<Rendering, 'tag' | 'native' | 'role' | 'ref'>;
  userRef: ForwardedRef<never>;
}

/** A node whose `as` is a component. What that renders is known only once it has, and it may never pass on a new ref. */
function ComponentNode({ binding, rendering, userRef }: ComponentNodeProps): ReactElement {
  const { props, scope } = rendering;
  // Until then it may be a link, which must work with script off.
  const [{ tag, native }, setRendered] = useState({ tag: '', native: 'solid' as TouchRole });
  const role = roleFor(rendering, native);
  const ref = useMemo(() => refFor(binding, userRef), [binding, userRef]);
  const commit = prepareCommit(binding, props, role, scope);
  useCommitEffect(() => {
    const { element } = binding.node;
    if (element && element.localName !== tag) setRendered({ tag: element.localName, native: nativeRole(element) });
    commit();
    if (process.env.NODE_ENV !== 'production') warnOfHiddenHandlers(binding.node);
  });
  return inScope(scope, rendering.render({ ...rendering, tag, native, role, ref }));
}

/** Renders any kind of node. Ten thousand nodes feel every hook, so there are two. */
export function useNode<Own>(
  given: AnyNodeProps & Own,
  userRef: ForwardedRef<never>,
  describe: Describe<Own>,
): ReactElement {
  const outer = useContext(ScopeContext);
  const held = useRef<Binding>(null);
  const description = adapt(describe as Describe)(given, outer?.traits);
  const { props, traits } = description;
  const binding = (held.current ??= createBinding(traits, props, outer?.node));
  const scope = scopeFor(binding, traits);
  const around = outer?.traits.flow;
  const tag = props.as ?? 'div';

  let element: ReactElement;
  if (typeof tag === 'string') {
    const native = elementRole(tag, props);
    const role = roleFor(description, native);
    const ref = refFor(binding, userRef, prepareCommit(binding, props, role, scope));
    element = description.render({ scope, around, tag, native, role, ref, ...description });
  } else {
    element = <ComponentNode binding={binding} rendering={{ scope, around, ...description }} userRef={userRef} />;
  }
  // A canvas has room for the stylesheet inside it.
  if (outer || traits.kind === 'canvas') return element;
  return (
    <>
      {element}
      <ServerStyle />
    </>
  );
}
