'use client';

import { useImperativeHandle, type ForwardedRef } from 'react';
import type { TouchRole } from '../core/touch.ts';
import { cancelGesturesOf } from '../dom/gestures.ts';
import { refitHitboxes } from '../dom/hitbox.ts';
import { mountNode, unmountNode } from '../dom/page.ts';
import type { NodeRecord, RecordProps } from '../dom/record.ts';
import { checkAfterCommit } from '../dom/watch.ts';
import type { Scope } from './context.ts';
import { CANVAS_RULES } from './rules.ts';

type Attach = (element: HTMLElement | null) => void;

/** A record, with what React needs to keep from one render to the next. Ten thousand nodes feel every extra hook. */
export interface Instance extends NodeRecord {
  scope: Scope | undefined;
  attach: Attach | undefined;
  userRef: ForwardedRef<never> | undefined;
  detached: boolean;
}

export const createInstance = (
  props: RecordProps,
  parent: NodeRecord | undefined,
  traits: Partial<NodeRecord>,
): Instance => ({
  props,
  role: 'decoration',
  parent,
  canvas: parent?.isCanvas ? parent : parent?.canvas,
  element: undefined,
  root: undefined,
  scope: undefined,
  attach: undefined,
  userRef: undefined,
  detached: false,
  ...traits,
});

const ignore = (): void => {};

/** A layout effect for every render. `useLayoutEffect` itself warns on React 18's server; this does not. */
export function useCommitEffect(effect: () => void): void {
  useImperativeHandle(ignore, effect as () => null);
}

function setRef(ref: ForwardedRef<HTMLElement> | undefined, element: HTMLElement | null): unknown {
  if (typeof ref === 'function') return ref(element);
  if (ref) ref.current = element;
}

function createAttach(node: Instance, userRef: ForwardedRef<HTMLElement>): Attach {
  let cleanUp: unknown;
  return function attach(element) {
    if (element) {
      if (node.element !== element) unmountNode(node);
      if (!node.root) mountNode(node, element);
      node.detached = false;
      cleanUp = setRef(userRef, element);
      if (node.onMount) for (const work of node.onMount.splice(0)) work();
      return;
    }
    if (typeof cleanUp === 'function') cleanUp();
    else setRef(userRef, null);
    node.detached = true;
    // A new ref looks like an unmount until it is attached in the same commit, and must not cancel a press.
    if (node.attach === attach && !node.isComponent) unmountNode(node);
    else queueMicrotask(() => node.detached && unmountNode(node));
  };
}

/** The ref for a node's element: it mounts the node and serves the user's ref, and changes only when that does. */
export function refFor(node: Instance, userRef: ForwardedRef<never>): Attach {
  if (!node.attach || node.userRef !== userRef) {
    node.userRef = userRef;
    node.attach = createAttach(node, userRef as ForwardedRef<HTMLElement>);
  }
  return node.attach;
}

const differs = (before: unknown, after: unknown): boolean =>
  before !== after && JSON.stringify(before) !== JSON.stringify(after);

/** Lets the page know of a render, now that it is committed. */
export function commit(node: Instance, props: RecordProps, role: TouchRole): void {
  const before = node.props;
  node.props = props;
  node.role = role;
  if (props.disabled && !before.disabled) cancelGesturesOf(node);
  const rescaled = node.isCanvas
    ? Object.keys(CANVAS_RULES).some((key) => differs(before[key as 'match'], props[key as 'match']))
    : differs(before.scale, props.scale);
  if (rescaled && node.element) refitHitboxes(node.element);
  checkAfterCommit(rescaled && node.isCanvas);
}
