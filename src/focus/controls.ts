import { findLast } from '../core/find-last.ts';
import { hasLayout, styleOf } from '../dom/measure/boxes.ts';
import { isInside } from '../dom/node/ancestry.ts';

/** Every element of a page that matches a selector. */
export type FindAll = (selector: string) => HTMLElement[];

const SHUT_AWAY = '[inert],[hidden],[aria-hidden=true],details:not([open])>:not(summary)';
const REFUSING = ':disabled,[aria-disabled=true],[type=hidden]';

/** Not `tabIndex`, which is -1 for editable text and for media in some browsers. */
export const isTabStop = (element: Element): boolean => !element.matches('[tabindex^="-"]');

/** A widget that is one Tab stop keeps its other items for the arrows. */
export const isArrowStop = (element: Element): boolean =>
  isTabStop(element) || element.matches(':is([role=toolbar],[role=grid],[role=listbox],[role=tablist]) *');

/** The element that has focus, even inside a shadow root. There is none while the body has it. */
export function focusedIn(root: Document | ShadowRoot): HTMLElement | undefined {
  const active = root.activeElement as HTMLElement | null;
  if (active && active !== active.ownerDocument.body)
    return (active.shadowRoot && focusedIn(active.shadowRoot)) ?? active;
}

/** In jsdom nothing has a layout, and that hides nothing. */
const isShown = (element: Element): boolean =>
  (hasLayout(element) || (element.isConnected && !hasLayout(element.ownerDocument.documentElement))) &&
  !element.closest(SHUT_AWAY) &&
  styleOf(element).visibility === 'visible';

export interface Availability {
  /** Whether the player may be sent to an element. */
  isAvailable(element: Element): boolean;
  /** Whether an element, or some of it, is shown and not behind a modal. */
  isExposed(element: Element): boolean;
}

/** It holds until the page changes. */
export function readAvailability(document: Document, all: FindAll): Availability {
  const modals = all('[aria-modal=true],dialog:is(:modal)').filter(isShown);
  // Nothing says which modal is on top, but that is the one with focus.
  const modal = findLast(modals, (each) => each.contains(focusedIn(document)!)) ?? modals.at(-1);
  const isInFront = (element: Element): boolean => !modal || isInside(element, modal);
  const isExposed = (element: Element): boolean =>
    styleOf(element).display === 'contents'
      ? [...element.children].some(isExposed)
      : isShown(element) && (isInFront(element) || isInside(modal!, element));
  return { isAvailable: (element) => !element.matches(REFUSING) && isShown(element) && isInFront(element), isExposed };
}
