'use client';

import { useContext, useMemo, useReducer, useState, type ForwardedRef, type ReactElement } from 'react';
import { touchRole, type TouchRole } from '../core/hit/touch.ts';
import { setState, type NodeKind } from '../dom/node/record.ts';
import { elementRole, nativeRole } from '../dom/node/roles.ts';
import { adapt, type Adapted } from './adaptive/adapt.ts';
import { switchesFor } from './adaptive/Switches.tsx';
import {
  commitRender,
  componentRefFor,
  createBinding,
  refFor,
  scopeFor,
  type Binding,
  type Rendered,
} from './binding.ts';
import { warnOfComponent } from './check-component.ts';
import { takeTurn, useCommitEffect } from './commit.ts';
import { ScopeContext, type NodeScope, type Scope } from './context.ts';
import type { NodeType, Rendering } from './describe.ts';
import { inScope } from './in-scope.tsx';
import type { Taken } from './overrides/store.ts';
import { withEntries } from './overrides/with-entries.ts';
import type { AnyNodeProps } from './props.ts';
import { ServerStyle } from './ServerStyle.tsx';

/** A node, at the start of one render. */
export interface NodeInUse<Own> {
  binding: Binding;
  outer: Scope;
  /** As its author wrote them. */
  given: AnyNodeProps;
  /** What it takes from the `RectOverrides` around it. */
  taken: Taken | undefined;
  overridden: AnyNodeProps;
  /** With those, and with any edits. A component that builds on a plain node changes these before `showNode`. */
  props: AnyNodeProps & Own;
}

/** A new state with the same binding in it, which is how a node is made to render. */
const copyOf = (held?: { binding?: Binding }): { binding?: Binding } => ({ binding: held?.binding });

/** The hooks of any kind of node. Ten thousand nodes feel every hook, so there are two. */
export function useNode<Own>(
  given: AnyNodeProps & Own,
  { kind, rules }: Pick<NodeType, 'kind' | 'rules'>,
): NodeInUse<Own> {
  const outer = useContext(ScopeContext);
  const [held, rerender] = useReducer(copyOf, undefined, copyOf);
  const binding = (held.binding ??= createBinding(kind, given, outer, rerender));
  // Whether there is a `RectOverrides` around a node never changes, so neither does the order of its hooks.
  const taken = outer.overrides?.useEntries(outer.path, given.name);
  const overridden = taken ? withEntries(given, taken.entries, rules) : given;
  const { edits } = binding.node;
  return {
    binding,
    outer,
    given,
    taken,
    overridden,
    props: edits ? withEntries(overridden, [edits], rules) : overridden,
  };
}

/** A scroller's tab stop does not make it a control, and nothing makes a canvas one. */
const roleFor = (kind: NodeKind, props: AnyNodeProps, native: TouchRole): TouchRole =>
  kind === 'canvas' ? 'decoration' : touchRole(props, kind === 'scroll' ? 'solid' : native);

function renderedOf(use: NodeInUse<unknown>, adapted: Adapted, role: TouchRole, scope: NodeScope): Rendered {
  const { given, overridden, taken } = use;
  const { props, adaptation, traits } = adapted;
  return { given, overridden, props, adaptation, traits, role, scope, taken, turn: takeTurn() };
}

function renderingOf(
  { kind, rules }: NodeType,
  { props, traits, inner }: Adapted,
  outer: Scope,
  scope: NodeScope,
  { tag, native, role, ref }: Pick<Rendering, 'tag' | 'native' | 'role' | 'ref'>,
): Rendering {
  return { kind, rules, props, traits, inner, scope, around: outer.flow, tag, native, role, ref };
}

interface ComponentNodeProps {
  use: NodeInUse<unknown>;
  type: NodeType;
  adapted: Adapted;
  scope: NodeScope;
  userRef: ForwardedRef<never>;
}

/** A node whose `as` is a component. What that renders is known only once it has, and it may never pass on a new ref. */
function ComponentNode({ use, type, adapted, scope, userRef }: ComponentNodeProps): ReactElement {
  const { binding } = use;
  // Until then it may be a link, which must work with script off.
  const [{ tag, native }, setRendered] = useState({ tag: '', native: 'solid' as TouchRole });
  const role = roleFor(type.kind, adapted.props, native);
  const ref = useMemo(
    () =>
      componentRefFor(binding, userRef, (element) => {
        const found = { tag: element.localName, native: nativeRole(element) };
        // A later element of the same tag already has the role that the node gave it.
        setRendered((known) => (known.tag === found.tag ? known : found));
      }),
    [binding, userRef],
  );
  const rendered = renderedOf(use, adapted, role, scope);
  useCommitEffect(() => {
    commitRender(binding, rendered);
    if (process.env.NODE_ENV !== 'production') warnOfComponent(binding.node);
  });
  return inScope(scope, adapted.render(renderingOf(type, adapted, use.outer, scope, { tag, native, role, ref })));
}

/** Renders any kind of node. */
export function showNode<Own>(use: NodeInUse<Own>, type: NodeType<Own>, userRef: ForwardedRef<never>): ReactElement {
  const { binding, outer, given } = use;
  const adapted = adapt(type, use.props, outer, binding.screen);
  const { props } = adapted;
  const scope = scopeFor(binding, outer, given.name, adapted.inside);
  const tag = props.as ?? 'div';
  const native = typeof tag === 'string' ? elementRole(tag, props) : 'solid';
  const role = roleFor(type.kind, props, native);
  const rendered = (binding.rendered = renderedOf(use, adapted, role, scope));
  if (!binding.last) {
    // Nothing else has the record yet, and what is rendered inside it goes by it.
    binding.last = rendered;
    setState(binding.node, rendered);
  }

  let element: ReactElement;
  if (typeof tag === 'string') {
    const ref = refFor(binding, userRef, rendered);
    element = adapted.render(renderingOf(type, adapted, outer, scope, { tag, native, role, ref }));
  } else {
    element = <ComponentNode use={use} type={type} adapted={adapted} scope={scope} userRef={userRef} />;
  }

  const switches = adapted.adaptation && switchesFor(binding, adapted.adaptation, scope);
  // A canvas has room for the stylesheet inside it.
  const style = !outer.node && type.kind !== 'canvas' && <ServerStyle rules={scope.serverRules} />;
  if (!switches && !style) return element;
  return (
    <>
      {element}
      {switches}
      {style}
    </>
  );
}
