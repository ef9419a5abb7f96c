import { distance, subtract, ZERO, type Vec2 } from '../../../core/geometry.ts';
import { isControl } from '../../../core/hit/touch.ts';
import { styleOf } from '../../measure/boxes.ts';
import { isScroller } from '../../measure/standing.ts';
import { isInside, pathOf } from '../../node/ancestry.ts';
import { listen, originOf } from '../../node/events.ts';
import { hasGestures } from '../../node/gesture-props.ts';
import { isComponent, recordOf, type NodeRecord } from '../../node/record.ts';
import { targetOf } from '../../node/roles.ts';
import { afterDispatch, clientPoint } from '../dispatch.ts';
import { isReal, isVirtual } from '../hit/arbiter.ts';
import { sessionOf, type Session, type Tap, type Track } from '../session.ts';
import { keepCapture } from './capture.ts';
import { centreOf, forgetRelease, noteLanding, noteMovement, noteRelease, shiftOf } from './click.ts';
import { findPanner, panOf, scrollRange } from './drag-owner.ts';
import { emit } from './emit.ts';
import { endPan, updatePan } from './pan.ts';
import { endPress, startPress, updatePress } from './press.ts';

/** Ends a pointer's gestures. It is still followed to its release, so that its click lands nowhere. */
export function cancel(track: Track): void {
  track.history.add('interrupted');
  endPan(track, true);
  endPress(track, true);
}

function forget(track: Track): void {
  track.session.tracks.delete(track.pointerId);
  for (const stop of track.followers.splice(0)) stop();
}

function drop(track: Track): void {
  forget(track);
  cancel(track);
}

const tapOf = ({ arbitration, taps }: Session, event: PointerEvent): Tap | undefined =>
  isReal(arbitration, event) || taps.copies.has(event) ? taps.pointers.get(event.pointerId) : undefined;

type Landing = Pick<Track, 'origin' | 'target' | 'tap'>;

/** Tells the target, then its ancestors, of a pointer going down, and notes who may use its drag. */
function beginTrack(
  session: Session,
  event: PointerEvent,
  { origin, target, tap }: Landing,
  path: HTMLElement[],
): void {
  const { pointerId, pointerType } = event;
  const start = clientPoint(event);
  const track: Track = {
    session,
    target,
    origin,
    nativeEvent: event,
    pointerId,
    pointerType: pointerType || 'mouse',
    start,
    startedAt: event.timeStamp,
    at: start,
    press: 'none',
    history: new Set(),
    tap,
    contenders: [],
    followers: [],
  };
  session.tracks.set(pointerId, track);
  noteLanding(track, event);

  for (const [depth, element] of path.entries()) {
    const node = recordOf(element);
    if (track.stoppedAt || !node?.root || node.props.disabled || element.matches('button:disabled')) continue;
    if (element === target && isControl(node.role) && !target.matches(':disabled')) startPress(track, node);
    else if (element !== target && isInside(target, element)) emit(node, 'onSoftTouch', track);
    if (panOf(node, track) && !isOnBrowserPart(event, origin)) track.contenders = path.slice(0, depth + 1);
  }
  if (track.isGuarded || track.contenders.length) track.centre = centreOf(target);
  updatePan(track);
  if (event.isTrusted) keepCapture(track);
}

/**
 * The `touchmove` listener of a panning node, since `touch-action` cannot say "unless there is something to scroll" or
 * "after a hold". Chromium lets it stop a scroll only if it was there before the finger.
 */
export function keepFromScrolling(event: TouchEvent): void {
  for (const track of sessionOf(event.target as Node)?.tracks.values() ?? []) {
    const isOurs = track.pointerType === 'touch' && (track.pan || findPanner(track));
    if (isOurs && event.cancelable && event.touches.length === 1) event.preventDefault();
  }
}

/** The side of a native resize corner, in px. */
const RESIZER = 15;

/** Whether a pointer is on a scrollbar or a resize corner, whose drag is the browser's. */
function isOnBrowserPart({ isTrusted, pointerType, offsetX, offsetY }: PointerEvent, element: HTMLElement): boolean {
  if (!isTrusted || pointerType === 'touch') return false;
  const { clientWidth, clientHeight } = element;
  const { resize, overflow, direction } = styleOf(element);
  if (isScroller(element) && (offsetX < 0 || offsetX > clientWidth || offsetY > clientHeight)) return true;
  const fromSide = direction === 'rtl' ? offsetX : clientWidth - offsetX;
  return resize !== 'none' && overflow !== 'visible' && Math.max(fromSide, clientHeight - offsetY) <= RESIZER;
}

const hearsPointers = ({ role, traits, props }: NodeRecord): boolean =>
  isControl(role) || !!traits.mouseDrag || !!props.onSoftTouch || hasGestures(props);

/** Settles what a pointer that goes down means for the others. */
function makeWayFor(session: Session, event: PointerEvent): void {
  forgetRelease(session);
  for (const track of session.tracks.values()) {
    const bothFingers = track.pointerType === 'touch' && event.pointerType === 'touch';
    // The same id again, or a first finger again, means that a release went missing.
    if (track.pointerId === event.pointerId || (bothFingers && event.isPrimary && event.isTrusted)) drop(track);
    else if (bothFingers) track.history.add('second-finger');
  }
}

export function onPointerDown(session: Session, event: PointerEvent): void {
  makeWayFor(session, event);
  const origin = originOf(event);
  if (isVirtual(session.arbitration, event)) {
    session.cause = { by: 'virtual', at: event.timeStamp };
    return;
  }
  if (event.button || !origin.localName) return;
  const target = targetOf(origin);
  const path = pathOf(origin);
  const tap = tapOf(session, event);
  if (!tap && !path.map(recordOf).some((node) => node && hearsPointers(node))) return;
  afterDispatch(event, () => {
    // The user's own onPointerDown may veto the gesture, as it may the browser's. A map under a tap control may not.
    const isVetoed = event.defaultPrevented && !tap && !isComponent(recordOf(target)?.props ?? {});
    if (!isVetoed && sessionOf(target) === session) beginTrack(session, event, { origin, target, tap }, path);
  });
}

function moveTo(track: Track, event: Event, at: Vec2): void {
  track.nativeEvent = event;
  track.at = at;
  updatePan(track);
  updatePress(track);
  noteMovement(track);
}

function release(track: Track): void {
  noteRelease(track, (isCancelled) => {
    forget(track);
    endPan(track, false);
    endPress(track, isCancelled);
  });
}

export function onPointerMove({ tracks }: Session, event: PointerEvent): void {
  const track = tracks.get(event.pointerId);
  if (!track) return;
  if (!event.isTrusted || event.buttons & 1) return moveTo(track, event, clientPoint(event));
  // The button was released over a menu or another window, or while a second button was down.
  cancel(track);
  release(track);
}

export function onPointerUp({ tracks }: Session, event: PointerEvent): void {
  const track = tracks.get(event.pointerId);
  if (!track) return;
  track.contenders = [];
  moveTo(track, event, clientPoint(event));
  release(track);
}

/** Whether anything around a finger scrolls the way that it has moved. */
const mayScroll = ({ origin, start, at }: Track): boolean =>
  pathOf(origin).some((element) => scrollRange(element, subtract(at, start)) > 0);

export function onPointerCancel({ tracks }: Session, event: PointerEvent): void {
  const track = tracks.get(event.pointerId);
  if (!track) return;
  track.nativeEvent = event;
  const isLoneFinger = event.isTrusted && track.pointerType === 'touch' && tracks.size === 1;
  if (!isLoneFinger || !(track.isGuarded || track.pan) || originOf(event) !== track.origin || mayScroll(track))
    return drop(track);

  // Chromium takes a sliding finger for a scroll even where nothing can scroll. Its touch events still come.
  clearTimeout(track.longPress);
  const follow = (touch: TouchEvent): void => {
    const fingers = touch.touches.length + (touch.type === 'touchend' ? 1 : 0);
    if (touch.type === 'touchcancel' || fingers > 1) return drop(track);
    moveTo(track, touch, clientPoint(touch.changedTouches[0]!));
    if (touch.type === 'touchend') release(track);
  };
  track.followers.push(listen(track.origin, ['touchmove', 'touchend', 'touchcancel'], follow));
}

/** A gesture is cancelled once its target has really scrolled, not by a late event from an earlier scroll. */
export function onScroll(session: Session, event: Event): void {
  const of = event.target as Node;
  session.lastScroll = { of, at: event.timeStamp };
  for (const track of session.tracks.values()) {
    if (of.contains(track.target) && distance(shiftOf(track), ZERO) > 2) cancel(track);
  }
}

/** Keeps a held finger from opening a menu. */
export function onContextMenu({ tracks }: Session, event: Event): void {
  for (const track of tracks.values()) {
    if (track.pointerType !== 'mouse' && (track.isGuarded || track.pan)) event.preventDefault();
  }
}

/** Keeps a press or a pan from dragging a picture or a link away. */
export function onDragStart({ tracks }: Session, event: Event): void {
  for (const track of tracks.values()) {
    const isOurs = track.isGuarded || track.tap || track.pan || track.contenders.length > 0;
    if (isOurs && !track.origin.closest('[draggable=true]')) event.preventDefault();
  }
}
