import { parentOf } from '../dom/node/ancestry.ts';
import type { FindAll } from './controls.ts';
import { ownerThroughPortal } from '../react/internals.ts';
import { remembering } from './remembering.ts';

/*
 * A scope is whatever lies between two empty `<template>` elements. A wrapper, even with no box, would come between a
 * container and its children. All that decides a move is in the page, so the review tools need nothing else.
 */

/** On the first of the two. Its words are the scope's options. */
export const SCOPE_START = 'data-rect-focus-scope';
export const SCOPE_END = 'data-rect-focus-end';

/** A scope goes by its first `<template>`. */
export type Scope = HTMLElement;

export const hasOption = (scope: Scope, option: 'wrap' | 'trap' | 'gamepad'): boolean =>
  !!scope.getAttribute(SCOPE_START)?.includes(option);

export const isTrap = (scope: Scope): boolean => hasOption(scope, 'trap');

export const takesPad = (scope: Scope): boolean => hasOption(scope, 'gamepad');

/** Returns the way to get the scopes around an element, innermost first. It holds until the page changes. */
export function readScopes(all: FindAll): (element: Element) => Scope[] {
  const starts = all(`[${SCOPE_START}]`);
  const owners = new Map<Element, Scope>();
  // An inner scope comes later, and takes its own from the outer.
  for (const start of starts) {
    let depth = 1;
    for (let at = start.nextElementSibling; at && depth; at = at.nextElementSibling) {
      owners.set(at, start);
      if (at.hasAttribute(SCOPE_START)) depth++;
      if (at.hasAttribute(SCOPE_END)) depth--;
    }
  }

  const scopesOf = remembering((element: Element): Scope[] => {
    const parent = parentOf(element);
    const around = parent ? scopesOf(parent) : [];
    const owner = owners.get(element) ?? (around.length ? undefined : ownerThroughPortal(element, starts));
    return owner ? [owner, ...scopesOf(owner)] : around;
  });
  return scopesOf;
}
