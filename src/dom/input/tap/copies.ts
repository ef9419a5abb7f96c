import type { Session } from '../session.ts';

/** Gives an event or a touch other values for fields that cannot be set. */
export function redefine(object: object, fields: object): void {
  for (const [key, value] of Object.entries(fields)) Object.defineProperty(object, key, { value, configurable: true });
}

/** Dispatches a copy of an event, and says whether nobody has prevented it. */
export function sendCopy({ taps }: Session, target: Element, event: Event, type = event.type, fields = {}): boolean {
  const copy = new (event.constructor as typeof Event)(type, event);
  redefine(copy, fields);
  taps.copies.add(copy);
  return target.dispatchEvent(copy);
}

/**
 * Takes an event from a tap control, and gives it to the ground beneath. Ground that the control lies in has it anyway.
 * It says whether it did.
 */
export function divert(session: Session, event: Event, ground: HTMLElement): boolean {
  if (event.composedPath().includes(ground)) return false;
  event.stopImmediatePropagation();
  if (!sendCopy(session, ground, event)) event.preventDefault();
  return true;
}
