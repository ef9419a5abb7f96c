import { sharedKey } from '../dom/node/shared.ts';
import type { Direction } from '../core/focus/rule.ts';
import { focusedIn } from './controls.ts';
import { readFocusMap, type FocusMap } from './focus-map.ts';
import { isControl } from './focusables.ts';
import { isTrap, takesPad, type Scope } from './scopes.ts';
import type { Origin } from './search.ts';
import { topTrap } from './traps.ts';

export interface ScopeHandlers {
  onBack?: (() => void) | undefined;
}

/** Moves along one axis, with no other change of focus in between. */
export interface Run {
  /** The element that they have led to. */
  at: HTMLElement;
  direction: Direction;
  /** How far their column or row lies from that element's middle, in px. */
  drift: number;
  /** The elements that were left in that direction, oldest first, each with the drift that it had. */
  trail: Pick<Run, 'at' | 'drift'>[];
  /** How many focusables the page had. If that changes the run ends, since its trail may pass one by. */
  count: number;
}

/** All that is known of focus in one document, while it has a scope. Copies of the library share it. */
export interface FocusSession {
  document: Document;
  /** The mounted scopes, oldest first. */
  scopes: Map<Scope, ScopeHandlers>;
  /** The traps that have been entered and not left, newest first. Some may have closed since. */
  traps: Scope[];
  /** The elements that have had focus, newest first. */
  history: HTMLElement[];
  /** Where the newest was when last seen, if that was in a scope. */
  last?: Origin | undefined;
  run?: Run | undefined;
  /** The last key, and how often it has gone down in a row on one element. */
  streak?: { key: string; count: number } | undefined;
  /** Set once a pad has been used. The browser does not count that as a reason to show the focus ring. */
  ring?: true;
  /** The key event that a pad is sending. */
  padEvent?: Event | undefined;
  /** Removes the listeners, once the last scope has gone. Having a `signal`, it also serves as their options. */
  ending: AbortController;
  /** Notes where focus is, for the time when it has gone from there. */
  noteFocus(): void;
  /** Polls from now on, for as long as a scope wants a pad and one is connected. */
  lookForPads?(): void;
}

const SESSION = /* @__PURE__ */ sharedKey('focus');

type Holder = Document & Record<symbol, FocusSession | undefined>;

export const sessionOf = (document: Document): FocusSession | undefined => (document as Holder)[SESSION];

export function setSession(document: Document, session: FocusSession | undefined): void {
  (document as Holder)[SESSION] = session;
}

export const mapOf = ({ document, scopes }: FocusSession): FocusMap => readFocusMap(document, scopes.keys());

/** The stop that last had focus among some focusables. */
export const rememberedAmong = (
  session: FocusSession,
  map: FocusMap,
  members: HTMLElement[],
): HTMLElement | undefined => session.history.find((element) => members.includes(element) && map.isStop(element));

/** The first control, or else the first text that scrolls. */
export const firstAmong = (map: FocusMap, members: HTMLElement[]): HTMLElement | undefined =>
  members.find((element) => isControl(element) && map.isStop(element)) ?? members.find(map.isStop);

/** Where focus goes when it comes to some focusables from no direction. */
export const entryAmong = (session: FocusSession, map: FocusMap, members: HTMLElement[]): HTMLElement | undefined =>
  rememberedAmong(session, map, members) ?? firstAmong(map, members);

/**
 * The scopes that input is meant for, innermost first: those around the focused element. With nothing focused, or only
 * something around them, they are the top trap's, or the newest trap's, or those that last had focus, or the first control's.
 */
export function activeScopes(session: FocusSession, map: FocusMap, byPad?: boolean): Scope[] {
  const focused = focusedIn(session.document);
  const around = focused ? map.scopesOf(focused) : [];
  const mounted = [...session.scopes.keys()];
  const chainOf = (scope: Scope): Scope[] => [scope, ...map.scopesOf(scope)];
  const top = topTrap(session, map);
  const chains =
    top && !around.includes(top)
      ? [chainOf(top)]
      : around.length
        ? [around]
        : [...mounted.filter(isTrap).reverse(), ...(session.last?.scopes ?? []), ...mounted]
            .filter((scope) => (!focused || focused.contains(scope)) && map.membersOf(scope).some(map.isStop))
            .map(chainOf);
  return chains.find((chain) => !byPad || chain.some(takesPad)) ?? [];
}
