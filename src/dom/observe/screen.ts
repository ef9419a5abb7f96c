import { canvasAround } from '../measure/screen.ts';
import { listen } from '../node/events.ts';
import { onResize } from './resize.ts';

/** Calls back whenever an element's conditions may have flipped. Returns the way to stop. */
export function onScreenChange(element: Element, listener: () => void): () => void {
  const view = element.ownerDocument.defaultView;
  const canvas = canvasAround(element);
  // jsdom has no matchMedia.
  const pointer = view?.matchMedia?.('(pointer: coarse)');
  const stops = [
    canvas ? onResize(canvas, listener) : view && listen(view, ['resize'], listener),
    pointer && listen(pointer, ['change'], listener),
  ];
  return () => stops.forEach((stop) => stop?.());
}
