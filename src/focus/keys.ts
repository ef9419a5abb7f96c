import { DIRECTIONS, type Direction } from '../core/focus/rule.ts';
import { focusedIn } from './controls.ts';
import { areOneChoice, stepRange, usesArrow } from './fields.ts';
import type { FocusMap } from './focus-map.ts';
import { move } from './move.ts';
import { isTrap, type Scope } from './scopes.ts';
import { activeScopes, mapOf, type FocusSession } from './session.ts';
import { trapTab } from './tab.ts';

const BACK_KEYS = /^(Escape|(Go|Browser|XF86)?Back)$/;
/** The Back keys of Fire TV's, LG's and Samsung's remotes may have only a code. */
const BACK_CODES = [4, 461, 10009];

/** What the browser closes for Escape. */
const DISMISSIBLE = ':is(dialog:modal,:popover-open):not([popover=manual])';

export const keyFor = (direction: Direction): string => `Arrow${direction[0]!.toUpperCase()}${direction.slice(1)}`;

const isBack = ({ key, keyCode }: KeyboardEvent): boolean => BACK_KEYS.test(key) || BACK_CODES.includes(keyCode);

function goBack(session: FocusSession, map: FocusMap, scopes: Scope[], event: KeyboardEvent): void {
  const scope = scopes.find((each) => session.scopes.get(each)?.onBack);
  if (!scope) return;
  // What is open over the scope closes first, even if focus is still on its opener. No other Back key can close it.
  const isOver = (overlay: HTMLElement): boolean => map.isAvailable(overlay) && !overlay.contains(scope);
  if (event.isTrusted && event.key === 'Escape' && map.all(DISMISSIBLE).some(isOver)) return;
  event.preventDefault();
  if (!event.repeat) session.scopes.get(scope)!.onBack!();
}

function onArrow(session: FocusSession, map: FocusMap, scopes: Scope[], direction: Direction, event: KeyboardEvent) {
  const focused = focusedIn(session.document);
  const byPad = event === session.padEvent;
  if (focused && (byPad ? stepRange(focused, direction) : usesArrow(focused, direction, session.streak!.count))) return;
  // An arrow that is held to the end of a slider stays there.
  if (event.repeat && focused?.matches('[type=range]') && session.streak!.count > 1) return event.preventDefault();

  const outcome = move(session, map, scopes, direction);
  // With nowhere to go the page may scroll, but a field must not change.
  if (outcome || focused?.matches('input,select') || scopes.some(isTrap)) {
    event.preventDefault();
  }
  if (!byPad && focused && typeof outcome === 'object' && areOneChoice(focused, outcome)) outcome.click();
}

/** Hears a key after every handler of the page's, so that any of them may keep it. */
export function onKeyDown(session: FocusSession, event: KeyboardEvent): void {
  const { key } = event;
  session.streak = { key, count: session.streak?.key === key ? session.streak.count + 1 : 1 };
  const direction = event.shiftKey ? undefined : DIRECTIONS.find((each) => keyFor(each) === key);
  // WebKitGTK gives Shift+Tab no `key`.
  const isTab = key === 'Tab' || event.code === 'Tab';
  const isTaken = event.defaultPrevented || event.isComposing || event.altKey || event.ctrlKey || event.metaKey;
  if (isTaken || !(direction || isTab || isBack(event))) return;

  const map = mapOf(session);
  const scopes = activeScopes(session, map, event === session.padEvent);
  const trap = scopes.find(isTrap);
  if (!scopes.length) return;
  if (direction) onArrow(session, map, scopes, direction, event);
  else if (!isTab) goBack(session, map, scopes, event);
  else if (trap) trapTab(map, trap, focusedIn(session.document), event);
}
