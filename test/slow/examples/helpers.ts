import { centerOf, type Point } from '../../support/input.ts';
import { byName } from '../../support/render.tsx';

export const PHONE = { width: 360, height: 600 };
/** The game advances at most a twentieth of a second in a frame, however slow the frames are. */
export const PATIENT = { timeout: 20_000 };

export function beside(element: Element, right: number, down: number): Point {
  const [x, y] = centerOf(element);
  return [x + right, y + down];
}

export const isVisible = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

export const overlap = (one: DOMRect, other: DOMRect): boolean =>
  Math.min(one.right - other.left, other.right - one.left, one.bottom - other.top, other.bottom - one.top) > 0.1;

/** Each pair of the visible nodes that match, of which one lies over the other. */
export function overlapsAmong(selector: string): string[] {
  const nodes = [...document.querySelectorAll<HTMLElement>(selector)]
    .filter(isVisible)
    .map((node) => ({ name: node.dataset.rectNode, rect: node.getBoundingClientRect() }));
  return nodes.flatMap((one, index) =>
    nodes.slice(index + 1).flatMap((other) => (overlap(one.rect, other.rect) ? `${one.name} and ${other.name}` : [])),
  );
}

export const valueOf = (name: string): number => Number(byName(name).getAttribute('aria-valuenow'));
export const labelOf = (name: string): string | null => byName(name).getAttribute('aria-label');
