import { reachedFrom } from '../../../core/focus/detours.ts';
import { DIRECTIONS } from '../../../core/focus/rule.ts';
import { readFocusMap } from '../../../focus/focus-map.ts';
import { isTrap, SCOPE_START, type Scope } from '../../../focus/scopes.ts';
import { originAt, search } from '../../../focus/search.ts';

/** The scope that arrows cannot leave from inside these: the innermost trap, or else the outermost. */
const boundaryOf = (scopes: Scope[]): Scope | undefined => scopes.find(isTrap) ?? scopes.at(-1);

/**
 * The controls in focus scopes under `root` that arrows cannot reach from the first, as the page is laid out now.
 * An outermost scope and a trap each have their own first. It reads only the DOM, and moves no focus.
 */
export function unreachableControls(root: Element): Element[] {
  if (!(root.getRootNode() as ParentNode).querySelector(`[${SCOPE_START}]`)) return [];
  const map = readFocusMap(root.ownerDocument, [root]);
  const boundaryAt = (element: Element): Element | undefined => boundaryOf(map.scopesOf(element));
  const stops = map.focusables.filter((element) => boundaryAt(element) && map.isStop(element));

  function neighboursOf(element: HTMLElement): (HTMLElement | undefined)[] {
    const origin = originAt(map, element);
    // An override may lead out of every scope, where arrows do nothing.
    return origin.scopes.length ? DIRECTIONS.map((direction) => search(map, origin, direction)) : [];
  }

  const reached = new Map<Element | undefined, Set<HTMLElement>>();
  return stops.filter((element) => {
    if (!root.contains(element)) return false;
    const boundary = boundaryAt(element);
    if (!reached.has(boundary)) {
      const first = stops.find((stop) => boundaryAt(stop) === boundary)!;
      reached.set(boundary, reachedFrom(first, neighboursOf));
    }
    return !reached.get(boundary)!.has(element);
  });
}
