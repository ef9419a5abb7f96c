import { pathOf } from '../../node/ancestry.ts';
import { originOf } from '../../node/events.ts';

/** Moves focus as the browser does for a pointer on an element. */
export function focusFor(element: HTMLElement): void {
  const focusable = pathOf(element).find((at) => at.tabIndex >= 0 || at.hasAttribute('tabindex'));
  if (focusable) focusable.focus({ preventScroll: true });
  else (element.ownerDocument.activeElement as HTMLElement | null)?.blur();
}

/** What the browser does for a mousedown that it delivers itself. */
function actOnMouseDown(element: HTMLElement): void {
  focusFor(element);
  try {
    if (element.localName === 'select') (element as HTMLSelectElement).showPicker();
  } catch {
    // Safari has no such method, and every browser refuses in a cross-origin frame and on a disabled select.
  }
}

/** Sends a copy of an event to another element, and lets the copy decide what the browser does. */
export function resend(copies: WeakSet<Event>, event: Event, target: HTMLElement, related: EventTarget | null): void {
  const { type } = event;
  const copy = new (event.constructor as typeof Event)(type, event);
  copies.add(copy);
  Object.defineProperty(copy, 'relatedTarget', { value: related });
  const send = (): boolean => target.dispatchEvent(copy);
  // A checkbox or a radio button is ticked before its click, and put back after it, which would undo what the copy did.
  const proceeds = type === 'click' && 'checked' in originOf(event) ? setTimeout(send) : send();
  if (type === 'click' || type === 'mousedown' || !(proceeds || /touch|wheel/.test(type))) event.preventDefault();
  if (type === 'mousedown' && proceeds) actOnMouseDown(target);
}
