import { findLast } from '../core/find-last.ts';
import { checkDirection } from '../core/focus/check-direction.ts';
import { isVertical, laneOf, type Direction } from '../core/focus/rule.ts';
import { focusedIn } from './controls.ts';
import { stopAt, type FocusMap } from './focus-map.ts';
import { focusOn } from './reveal.ts';
import type { Scope } from './scopes.ts';
import { A_LITTLE, clipBy, READING_STEP, readToward, scrollOn } from './scrollers.ts';
import { originAt, search, type Origin } from './search.ts';
import { activeScopes, entryAmong, mapOf, rememberedAmong, sessionOf, type FocusSession } from './session.ts';
import { noteTraps } from './traps.ts';

/** What a move did: the element that it focused, or else whether it scrolled. */
export type Outcome = HTMLElement | boolean | undefined;

/** Finds the next element from an origin, and keeps the run up to date. */
function travel(session: FocusSession, map: FocusMap, origin: Origin, direction: Direction): Outcome {
  const { element } = origin;
  const count = map.focusables.length;
  const before = session.run;
  const goesOn =
    before?.count === count && before.at === element && isVertical(before.direction) === isVertical(direction);
  const run = (session.run = goesOn ? before : { at: element, direction, drift: 0, trail: [], count });
  const isReturn = run.direction !== direction;
  const back = isReturn ? run.trail.at(-1) : undefined;
  const lane = laneOf(origin, direction) + run.drift;

  let hasScrolled = false;
  let ruled: HTMLElement | undefined;
  const at = search(map, origin, direction, {
    lane,
    back: back?.at,
    enter(found) {
      ruled = found;
      const entered = findLast(map.scopesOf(found), (scope) => !origin.scopes.includes(scope));
      return (entered && rememberedAmong(session, map, map.membersOf(entered))) ?? found;
    },
    approach: (scrollers, to) => (hasScrolled = readToward(scrollers, origin, to, direction)),
    scroll(scroller) {
      // What is left beyond the last control, if it is only a little, does not hold a move up.
      // It does once that control has scrolled away, since then something is being read.
      const { width, height } = clipBy(origin, scroller);
      const least = scroller === element || !(width * height) ? 0 : A_LITTLE;
      return (hasScrolled = scrollOn(scroller, direction, READING_STEP) > least);
    },
  });
  if (!at) return hasScrolled;

  if (at === back?.at) {
    Object.assign(run, run.trail.pop());
  } else {
    run.trail = [...(isReturn ? [] : run.trail), { at: element, drift: run.drift }];
    run.direction = direction;
    run.at = at;
    // A jump, to a remembered control or by an override, starts a column or row of its own.
    run.drift = at === ruled ? lane - laneOf(stopAt(at), direction) : 0;
  }
  return at;
}

/** The stop that has slid into the place of one that has gone. It lies in no direction from there. */
const heirOf = (map: FocusMap, gone: Origin, scope: Scope): HTMLElement | undefined =>
  findLast(
    map.boxesOf(scope),
    (box) =>
      Math.abs(box.x - gone.x) < gone.width / 4 &&
      Math.abs(box.y - gone.y) < gone.height / 4 &&
      map.isStop(box.element),
  )?.element;

function choose(session: FocusSession, map: FocusMap, scopes: Scope[], direction: Direction): Outcome {
  const { last } = session;
  const focused = focusedIn(session.document);
  if (focused && map.scopesOf(focused).includes(scopes[0]!)) {
    // A panel or a scroller that has focus hands it to a control of its own.
    const inside = map.isStop(focused) ? [] : map.membersOf(focused);
    return entryAmong(session, map, inside) ?? travel(session, map, originAt(map, focused), direction);
  }

  // An element that has gone leaves its place to start from. With nothing that way, any focus is better than none.
  const hasGone = last?.scopes.includes(scopes[0]!) && !map.isAvailable(last.element);
  return (
    (hasGone && (heirOf(map, last!, scopes[0]!) ?? travel(session, map, { ...last!, scopes }, direction))) ||
    entryAmong(session, map, map.membersOf(scopes[0]!))
  );
}

/** Moves focus within the scopes that `activeScopes` gave. */
export function move(session: FocusSession, map: FocusMap, scopes: Scope[], direction: Direction): Outcome {
  const outcome = choose(session, map, scopes, direction);
  if (typeof outcome === 'object') {
    focusOn(outcome, true);
    // Unless a handler has sent focus elsewhere.
    if (session.history[0] === outcome) session.last = originAt(map, outcome);
    noteTraps(session, map);
  }
  return outcome;
}

/** Does what an arrow key does in a `RectFocusScope`. Returns the element that it focused, or `null`. */
export function moveFocus(direction: Direction): HTMLElement | null {
  if (process.env.NODE_ENV !== 'production') checkDirection(direction);
  const session = sessionOf(document);
  if (!session) return null;
  const map = mapOf(session);
  const scopes = activeScopes(session, map);
  const outcome = scopes.length && move(session, map, scopes, direction);
  return typeof outcome === 'object' ? outcome : null;
}
