import { FOCUSABLE } from '../dom/node/interactive.ts';
import { SCOPE_START, type Scope } from './scopes.ts';
import { overflows } from './scrollers.ts';

/** Whether one of the focusables is so by its markup, and not only because it scrolls. */
export const isControl = (element: Element): boolean => element.matches(FOCUSABLE);

/** Sizes are quicker to read than styles. */
const scrollsText = (element: Element): boolean =>
  (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth) && overflows(element);

/** All that may take focus under a root, in its order: controls, and a scope's scrollers that hold none. */
export function focusablesIn(root: ParentNode, scopesOf: (element: Element) => Scope[]): HTMLElement[] {
  const controls = new Set(root.querySelectorAll(FOCUSABLE));
  const holders = new Set<Element>();
  for (const element of [...controls, ...root.querySelectorAll(`[${SCOPE_START}]`)]) {
    for (let at = element.parentElement; at && !holders.has(at); at = at.parentElement) holders.add(at);
  }

  const found: Element[] = [];
  function visit(parent: ParentNode): void {
    for (let at = parent.firstElementChild; at; at = at.nextElementSibling) {
      if (controls.has(at)) found.push(at);
      if (holders.has(at)) visit(at);
      else if (!controls.has(at) && scopesOf(at).length)
        found.push(...[at, ...at.querySelectorAll('*')].filter(scrollsText));
    }
  }
  visit(root);
  return found as HTMLElement[];
}
