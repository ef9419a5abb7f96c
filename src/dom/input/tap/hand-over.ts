import { distance } from '../../../core/geometry.ts';
import { isInside, pathOf } from '../../node/ancestry.ts';
import { originOf } from '../../node/events.ts';
import { pans } from '../../node/gesture-props.ts';
import { recordOf } from '../../node/record.ts';
import { afterDispatch, clientPoint, swallow } from '../dispatch.ts';
import { DRAG_SLOP } from '../gestures/drag-owner.ts';
import { giveUp } from '../gestures/press.ts';
import { isVirtual } from '../hit/arbiter.ts';
import { focusFor } from '../hit/resend.ts';
import type { Session, Tap } from '../session.ts';
import { groundAt, takesRightClicks, tapControlOf } from './beneath.ts';
import { divert, redefine, sendCopy } from './copies.ts';

/*
 * A tap control is an ordinary element until a pointer on it turns out to be dragging. The pointer is then handed over
 * to the ground beneath. Ground that the control lies in has heard it all by bubbling. Any other is sent copies from
 * the pointer's going down, once the control and its ancestors have been told that theirs is cancelled.
 */

const isFinger = ({ pointerType }: PointerEvent): boolean => pointerType === 'touch';

/** There is no way to construct a real one. */
const touchList = (touches: Touch[]): TouchList =>
  Object.assign(touches, { item: (at: number) => touches[at] ?? null });

/** Makes a touch event say that the fingers which were handed over are on the ground. Maps count only their own. */
export function retargetTouches({ taps }: Session, event: TouchEvent, target: EventTarget): Partial<TouchEvent> {
  for (const touch of [...event.touches, ...event.changedTouches]) {
    const tap = taps.fingers.get(touch.identifier);
    if (tap?.state === 'handed-over' && !tap.bubbles) redefine(touch, { target: tap.ground });
  }
  return { targetTouches: touchList([...event.touches].filter((touch) => touch.target === target)) };
}

function replay(session: Session, { control, ground, missed }: Tap): void {
  const touchStart = missed.find(({ type }) => type === 'touchstart') as TouchEvent | undefined;
  if (touchStart) {
    const touches = [...touchStart.touches].filter(({ target }) => !isInside(target as Element, control));
    sendCopy(session, control, touchStart, 'touchcancel', {
      touches: touchList(touches),
      targetTouches: touchList([]),
    });
  }
  for (const event of missed.splice(0)) {
    const fields = 'touches' in event ? retargetTouches(session, event as TouchEvent, ground) : {};
    sendCopy(session, ground, event, event.type, fields);
  }
}

/** Ends a tap control's press, and lets the ground beneath have the pointer. */
export function handOver(session: Session, tap: Tap): void {
  const { control, ground, down } = tap;
  const { pointerId } = down;
  tap.state = 'handed-over';
  session.arbitration.swap = undefined;
  const track = session.tracks.get(pointerId);
  if (track) giveUp(track);
  if (!tap.bubbles) sendCopy(session, control, down, 'pointercancel');

  // A disabled button gets no mouse events, nor do its ancestors.
  const isDeaf = !isFinger(down) && control.matches(':disabled');
  const holder = (tap.bubbles && tap.captor) || ((isFinger(down) || isDeaf) && ground);
  if (holder && holder.isConnected) holder.setPointerCapture(pointerId);
  else tap.origin.releasePointerCapture(pointerId);
  if (!isFinger(down)) {
    session.taps.isMouseOnGround = true;
    focusFor(ground);
  }
  if (!tap.bubbles) replay(session, tap);
  if (isDeaf) sendCopy(session, ground, down, 'mousedown');
}

function onPointerDown(session: Session, down: PointerEvent): void {
  const { taps } = session;
  for (const [id, tap] of taps.pointers) {
    if (down.isPrimary && isFinger(tap.down) === isFinger(down)) taps.pointers.delete(id);
  }
  taps.isMouseOnGround = false;
  if (isVirtual(session.arbitration, down)) return;
  const origin = originOf(down);
  const control = tapControlOf(origin);
  if (!control || (down.button === 2 && !takesRightClicks(control))) {
    taps.isMouseOnGround = !isFinger(down);
    return;
  }
  if (pans(recordOf(control)!.props)) return;

  const ground = groundAt(control, clientPoint(down));
  const bubbles = isInside(control, ground);
  const tap: Tap = { control, origin, ground, bubbles, down, state: 'held', missed: [down] };
  taps.pointers.set(down.pointerId, tap);
  afterDispatch(down, () => {
    // A camera around the control may have captured the pointer, and would get the click. It has to wait for a drag.
    tap.captor = pathOf(control).find((at) => at !== control && at.hasPointerCapture(down.pointerId));
    if (origin.isConnected && tap.state === 'held') origin.setPointerCapture(down.pointerId);
  });
}

/** Follows a pointer that may still be tapping, and says whether that is the end of the event. */
function followHeld(session: Session, event: PointerEvent, tap: Tap): boolean {
  const { type } = event;
  if (type === 'pointerup' || type === 'pointercancel' || (type === 'pointermove' && !event.buttons)) {
    tap.state = 'released';
    const track = session.tracks.get(event.pointerId);
    if (track && type === 'pointercancel') giveUp(track);
    return false;
  }
  if (type === 'mousedown') tap.missed.push(event);
  if (type !== 'pointermove' && type !== 'mousemove') return false;

  const travel = distance(clientPoint(event), clientPoint(tap.down));
  if (travel > 0 && travel >= (recordOf(tap.control)?.props.panThreshold ?? DRAG_SLOP)) {
    handOver(session, tap);
    return !tap.bubbles && divert(session, event, tap.ground);
  }
  if (tap.bubbles) return false;
  // The ancestors would hear this movement twice, should it be sent to the ground later.
  event.stopImmediatePropagation();
  tap.missed.push(event);
  return true;
}

const OF_A_DRAG = /^(pointer|mouse)(down|move|up)$/;

/** Sees to what a real pointer does on tap controls, and says whether that is the end of the event. */
export function followTaps(session: Session, event: PointerEvent): boolean {
  const { taps } = session;
  const { type } = event;
  if (type === 'pointerdown') onPointerDown(session, event);
  const tap = type.startsWith('mouse')
    ? [...taps.pointers.values()].find(({ down }) => !isFinger(down))
    : taps.pointers.get(event.pointerId);
  if (tap?.state === 'held' && type !== 'contextmenu') return followHeld(session, event, tap);

  if (type === 'pointermove' && !event.buttons) taps.isMouseOnGround = false;
  const control = tapControlOf(originOf(event));
  if (!control) return false;
  // A drag with the middle button must not open a link.
  if (type === 'auxclick' && taps.isMouseOnGround) {
    swallow(event);
    return true;
  }
  const isGrounds =
    type === 'contextmenu'
      ? // The menu key's has no button. A Mac's may come from Control and the first button.
        (event.button === 2 || event.ctrlKey) && (taps.isMouseOnGround || !takesRightClicks(control))
      : OF_A_DRAG.test(type) && taps.isMouseOnGround && !isFinger(event);
  return isGrounds && divert(session, event, groundAt(control, clientPoint(event)));
}
