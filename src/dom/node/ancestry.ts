import { findLast } from '../../core/find-last.ts';
import { part } from './parts.ts';

/** Not by `instanceof`, which fails for an element of a frame. */
export const isElement = (value: unknown): value is Element => (value as Node | null | undefined)?.nodeType === 1;

/** The parent that an element is drawn in, through slots and shadow roots. */
export const parentOf = (element: Element): HTMLElement | undefined =>
  (element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host) as HTMLElement;

/** An element and its ancestors, nearest first. */
export function pathOf(element: Element): HTMLElement[] {
  const path = [];
  for (let at = element as HTMLElement | undefined; at; at = parentOf(at)) path.push(at);
  return path;
}

export const isInside = (inner: Element, outer: Element): boolean => pathOf(inner).includes(outer as HTMLElement);

/** The element that takes a node's place in its parent: its own, or the frame that `fit` puts around it. */
export const frameOf = (element: HTMLElement): HTMLElement =>
  element.parentElement?.matches(part('fit')) && getComputedStyle(element.parentElement).display !== 'contents'
    ? element.parentElement
    : element;

/** The furthest of an element and its ancestors that matches. */
export const outermost = (element: Element, selector: string): HTMLElement | undefined =>
  findLast(pathOf(element), (at) => at.matches(selector));
