import { distance } from '../../../core/geometry.ts';
import { isInside, pathOf } from '../../node/ancestry.ts';
import { hitboxOwner, recordOf } from '../../node/record.ts';
import { targetOf } from '../../node/roles.ts';
import { fitHitboxes } from '../../observe/hitboxes.ts';
import { clientPoint, listen, originOf, swallow } from '../dispatch.ts';
import { DRAG_SLOP } from '../gestures/drag-owner.ts';
import { giveUp } from '../gestures/give-up.ts';
import { beginTrack, makeWayFor } from '../gestures/pointer.ts';
import { isPressing, limitClick, type Track } from '../gestures/track.ts';
import { isVirtual } from '../hit/arbiter.ts';
import { resend } from '../hit/resend.ts';
import type { Session } from '../session.ts';
import { CLICK_HANDLERS, fenceClick } from './fence.ts';
import { tapControlAt } from './find.ts';
import { hoverTap, noteMouse } from './hover.ts';
import { TAP } from './rules.ts';

/*
 * A tap control is out of the browser's hit test, so the real events of a drag, a wheel or a pinch go to whatever lies
 * beneath. Its press is followed beside them. If that ends as a tap, it is clicked by script and the real click is stopped.
 */

const isTapping = ({ target }: Track): boolean => target.matches(TAP);

/** The tap control on which a session's last pointer went down, if it did on one. */
const tapped = new WeakMap<Session, HTMLElement>();

/** The browser has not seen the pointer on the control, and would draw the ring that is meant for a keyboard. */
const AS_BY_POINTER = { preventScroll: true, focusVisible: false };

/** Two fingers on one surface are a pinch. A finger on a control of its own, such as a stick, is no part of one. */
function endPinchedTaps({ tracks }: Session, fingers: Element[]): void {
  if (fingers.length < 2) return;
  for (const track of tracks.values()) if (track.pointerType === 'touch' && isTapping(track)) giveUp(track);
}

function onDown(session: Session, event: PointerEvent): boolean {
  const origin = originOf(event);
  tapped.delete(session);
  noteMouse(session, event);
  if (event.button || isVirtual(session.arbitration, event)) return false;
  fitHitboxes(origin);
  const control = tapControlAt(session, event);
  if (!control) return false;

  tapped.set(session, control);
  session.arbitration.swap = undefined;
  // The browser may have found a margin that has lost.
  if (hitboxOwner(origin) && session.muted.has(origin)) event.stopImmediatePropagation();
  makeWayFor(session, event);
  const path = [...pathOf(control).filter((at) => !isInside(origin, at)), ...pathOf(origin)];
  beginTrack(session, event, origin, control, path);
  const track = session.tracks.get(event.pointerId);
  if (track) limitClick(track, track.control ? 'by-script' : 'suppressed');
  return true;
}

function onMove(session: Session, event: PointerEvent): boolean {
  noteMouse(session, event);
  const track = session.tracks.get(event.pointerId);
  if (track && isTapping(track)) {
    const threshold = track.control?.props.panThreshold ?? DRAG_SLOP;
    const travel = distance(clientPoint(event), track.start);
    if (event.type === 'pointercancel' || (travel > 0 && travel >= threshold)) giveUp(track);
    if (event.type === 'pointerup' && isPressing(track)) track.target.focus(AS_BY_POINTER);
    if (event.pointerType !== 'touch' && !isPressing(track)) hoverTap(session, event, undefined);
  }
  if (track || event.pointerType === 'touch' || event.type === 'pointerup') return false;
  const control = event.buttons || event.type === 'pointercancel' ? undefined : tapControlAt(session, event);
  hoverTap(session, event, control);
  return !!control;
}

/** Sends a double click or a right click to a control that has a handler for it, and says whether it did. */
function handOver(session: Session, event: PointerEvent, control: HTMLElement | undefined): boolean {
  const props = control && (recordOf(control)?.props as Record<string, unknown> | undefined);
  if (!props?.[CLICK_HANDLERS[event.type as keyof typeof CLICK_HANDLERS]] || props.disabled) return false;
  const beneath = originOf(event);
  event.stopImmediatePropagation();
  const stop = listen(control!.ownerDocument, [event.type], (copy) => fenceClick(copy, beneath), true);
  resend(session.arbitration.resent, event, control!, null);
  stop();
  return true;
}

/** A session's `intercept`. */
export function interceptForTaps(session: Session, event: PointerEvent): boolean {
  if (!originOf(event).localName) return false;
  if (event.type === 'click') {
    const track = session.release?.track;
    fenceClick(event, track?.target === originOf(event) ? track.origin : undefined);
  }
  if (!event.isTrusted) return false;
  switch (event.type) {
    case 'pointerdown':
      return onDown(session, event);
    case 'pointermove':
    case 'pointerup':
    case 'pointercancel':
      return onMove(session, event);
    case 'pointerout':
      if (event.relatedTarget) return false;
      noteMouse(session, event);
      hoverTap(session, event, undefined);
      return false;
    case 'touchstart': {
      const fingers = [...(event as unknown as TouchEvent).touches].map(({ target }) => target as HTMLElement);
      endPinchedTaps(
        session,
        fingers.filter((at) => targetOf(at) === targetOf(originOf(event))),
      );
      return false;
    }
    case 'dblclick':
      if (!tapped.has(session)) return false;
      handOver(session, event, tapped.get(session));
      swallow(event);
      return true;
    case 'contextmenu':
      // The menu key's is already on the focused element. A Mac's may come from Control and the first button.
      return (event.button === 2 || event.ctrlKey) && handOver(session, event, tapControlAt(session, event));
    default:
      return false;
  }
}
