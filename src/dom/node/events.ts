/** Adds one listener for several event types, and returns the way to remove it. */
export function listen<Heard extends Event>(
  target: EventTarget,
  types: readonly string[],
  listener: (event: Heard) => void,
  capture = false,
): () => void {
  for (const type of types) target.addEventListener(type, listener as EventListener, capture);
  return () => types.forEach((type) => target.removeEventListener(type, listener as EventListener, capture));
}

/** The element that an event really began on, even inside a shadow root. */
export const originOf = (event: Event): HTMLElement => event.composedPath()[0] as HTMLElement;
