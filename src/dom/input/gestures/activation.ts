import { distance } from '../../../core/geometry.ts';
import { pathOf } from '../../node/ancestry.ts';
import { recordOf } from '../../node/record.ts';
import { borrowerOf, targetOf } from '../../node/roles.ts';
import { isUsable } from '../../node/usable.ts';
import { afterDispatch, clickByScript, clientPoint, originOf, swallow } from '../dispatch.ts';
import { focusFor } from '../hit/resend.ts';
import { sessionOf, type Session } from '../session.ts';
import { emit, type Source } from './emit.ts';
import { causeOf } from './keyboard.ts';
import { limitClick, mayPress, RELEASE_SLOP, type Track } from './track.ts';

/*
 * `onPress` rides on a click, so it comes once, after the user's `onClick`, and nothing that it uncovers can be clicked.
 * Where the browser sends none (a second finger, a long hold, a release just outside), the control is clicked by script.
 */

export interface Release {
  track: Track;
  /** `owed`: it has earned a click, and has not had it. `open`: a click that comes now is still this pointer's. */
  state: 'owed' | 'open';
  timers: ReturnType<typeof setTimeout>[];
}

/** A click later than this after a release, in ms, is someone else's. */
const CLICK_WINDOW = 600;

/** Gives the last release its click, if it is still owed one. */
function payClick(session: Session): void {
  const { release } = session;
  if (release?.state !== 'owed') return;
  const { track } = release;
  // The browser clicks for every plain tap, unless it has a reason not to.
  const wasWithheld = track.motion === 'tap' && track.click === 'native' && track.origin.isConnected && !track.tap;
  if (wasWithheld) return;
  if (track.control && !track.control.root) {
    emit(track.control, 'onPress', track);
  } else if (isUsable(track.target)) {
    focusFor(track.target);
    clickByScript(track.target);
  }
  // The browser's own click may yet come, and would be a second one.
  release.state = 'open';
  limitClick(track, 'suppressed');
}

/** Settles the last release, and forgets it. */
export function forgetRelease(session: Session): void {
  payClick(session);
  session.release?.timers.forEach(clearTimeout);
  session.release = undefined;
}

/** Takes the next click for that of a pointer that is being released. */
export function expectClick(track: Track): void {
  const { session } = track;
  forgetRelease(session);
  const expire = (): void => {
    forgetRelease(session);
    session.closeIfIdle();
  };
  session.release = { track, state: 'open', timers: [setTimeout(expire, CLICK_WINDOW)] };
}

/** Whether a node around an element lends it a margin. */
const borrows = (element: HTMLElement): boolean =>
  pathOf(element)
    .map(recordOf)
    .some((node) => node?.role === 'control' && borrowerOf(node) === element);

/** Sees to it that a released pointer gets the click that it has earned. */
export function claimClick(track: Track): void {
  const { session, control, click } = track;
  const { release } = session;
  const travel = distance(track.at, track.start);
  const isEarned =
    click === 'by-script'
      ? control || (travel <= RELEASE_SLOP && borrows(track.target))
      : click === 'native' && control && (control.props.onPress || track.tap);
  if (!isEarned || release?.track !== track) return;
  release.state = 'owed';
  if (click === 'by-script') return payClick(session);
  // A mouse clicks in the same task. A finger's click is a message of its own, and does not come after a slide.
  const wait = track.pointerType === 'mouse' ? 0 : travel < 10 ? 250 : 50;
  release.timers.push(setTimeout(payClick, wait, session));
}

/** True for an event of this pointer's that would land on what its gesture uncovered, or after the gesture used it up. */
const isGhost = (track: Track, event: Event): boolean =>
  track.click === 'suppressed' || (!!track.isGuarded && targetOf(originOf(event)) !== track.target);

/** A finger's mousedown and mouseup come after it lifts, and would move focus. Windows opens the menu then. */
export function onLateMouseEvent({ release }: Session, event: Event): void {
  const track = release?.track;
  if (track?.pointerType !== 'touch') return;
  if (event.type === 'contextmenu' ? track.isGuarded : isGhost(track, event)) swallow(event);
}

/** Where a click came from, if not from a pointer that was followed. */
function sourceOfClick(event: PointerEvent, target: HTMLElement, cause: string | undefined): Source {
  const { detail, pointerType, pointerId } = event;
  return detail && pointerType && !cause
    ? { target, nativeEvent: event, pointerType, pointerId, at: clientPoint(event) }
    : { target, nativeEvent: event, pointerType: cause ?? 'virtual', pointerId: -1 };
}

export function onClick(session: Session, event: PointerEvent): void {
  const { release } = session;
  const origin = originOf(event);
  const target = targetOf(origin);
  const node = recordOf(target);
  const isPayment = release?.state === 'owed' && release.track.target === target;
  const track = isPayment || event.detail ? release?.track : undefined;
  const cause = causeOf(session, event);

  if (track && isGhost(track, event)) {
    swallow(event);
    // The browser did mean to click, but the control is no longer there.
    track.motion = 'more';
    return forgetRelease(session);
  }
  if (track) release!.state = 'open';
  if (track && event.detail) forgetRelease(session);
  if (node?.props.disabled) return swallow(event);
  if (!node?.props.onPress || (track && (!mayPress(track) || track.control !== node))) return;

  const source = track ? { ...track, nativeEvent: event } : sourceOfClick(event, target, cause);
  const path = pathOf(origin);
  const hasInnerHandler = path.slice(0, path.indexOf(target)).some((at) => at.onclick);
  const press = (click: ClickInFlight): void => {
    if (session.presses.delete(event))
      emit(node, 'onPress', source, { stopPropagation: () => click.stopPropagation() });
  };
  session.presses.set(event, [target, press]);
  // React may never hand the node its click: a component can drop `onClick`, and a native listener can stop it.
  afterDispatch(event, () => {
    // Plain HTML inside the node that stops its own click has kept it.
    if (!(hasInnerHandler && event.cancelBubble)) press({ nativeEvent: event, stopPropagation() {} });
  });
}

/** A click, as React hands it to a handler. */
export interface ClickInFlight {
  nativeEvent: Event;
  stopPropagation(): void;
}

/** The `onClick` of a node with `onPress`: the user's own, then the press, and only then those of the ancestors. */
export const pressingAfter =
  (onClick: unknown) =>
  (click: ClickInFlight & { currentTarget: Element }): void => {
    const { currentTarget } = click;
    if (typeof onClick === 'function') onClick(click);
    const [target, press] = (currentTarget && sessionOf(currentTarget)?.presses.get(click.nativeEvent)) ?? [];
    if (target === currentTarget) press?.(click);
  };
