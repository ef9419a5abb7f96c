import { styleOf } from '../dom/measure/boxes.ts';
import { pathOf } from '../dom/node/ancestry.ts';
import { focusedIn } from './controls.ts';
import type { FocusMap } from './focus-map.ts';
import { contentOf, hasOption, isTrap, type Scope } from './scopes.ts';
import type { FocusSession } from './session.ts';

/* A trap holds from when it is entered until it closes, even while it has no control that could keep focus. */

/** Whether a trap shows anything. One with nothing in it may be a dialog that waits for content, or one that is shut. */
export function isOpen(map: FocusMap, trap: Scope): boolean {
  if (!trap.isConnected || !isTrap(trap)) return false;
  const content = [...contentOf(trap), ...map.membersOf(trap)].filter((element) => !element.matches('template'));
  if (content.length) return content.some(map.isExposed);
  const box = pathOf(trap).find((at) => at !== trap && styleOf(at).display !== 'contents')!;
  return hasOption(trap, 'autoFocus') && map.isExposed(box);
}

/** The trap that input is meant for, if any: the open one that was entered last. */
export const topTrap = (session: FocusSession, map: FocusMap): Scope | undefined =>
  session.traps.find((trap) => isOpen(map, trap));

/** Puts the innermost trap of some scopes on top. If they have none, every trap has been left. */
export function enterTraps(session: FocusSession, map: FocusMap, scopes: Scope[]): void {
  const [top, ...around] = scopes.filter(isTrap);
  const others = session.traps.filter((trap) => trap !== top && trap.isConnected && !map.scopesOf(trap).includes(top!));
  session.traps = top ? [top, ...around.filter((trap) => !others.includes(trap)), ...others] : [];
}

/** Follows focus into a trap, or out of it where a pointer or the app's own script has taken it. */
export function noteTraps(session: FocusSession, map: FocusMap): void {
  const focused = focusedIn(session.document);
  // A click on a dialog's text focuses whatever is around the dialog.
  if (focused && !session.traps.some((trap) => focused.contains(trap) && isOpen(map, trap))) {
    enterTraps(session, map, map.scopesOf(focused));
  }
}

/** Whether a scope must wait for the top trap to close. A trap that opens goes over it, unless that is its own child. */
export function isBehindTrap(session: FocusSession, map: FocusMap, scope: Scope): boolean {
  const top = topTrap(session, map);
  if (!top) return false;
  if (map.scopesOf(top).includes(scope)) return true;
  if (isTrap(scope)) return false;
  const own = map.scopesOf(scope).find(isTrap);
  return !own || (own !== top && session.traps.includes(own));
}
