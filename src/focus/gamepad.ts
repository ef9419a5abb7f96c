import { DIRECTIONS } from '../core/focus/rule.ts';
import { tellOfPad } from '../dom/input/pad.ts';
import { sessionOf as inputSessionOf } from '../dom/input/session.ts';
import { BUTTON, LINK } from '../dom/node/interactive.ts';
import { PRESSED } from '../dom/node/parts.ts';
import { recordOf } from '../dom/node/record.ts';
import { focusedIn } from './controls.ts';
import { keyFor } from './keys.ts';
import { focusOn } from './reveal.ts';
import { takesPad } from './scopes.ts';
import { connectedPads, createPadReader, type PadInput } from './read-pads.ts';
import { activeScopes, entryAmong, mapOf, type FocusSession } from './session.ts';

const FIRST_REPEAT_MS = 500;
const REPEAT_MS = 100;

/**
 * Whether A is Enter before it is a click. A menu's trigger may hear only the key. But a checkbox refuses it, and any
 * other element that a browser would not click for Enter may act on both.
 */
const takesEnter = (element: HTMLElement): boolean =>
  element.matches('[aria-haspopup]') ||
  (element.matches(`:is(${BUTTON},${LINK}):not([role=checkbox],[role=radio])`) && !recordOf(element)?.props.onPress);

/**
 * Sends the pad's input as key events, so that whatever handles the keys handles the pad. A acts as it comes up.
 * Returns the session's `lookForPads`.
 */
export function watchPads(session: FocusSession, view: Window & typeof globalThis): () => void {
  const { document } = session;
  /** What is held, each with the time of its next repeat. */
  const held = new Map<PadInput, number>();
  /** The keys that have gone down and not yet up. */
  const sent = new Set<PadInput>();
  const heldOn = createPadReader();
  let pressed: HTMLElement | undefined;
  let padCount = 0;
  let frame = 0;

  /** False if a handler has kept the key. */
  function sendKey(type: string, input: PadInput, repeat?: boolean): boolean {
    const key = input === 'a' ? 'Enter' : input === 'b' ? 'Escape' : keyFor(input);
    const init = { key, code: key, repeat, bubbles: true, cancelable: true, composed: true };
    session.padEvent = new view.KeyboardEvent(type, init);
    return (focusedIn(document) ?? document.body).dispatchEvent(session.padEvent);
  }

  function activate(target: HTMLElement): void {
    // An SVG element has no `click`.
    if (!takesEnter(target)) return target.click?.();
    const clicks = sendKey('keydown', 'a');
    // The press is the pad's, and not a keyboard's.
    const input = inputSessionOf(target);
    if (input) input.cause = undefined;
    if (clicks) target.click?.();
    sendKey('keyup', 'a');
  }

  function startPress(target: HTMLElement): void {
    (pressed = target).setAttribute(PRESSED, '');
    tellOfPad(target, 'down');
  }

  function endPress(): void {
    if (!pressed) return;
    pressed.removeAttribute(PRESSED);
    tellOfPad(document, 'over');
    pressed = undefined;
  }

  function onDown(input: PadInput, repeat: boolean): void {
    const map = mapOf(session);
    const [scope] = activeScopes(session, map, true);
    if (!scope) return;
    session.ring = true;
    if (input !== 'a') {
      sent.add(input);
      return void sendKey('keydown', input, repeat);
    }
    const focused = focusedIn(document);
    if (!focused || !map.scopesOf(focused).includes(scope))
      focusOn(entryAmong(session, map, map.membersOf(scope)), true);
    else if (map.isAvailable(focused)) startPress(focused);
  }

  function onUp(input: PadInput): void {
    held.delete(input);
    if (input !== 'a') return void (sent.delete(input) && sendKey('keyup', input));
    pressed?.removeAttribute(PRESSED);
    if (pressed && tellOfPad(pressed, 'up')) activate(pressed);
    endPress();
  }

  /** Ends what is under way, and ignores what is held until it has been let go. */
  function interrupt(): void {
    endPress();
    for (const input of held.keys()) onUp(input);
    for (const input of heldOn(countPads())) held.set(input, Infinity);
  }

  /** The pads to follow. A press that an unplugged pad was making comes to nothing. */
  function countPads(): Gamepad[] {
    const pads = [...session.scopes.keys()].some(takesPad) ? connectedPads(view) : [];
    if (pads.length < padCount || pressed !== focusedIn(document)) endPress();
    padCount = pads.length;
    return pads;
  }

  function poll(now: number): void {
    const pads = countPads();
    frame = pads.length && view.requestAnimationFrame(poll);
    if (document.hidden) return interrupt();
    const inputs = heldOn(pads);
    for (const input of held.keys()) if (!inputs.includes(input)) onUp(input);
    for (const input of inputs) {
      const due = held.get(input);
      if (due === undefined) {
        // As on a keyboard, only the newest repeats.
        for (const other of held.keys()) held.set(other, Infinity);
        held.set(input, input === 'a' || input === 'b' ? Infinity : now + FIRST_REPEAT_MS);
        onDown(input, false);
      } else if (now >= due) {
        // The beat is kept, but the repeats that a slow frame has missed are not made up.
        held.set(input, now + REPEAT_MS - ((now - due) % REPEAT_MS));
        onDown(input, true);
      }
    }
  }

  function look(): void {
    if (frame || !countPads().length) return;
    frame = view.requestAnimationFrame(poll);
    // A pad wakes at its first input, and a scope may open under a held A. Only an arrow is safe to act on.
    interrupt();
    for (const direction of DIRECTIONS) held.delete(direction);
  }

  view.addEventListener('gamepadconnected', look, session.ending);
  document.addEventListener('visibilitychange', interrupt, session.ending);
  return look;
}
