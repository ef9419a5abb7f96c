import { boxContains } from '../../../core/box.ts';
import { distance, subtract, ZERO, type Vec2 } from '../../../core/geometry.ts';
import { screenBox } from '../../measure/boxes.ts';
import { borrowerOf } from '../../measure/standing.ts';
import { isUsable } from '../../measure/usable.ts';
import { pathOf } from '../../node/ancestry.ts';
import { originOf } from '../../node/events.ts';
import { recordOf } from '../../node/record.ts';
import { targetOf } from '../../node/roles.ts';
import { clickByScript, clientPoint, swallow } from '../dispatch.ts';
import { isReal } from '../hit/arbiter.ts';
import { focusFor } from '../hit/resend.ts';
import type { Press, Session, Track } from '../session.ts';
import { DRAG_SLOP } from './drag-owner.ts';
import { emit } from './emit.ts';
import { pressWith } from './on-press.ts';

/*
 * Whether a pointer's release clicks is decided here, and nowhere else. Other files only add to its history. After the
 * verdict comes a pointer's life in order: it lands, it moves, it is released, and a click arrives or is made.
 */

/**
 * - `suppressed`: if the browser clicks, that must not land.
 * - `no-press`: the browser's click may land, but there is no `onPress`.
 * - `native-only`: the browser's click presses, if it sends one.
 * - `by-script`: the browser will send none, so script clicks at once.
 * - `native`: the browser's click presses. Script stands in where the browser cannot send one.
 */
type Verdict = 'suppressed' | 'no-press' | 'native-only' | 'by-script' | 'native';

function verdictOn({ history, isGuarded, tap }: Press): Verdict {
  const isUsedUp = history.has('clicked') || history.has('long-press') || history.has('drag');
  if (isUsedUp || history.has('given-up') || tap?.state === 'handed-over') return 'suppressed';
  // With no gestures, a node is left to do what plain HTML would.
  if (history.has('interrupted')) return isGuarded ? 'suppressed' : 'no-press';
  if (history.has('pan')) return 'no-press';
  if (history.has('stopped-scroll')) return 'native-only';
  return history.has('second-finger') ? 'by-script' : 'native';
}

export const mayPress = (track: Press): boolean => !['suppressed', 'no-press'].includes(verdictOn(track));

// It lands.

/** A finger that lands within this many ms of a scroll may be stopping a fling. */
const FLING_MS = 100;

export function noteLanding({ session, history, target }: Track, down: PointerEvent): void {
  const { arbitration, lastScroll } = session;
  if (down.pointerType !== 'touch' || !isReal(arbitration, down)) return void history.add('no-tap');
  if (!down.isPrimary) history.add('second-finger');
  const stopsScroll = lastScroll && down.timeStamp - lastScroll.at < FLING_MS && lastScroll.of.contains(target);
  if (stopsScroll) history.add('stopped-scroll');
}

// It moves.

/** Past either of these, a browser may take a touch for a hold or a slide, and send no click. */
const TAP_MS = 300;
const TAP_PX = 6;

export function centreOf(element: Element): Vec2 {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** How far a pointer's target has moved on the screen, other than by a pan of ours. */
export const shiftOf = ({ centre, pan, target }: Track): Vec2 =>
  centre && !pan && target.isConnected ? subtract(centreOf(target), centre) : ZERO;

export function noteMovement(track: Track): void {
  const { at, start, history, nativeEvent } = track;
  const travel = distance(at, start);
  if (travel > TAP_PX || nativeEvent.timeStamp - track.startedAt > TAP_MS) history.add('no-tap');
  // A map that is being dragged takes the target along. So does a scroll, for which iOS sends no pointercancel
  // (https://webkit.org/b/240917), and whose event does not leave a shadow root.
  if (travel > DRAG_SLOP && distance(shiftOf(track), subtract(at, start)) < travel / 2) history.add('interrupted');
}

// It is released.

/** How far outside its touch rect a press may be released, in screen px. */
export const RELEASE_SLOP = 20;
/** A click later than this after a release, in ms, is someone else's. */
const CLICK_WINDOW = 600;

/** Whether a node around an element lends it a margin. */
const borrows = (element: HTMLElement): boolean =>
  pathOf(element)
    .map(recordOf)
    .some((node) => node?.role === 'control' && borrowerOf(node) === element);

/** Whether script must click, if the browser does not. */
function isEarned(track: Track): boolean {
  const { control, tap, at, start, target } = track;
  const verdict = verdictOn(track);
  if (verdict === 'by-script') return !!control || (distance(at, start) <= RELEASE_SLOP && borrows(target));
  return verdict === 'native' && !!control && !!(control.props.onPress || tap);
}

/** Settles a released pointer's click. `endGestures` calls its last handlers, which may still change the verdict. */
export function noteRelease(track: Track, endGestures: (isCancelled: boolean) => void): void {
  const { session, history } = track;
  if (track.press === 'away' || (track.isGuarded && !isUsable(track.target))) history.add('interrupted');
  // A long press and a node's own pan use the click up, and still end well.
  const isCancelled = !mayPress(track) && track.press !== 'lifted' && !track.pan;

  // The release keeps the session open, should a handler unmount the last node.
  forgetRelease(session);
  const expire = (): void => {
    forgetRelease(session);
    session.closeIfIdle();
  };
  const release = (session.release = { track, isOwed: false as boolean, timers: [setTimeout(expire, CLICK_WINDOW)] });
  endGestures(isCancelled);

  if (!isEarned(track) || session.release !== release) return;
  release.isOwed = true;
  if (verdictOn(track) === 'by-script') return payClick(session);
  // A mouse clicks in the same task. A finger's click is a message of its own, and does not come after a slide.
  const wait = track.pointerType === 'mouse' ? 0 : distance(track.at, track.start) < 10 ? 250 : 50;
  release.timers.push(setTimeout(payClick, wait, session));
}

// The browser's click arrives.

/** A pointer that was taken from a losing margin is captured for the winner, and so clicks wherever it is released. */
export function stopStrayClick({ arbitration }: Session, click: MouseEvent): boolean {
  const { redirectedAt } = arbitration;
  if (!click.isTrusted) return false;
  arbitration.redirectedAt = undefined;
  const point = clientPoint(click);
  const hasMoved = !!redirectedAt && click.detail > 0 && distance(point, redirectedAt) > RELEASE_SLOP;
  const hasStrayed = hasMoved && !boxContains(screenBox(originOf(click)), point);
  if (hasStrayed) swallow(click);
  return hasStrayed;
}

/** True for an event of this pointer's that would land on what its gesture uncovered, or after the gesture used it up. */
const isGhost = (track: Track, event: Event): boolean =>
  verdictOn(track) === 'suppressed' || (!!track.isGuarded && targetOf(originOf(event)) !== track.target);

/** A finger's mousedown and mouseup come after it lifts, and would move focus. Windows opens the menu then. */
export function onLateMouseEvent({ release }: Session, event: Event): void {
  const track = release?.track;
  if (track?.pointerType !== 'touch') return;
  if (event.type === 'contextmenu' ? track.isGuarded : isGhost(track, event)) swallow(event);
}

/** Lets a click land or stops it, and has it press if it may. One with no track is a key's or a script's. */
export function onClick(session: Session, click: PointerEvent): void {
  const { release, cause } = session;
  session.cause = undefined;
  const target = targetOf(originOf(click));
  const node = recordOf(target);
  const isPayment = release?.isOwed && release.track.target === target;
  const track = isPayment || click.detail ? release?.track : undefined;

  if (track && isGhost(track, click)) {
    swallow(click);
    // The browser did mean to click, but the control is no longer there.
    track.history.add('no-tap');
    return forgetRelease(session);
  }
  if (track) release!.isOwed = false;
  if (track && click.detail) forgetRelease(session);
  if (node?.props.disabled) return swallow(click);
  if (node?.props.onPress && (!track || (mayPress(track) && track.control === node))) {
    pressWith(session, click, node, track, cause);
  }
}

// Or none does: for a second finger, a long hold, or a release just outside.

/** Gives the last release its click, if it is still owed one. */
function payClick({ release }: Session): void {
  if (!release?.isOwed) return;
  const { track } = release;
  // The browser clicks for every plain tap, unless it has a reason not to. A map's reason is none for a tap control.
  const isPlainTap = !track.history.has('no-tap') && verdictOn(track) === 'native' && track.origin.isConnected;
  if (isPlainTap && !track.tap) return;
  if (track.control && !track.control.root) {
    emit(track.control, 'onPress', track);
  } else if (isUsable(track.target)) {
    focusFor(track.target);
    clickByScript(track.target);
  }
  release.isOwed = false;
  // The browser's own click may yet come, and would be a second one.
  track.history.add('clicked');
}

/** Settles the last release, and forgets it. */
export function forgetRelease(session: Session): void {
  payClick(session);
  session.release?.timers.forEach(clearTimeout);
  session.release = undefined;
}
