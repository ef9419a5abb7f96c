'use client';

import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { whileMounted } from '../react/while-mounted.ts';
import { focusScope, followTrap, mountScope, noteTrap, type TrapState } from './mount.ts';
import { SCOPE_END, SCOPE_START, type Scope } from './scopes.ts';
import { sessionOf, type ScopeHandlers } from './session.ts';

export interface RectFocusScopeProps {
  /**
   * Focuses the first control when the scope mounts, or when this becomes true, unless one has focus already or a
   * trap is open over it.
   * @default false
   */
  autoFocus?: boolean | undefined;
  /**
   * An arrow with nowhere to go comes in again from the far side.
   * @default false
   */
  wrap?: boolean | undefined;
  /**
   * Once focus is inside, the arrows, Tab and Back stay there, even if no control is left to focus.
   * @default false
   */
  trap?: boolean | undefined;
  /**
   * A pad works here and in the scopes inside: the D-pad and left stick are the arrows, A presses, and B is Escape.
   * @default false
   */
  gamepad?: boolean | undefined;
  /**
   * Called for Escape, a remote's Back or the pad's B, on the innermost scope that has one.
   * @default none
   */
  onBack?: (() => void) | undefined;
  /** Nodes, plain HTML and other scopes, at any depth. */
  children?: ReactNode;
}

/** What React keeps of a scope between renders. */
interface Binding extends ScopeHandlers {
  scope?: Scope;
  trapState?: TrapState | undefined;
  ref(scope: Scope | null): void;
}

/** A ref is attached before the children's, so the session sees who had focus before their `autoFocus` takes it. */
function createBinding(): Binding {
  const binding: Binding = { ref: whileMounted((scope: Scope) => mountScope((binding.scope = scope), binding)) };
  return binding;
}

/** Inside it, the arrow keys move focus to the nearest control that way. It renders no box. */
export function RectFocusScope({
  autoFocus,
  wrap,
  trap,
  gamepad,
  onBack,
  children,
}: RectFocusScopeProps): ReactElement {
  const [binding] = useState(createBinding);
  useEffect(() => void (binding.onBack = onBack));
  useEffect(
    () => void (gamepad && binding.scope && sessionOf(binding.scope.ownerDocument)?.lookForPads!()),
    [binding, gamepad],
  );
  useEffect(() => void (trap && binding.scope && noteTrap(binding.scope)), [binding, trap]);
  useEffect(() => void (autoFocus && binding.scope && focusScope(binding.scope)), [binding, autoFocus]);
  useEffect(() => {
    binding.trapState = trap && binding.scope ? followTrap(binding.scope, binding.trapState) : undefined;
  });

  const options = [autoFocus && 'autoFocus', wrap && 'wrap', trap && 'trap', gamepad && 'gamepad']
    .filter(Boolean)
    .join(' ');
  return (
    <>
      <template ref={binding.ref} {...{ [SCOPE_START]: options }} />
      {children}
      <template {...{ [SCOPE_END]: '' }} />
    </>
  );
}
