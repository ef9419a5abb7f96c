import { boxBounds, relativeTo } from '../../core/box.ts';
import type { Placed } from '../../core/markers/grid.ts';
import { anchoringBox, screenBox } from '../measure/boxes.ts';
import { onResize } from '../observe/resize.ts';

/** An element, or a ref to one. */
export type Avoided = Element | { readonly current: Element | null } | null | undefined;

/** The elements that a layer's markers keep clear of. */
export interface Obstacles {
  /** Takes a new list. Without one, takes note that the elements may have moved. */
  reset(avoided?: readonly Avoided[]): void;
  /** Their rects in the layer's units. Only the first call after a change reads the page. */
  placedIn(layer: HTMLElement): Placed[];
}

export function createObstacles(onResized: () => void): Obstacles {
  let list: readonly Avoided[] = [];
  let placed: Placed[] | undefined;
  const watched = new Map<Element, () => void>();

  function remeasure(): void {
    placed = undefined;
    onResized();
  }

  function watchOnly(elements: Element[]): void {
    for (const [element, stop] of watched) if (!elements.includes(element) && watched.delete(element)) stop();
    for (const element of elements) if (!watched.has(element)) watched.set(element, onResize(element, remeasure));
  }

  // A ref is read here and not in `reset`, since React attaches those of later siblings after the layer's commit.
  function measure(layer: HTMLElement): Placed[] {
    const elements = list.flatMap((each) => (each && 'current' in each ? each.current : each) ?? []);
    watchOnly(elements);
    return elements
      .map((element) => ({ x: 0, y: 0, box: boxBounds(relativeTo(anchoringBox(layer), screenBox(element))) }))
      .filter(({ box }) => box.width && box.height);
  }

  return {
    reset(avoided = list) {
      list = avoided;
      placed = undefined;
      if (!list.length) watchOnly([]);
    },
    placedIn: (layer) => (placed ??= measure(layer)),
  };
}
