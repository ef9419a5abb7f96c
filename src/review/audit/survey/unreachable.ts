import { DIRECTIONS, type Direction } from '../../../core/focus/rule.ts';
import { readFocusMap } from '../../../focus/focus-map.ts';
import { isTrap, SCOPE_START, type Scope } from '../../../focus/scopes.ts';
import { originAt, search } from '../../../focus/search.ts';

/** The scope that arrows cannot leave from inside these: the innermost trap, or else the outermost. */
const boundaryOf = (scopes: Scope[]): Scope | undefined => scopes.find(isTrap) ?? scopes.at(-1);

type Step = [from: HTMLElement, direction: Direction];

/** The arrows that last led from each control to one that had not been reached. It saves time, and changes no answer. */
const fruitful = new WeakMap<Element, Direction[]>();

/** What arrows reach from the first of some stops. Each press is dear, so it tries the likely ones first, and stops at all. */
function walk(stops: HTMLElement[], neighbourOf: (...step: Step) => HTMLElement | undefined): Set<HTMLElement> {
  const [reached, left] = [new Set<HTMLElement>(), new Set(stops)];
  const [likely, others]: [Step[], Step[]] = [[], []];
  function arrive(element: HTMLElement): void {
    reached.add(element);
    left.delete(element);
    for (const direction of DIRECTIONS)
      (fruitful.get(element)?.includes(direction) ? likely : others).push([element, direction]);
    fruitful.set(element, []);
  }
  arrive(stops[0]!);
  for (let step; left.size > 0 && (step = likely.pop() ?? others.pop());) {
    const next = neighbourOf(...step);
    if (!next || reached.has(next)) continue;
    fruitful.get(step[0])!.push(step[1]);
    arrive(next);
  }
  return reached;
}

/**
 * The controls in focus scopes under `root` that arrows cannot reach from the first, as the page is laid out now.
 * An outermost scope and a trap each have their own first. It reads only the DOM, and moves no focus.
 */
export function findUnreached(root: Element): { element: Element; start: Element }[] {
  if (!(root.getRootNode() as ParentNode).querySelector(`[${SCOPE_START}]`)) return [];
  const map = readFocusMap(root.ownerDocument, [root]);
  const boundaryAt = (element: Element): Element | undefined => boundaryOf(map.scopesOf(element));
  const stops = map.focusables.filter((element) => boundaryAt(element) && map.isStop(element));

  function neighbourOf(element: HTMLElement, direction: Direction): HTMLElement | undefined {
    const origin = originAt(map, element);
    // An override may lead out of every scope, where arrows do nothing.
    return origin.scopes.length ? search(map, origin, direction) : undefined;
  }

  const reached = new Map<Element | undefined, { start: Element; stops: Set<HTMLElement> }>();
  return stops.flatMap((element) => {
    if (!root.contains(element)) return [];
    const boundary = boundaryAt(element);
    if (!reached.has(boundary)) {
      const own = stops.filter((stop) => boundaryAt(stop) === boundary);
      reached.set(boundary, { start: own[0]!, stops: walk(own, neighbourOf) });
    }
    const known = reached.get(boundary)!;
    return known.stops.has(element) ? [] : { element, start: known.start };
  });
}

export const unreachableControls = (root: Element): Element[] => findUnreached(root).map(({ element }) => element);
