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

export const hasOption = (scope: Scope, option: 'autoFocus' | 'wrap' | 'trap' | 'gamepad'): boolean =>
  !!scope.getAttribute(SCOPE_START)?.includes(option);

export const isTrap = (scope: Scope): boolean => hasOption(scope, 'trap');

export const takesPad = (scope: Scope): boolean => hasOption(scope, 'gamepad');

/** The elements after a scope's start, up to and with its end. */
export function contentOf(scope: Scope): Element[] {
  const content = [];
  let depth = 1;
  for (let at = scope.nextElementSibling; at && depth; at = at.nextElementSibling) {
    content.push(at);
    if (at.hasAttribute(SCOPE_START)) depth++;
    if (at.hasAttribute(SCOPE_END)) depth--;
  }
  return content;
}

/** Returns the way to get the scopes around an element, innermost first. It holds until the page changes. */
export function readScopes(all: FindAll): (element: Element) => Scope[] {
  const starts = all(`[${SCOPE_START}]`);
  const owners = new Map<Element, Scope>();
  // An inner scope comes later, and takes its own from the outer.
  for (const start of starts) for (const element of contentOf(start)) owners.set(element, start);

  const hasTraps = starts.some(isTrap);

  /** A portal belongs to the scope that it lands in, unless that is around a trap that rendered it. */
  function senderOf(element: Element, landing: Scope | undefined): Scope | undefined {
    if (!landing) return ownerThroughPortal(element, starts);
    const sender = hasTraps ? ownerThroughPortal(element, starts) : undefined;
    const chain = sender ? [sender, ...scopesOf(sender)] : [];
    return chain.includes(landing) && chain.slice(0, chain.indexOf(landing)).some(isTrap) ? sender : undefined;
  }

  const scopesOf = remembering((element: Element): Scope[] => {
    const parent = parentOf(element);
    const around = parent ? scopesOf(parent) : [];
    const owner = owners.get(element) ?? senderOf(element, around[0]);
    return owner ? [owner, ...scopesOf(owner)] : around;
  });
  return scopesOf;
}
