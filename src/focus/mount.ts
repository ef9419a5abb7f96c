import { focusedIn } from './controls.ts';
import { watchPads } from './gamepad.ts';
import { onKeyDown } from './keys.ts';
import { focusOn } from './reveal.ts';
import { hasOption, type Scope } from './scopes.ts';
import { originAt } from './search.ts';
import {
  entryAmong,
  firstAmong,
  mapOf,
  sessionOf,
  setSession,
  type FocusSession,
  type ScopeHandlers,
} from './session.ts';
import { enterTraps, isBehindTrap, isOpen, noteTraps, topTrap } from './traps.ts';

function openSession(document: Document): FocusSession {
  const view = document.defaultView!;
  const session: FocusSession = {
    document,
    scopes: new Map(),
    traps: [],
    history: [],
    ending: new view.AbortController(),
    noteFocus() {
      const focused = focusedIn(document);
      if (!focused) return;
      session.history = [focused, ...session.history.filter((element) => element !== focused && element.isConnected)];
      session.streak = undefined;
      // A move notes its own place, with the map that it has read already.
      if (session.run?.at === focused) return;
      session.run = undefined;
      const map = mapOf(session);
      session.last = originAt(map, focused);
      noteTraps(session, map);
    },
  };
  view.addEventListener('keydown', (event) => onKeyDown(session, event), session.ending);
  session.lookForPads = watchPads(session, view);
  session.noteFocus();
  setSession(document, session);
  return session;
}

/**
 * If focus is lost, gives it back to the last element that can take it, or else to a scope that asks for it. It stays in
 * the top trap. An element that has just been hidden keeps focus until the next frame.
 */
function restoreFocus(session: FocusSession): void {
  const map = mapOf(session);
  const focused = focusedIn(session.document);
  if (focused && map.isExposed(focused)) return;
  const top = topTrap(session, map);
  const last = session.history.find((at) => map.isAvailable(at) && (!top || map.scopesOf(at).includes(top)));
  const scopes = top ? [top] : [...session.scopes.keys()].filter((scope) => hasOption(scope, 'autoFocus')).reverse();
  focusOn(last ?? firstAmong(map, scopes.flatMap(map.membersOf)), session.ring);
}

/** Counts a scope in, and returns the way to count it out. */
export function mountScope(scope: Scope, handlers: ScopeHandlers): () => void {
  const document = scope.ownerDocument;
  const session = sessionOf(document) ?? openSession(document);
  session.scopes.set(scope, handlers);
  // On each root, because a move within a shadow root is not heard outside it.
  for (const root of [document, scope.getRootNode()]) {
    root.addEventListener('focusin', session.noteFocus, { capture: true, signal: session.ending.signal });
  }

  return () => {
    const [held] = session.history;
    const wasThere = held?.isConnected;
    const wasEntered = session.traps.includes(scope);
    session.scopes.delete(scope);
    // After the commit, which may also have made the opener usable again, or mounted the next scope.
    queueMicrotask(() => {
      if (wasEntered || (wasThere && !held.isConnected)) restoreFocus(session);
      if (session.scopes.size || session.ending.signal.aborted) return;
      session.ending.abort();
      setSession(document, undefined);
    });
  };
}

/** Gives focus to a scope, unless something in it has taken focus already, or it is behind a trap. */
export function focusScope(scope: Scope): void {
  const session = sessionOf(scope.ownerDocument);
  if (!session) return;
  const map = mapOf(session);
  const members = map.membersOf(scope);
  const focused = focusedIn(session.document);
  if (members.includes(focused!) || isBehindTrap(session, map, scope)) return;
  const entry = entryAmong(session, map, members);
  if (entry) return focusOn(entry, session.ring);
  if (!isOpen(map, scope)) return;
  // A trap with no control to focus still takes the keys from what is behind it.
  enterTraps(session, map, [scope, ...map.scopesOf(scope)]);
  focused?.blur();
}

/** For a scope that becomes a trap while focus is in it. */
export function noteTrap(scope: Scope): void {
  const session = sessionOf(scope.ownerDocument);
  if (session) noteTraps(session, mapOf(session));
}

/** An `empty` trap is open, with no control that could take focus. */
export type TrapState = 'shut' | 'empty' | 'ready';

/** For a trap that stays mounted: showing it is as mounting it, and hiding it as unmounting it. Returns how it is now. */
export function followTrap(scope: Scope, before: TrapState | undefined): TrapState | undefined {
  const session = sessionOf(scope.ownerDocument);
  if (!session) return;
  const map = mapOf(session);
  const now = !isOpen(map, scope) ? 'shut' : map.membersOf(scope).some(map.isStop) ? 'ready' : 'empty';
  if (!before || now === before) return now;
  if (now === 'shut') {
    if (session.traps.includes(scope)) restoreFocus(session);
  } else if (before === 'shut' ? hasOption(scope, 'autoFocus') : now === 'ready' && topTrap(session, map) === scope) {
    focusScope(scope);
  }
  return now;
}
