import { sessionOf } from '../session.ts';
import { unmutedStackAt } from './stack.ts';

/** While things move, what is under a resting mouse is looked up this often, in ms. */
const RECHECK_MS = 100;

/**
 * For when the things in an element have been moved by transforms. Chromium works out `:hover` again only after a
 * layout, so if that is out of date it is given one that moves nothing.
 */
export function recheckHoverSoon(element: HTMLElement): void {
  const arbitration = sessionOf(element)?.arbitration;
  if (!arbitration?.hoverAt || arbitration.movedIn.has(element)) return;
  arbitration.movedIn.add(element);
  setTimeout(() => {
    arbitration.movedIn.delete(element);
    const [found] = unmutedStackAt(element, arbitration.hoverAt!);
    const expected = found && element.contains(found) ? found : undefined;
    const hovered = [...element.querySelectorAll(':hover')].at(-1);
    if (hovered !== expected) element.animate({ clear: ['both', 'both'] }, RECHECK_MS);
  }, RECHECK_MS);
}
