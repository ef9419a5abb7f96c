import { windowRect } from './in-view.ts';

/** A change in how much of an element is inside its wire, as a share of it, that counts as a move. */
const SENSITIVITY = 1e-4;

export interface Tripwire {
  /** Lays it round an element that is at rest at this rect. */
  set(element: Element, rect: DOMRect): void;
  remove(): void;
}

/**
 * Tells, a frame late, of a move that nothing else reports, such as the start of `element.animate()`. The wire is an
 * intersection observer's root, drawn just inside the element, so that growing and shrinking cross it too.
 */
export function createTripwire(onTripped: () => void): Tripwire {
  let observer: IntersectionObserver | undefined;
  /** How much of the element is inside. What clips it counts too, so the observer has the last word. */
  let inside = 0;
  let laidAt: string | undefined;

  function remove(): void {
    observer?.disconnect();
    laidAt = undefined;
  }

  function onReport(entries: IntersectionObserverEntry[]): void {
    const ratio = entries.at(-1)!.intersectionRatio;
    if (Math.abs(ratio - inside) < SENSITIVITY) return;
    inside = ratio;
    remove();
    onTripped();
  }

  return {
    remove,
    set(element, rect) {
      if (laidAt === JSON.stringify(rect)) return;
      remove();
      laidAt = JSON.stringify(rect);
      const { width, height } = windowRect(element);
      const inset = Math.min(rect.width, rect.height) > 4 ? 1 : -1;
      const gaps = [rect.top, width - rect.right, height - rect.bottom, rect.left];
      observer = new IntersectionObserver(onReport, {
        root: element.ownerDocument,
        rootMargin: gaps.map((gap) => `${-Math.floor(gap + inset)}px`).join(' '),
        threshold: [Math.max(0, inside - SENSITIVITY), Math.min(1, inside + SENSITIVITY)],
      });
      observer.observe(element);
    },
  };
}
