import type { ForwardedRef } from 'react';
import { areSameCases } from '../core/adapt/cases.ts';
import type { Viewport } from '../core/geometry.ts';
import { commitNode, mountNode, unmountNode } from '../dom/mount.ts';
import { isElement } from '../dom/node/ancestry.ts';
import {
  canvasOf,
  isComponent,
  type NodeKind,
  type NodeOptions,
  type NodeRecord,
  type NodeState,
} from '../dom/node/record.ts';
import { warnOfRef } from './check-component.ts';
import { detached, endTurn } from './commit.ts';
import type { Inside, NodeScope, Scope } from './context.ts';
import type { Taken } from './overrides/store.ts';

export type Attach = (element: HTMLElement | null) => void;

/** What one render makes of a node, with what only React needs of that. */
export interface Rendered extends NodeState {
  scope: NodeScope;
  taken: Taken | undefined;
  /** Its place among all renders. See `commit.ts`. */
  turn: number;
}

/** What React keeps of a node from one render to the next. */
export interface Binding {
  node: NodeRecord;
  /** What it last committed. Until then, what it first rendered. */
  last: Rendered | undefined;
  /** What it last rendered, committed or not. */
  rendered: Rendered | undefined;
  /** In jsdom, the screen that its conditions are answered for. */
  screen: Viewport | undefined;
  /** The ref of the latest render, committed or not. */
  latestAttach: Attach | undefined;
  latestUserRef: ForwardedRef<never> | undefined;
  /** Set while the user's ref holds the element. */
  releaseUserRef: (() => void) | undefined;
}

const NO_TRAITS = {};

export function createBinding(kind: NodeKind, given: NodeOptions, outer: Scope, rerender: () => void): Binding {
  const node: NodeRecord = {
    kind,
    parent: outer.node,
    canvas: canvasOf(outer.node),
    environment: outer.environment,
    given,
    overridden: given,
    props: given,
    adaptation: undefined,
    traits: NO_TRAITS,
    role: 'decoration',
    element: undefined,
    root: undefined,
    edits: undefined,
    rerender,
  };
  return {
    node,
    last: undefined,
    rendered: undefined,
    screen: undefined,
    latestAttach: undefined,
    latestUserRef: undefined,
    releaseUserRef: undefined,
  };
}

const isSameInside = (one: Inside, other: Inside): boolean =>
  one.flow === other.flow &&
  one.mirrors === other.mirrors &&
  (one.turns && other.turns ? areSameCases(one.turns, other.turns) : one.turns === other.turns);

/** The same scope for as long as it says the same, so that no child renders for it. */
export function scopeFor({ node, last }: Binding, outer: Scope, name: string | undefined, inside: Inside): NodeScope {
  const path = name ? `${outer.path}${name}/` : outer.path;
  if (last?.scope.path === path && isSameInside(last.scope, inside)) return last.scope;
  const { flow, turns, mirrors } = inside;
  const {
    overrides,
    environment,
    serverRules = last?.scope.serverRules ?? { rules: new Set(), isWritten: false },
  } = outer;
  return { node, path, flow, turns, mirrors, serverRules, overrides, environment };
}

export function commitRender(binding: Binding, rendered: Rendered): void {
  const { node, last } = binding;
  binding.last = rendered;
  commitNode(node, rendered, last!);
  rendered.scope.overrides?.note(node, rendered.taken);
  endTurn(rendered.turn, node);
}

/** Hands a ref its element, and returns the way to take it back. */
function setRef(ref: NonNullable<ForwardedRef<HTMLElement>>, element: HTMLElement): () => void {
  const set = typeof ref === 'function' ? ref : (value: HTMLElement | null) => void (ref.current = value);
  const cleanUp: unknown = set(element);
  return typeof cleanUp === 'function' ? (cleanUp as () => void) : () => set(null);
}

function releaseUserRef(binding: Binding): void {
  binding.releaseUserRef?.();
  binding.releaseUserRef = undefined;
}

function unmount(binding: Binding): void {
  releaseUserRef(binding);
  unmountNode(binding.node);
  binding.last?.scope.overrides?.note(binding.node, undefined);
}

function unmountDetached(): void {
  for (const finish of detached.values()) finish();
  detached.clear();
}

/**
 * The ref for one render of a node's element. React calls a new ref in every commit, so it stands in for a layout
 * effect, which would cost as much memory as the rest of the node. It serves the user's ref only when that changes.
 */
export function refFor(binding: Binding, userRef: ForwardedRef<never>, rendered?: Rendered): Attach {
  const attach: Attach = (element) => {
    const { node } = binding;
    if (element) {
      detached.delete(node);
      if (node.element !== element) unmount(binding);
      // A component's ref may hold a handle of its own.
      if (!node.root && isElement(element)) mountNode(node, element);
      if (userRef) binding.releaseUserRef ??= setRef(userRef as (element: unknown) => void, element);
      if (rendered) commitRender(binding, rendered);
    } else if (binding.latestAttach === attach && !isComponent(node.props)) {
      unmount(binding);
    } else {
      // This may be an update, which must not cancel a press. If no ref is attached in its place, it was not.
      if (binding.latestUserRef !== userRef) releaseUserRef(binding);
      if (!detached.size) queueMicrotask(unmountDetached);
      detached.set(node, () => unmount(binding));
    }
  };
  binding.latestUserRef = userRef;
  return (binding.latestAttach = attach);
}

/** The ref for a component's element. The component may mount that by its own state, with no render of the node. */
export function componentRefFor(
  binding: Binding,
  userRef: ForwardedRef<never>,
  onMount: (element: HTMLElement) => void,
): Attach {
  const { node } = binding;
  const attach = refFor(binding, userRef);
  return (element) => {
    const mounted = node.root && node.element;
    attach(element);
    if (process.env.NODE_ENV !== 'production') warnOfRef(node, element);
    if (!element || element === mounted || !node.root) return;
    commitRender(binding, binding.last!);
    onMount(element);
  };
}
