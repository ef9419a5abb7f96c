import { findLast } from '../../../core/find-last.ts';
import { distance, perAxis, subtract, ZERO, type Vec2 } from '../../../core/geometry.ts';
import { isInside, pathOf } from '../../node/ancestry.ts';
import { originOf } from '../../node/events.ts';
import { targetOf } from '../../node/roles.ts';
import { clientPoint } from '../dispatch.ts';
import { leavesToBrowser, scrollsWith } from '../gestures/drag-owner.ts';
import { dragGrip, gripAt } from '../gestures/drag-scroll.ts';
import { isReal } from '../hit/arbiter.ts';
import { sessionOf, type Session, type Tap } from '../session.ts';
import { groundAt, tapControlOf } from './beneath.ts';
import { redefine, sendCopy } from './copies.ts';
import { handOver, retargetTouches } from './hand-over.ts';

/*
 * Touch events and the wheel cannot be captured, and only a listener on the element itself can keep them from scrolling
 * the page. A copy scrolls nothing, so a scroller beside the control is moved by script.
 */

/** The ground and its ancestors, as far as the browser does not see them in the control's own. */
const unseenPath = (control: HTMLElement, ground: HTMLElement): HTMLElement[] =>
  pathOf(ground).filter((element) => !isInside(control, element));

/** A tap control's `wheel` listener. */
export function passWheel(event: WheelEvent): void {
  const control = tapControlOf(originOf(event));
  const session = control && sessionOf(control);
  if (!session || control !== event.currentTarget || !isReal(session.arbitration, event)) return;
  // Firefox counts in px only if a delta is read before `deltaMode`, as making a copy does not.
  const { deltaX: left, deltaY: top } = event;
  const ground = groundAt(control, clientPoint(event));
  if (isInside(control, ground)) return;
  event.stopImmediatePropagation();
  if (!sendCopy(session, ground, event)) return event.preventDefault();
  const scroller = unseenPath(control, ground).find((element) => scrollsWith(element, [-left, -top]));
  if (!scroller || event.ctrlKey) return;
  event.preventDefault();
  scroller.scrollBy({ left, top, behavior: 'instant' });
}

/** Chromium starts to scroll once a finger has moved this many px, and does not make up for them. */
const SCROLL_SLOP = 15;

/** Does what the browser would for a finger on the ground, and says whether the page must be kept still. */
function moveGround(tap: Tap, at: Vec2, fingers: number): boolean {
  const start = clientPoint(tap.down);
  const movement = subtract(at, start);
  const travel = distance(movement, ZERO);
  for (const element of tap.grip ? [] : unseenPath(tap.control, tap.ground)) {
    if (!leavesToBrowser(element, fingers > 1 ? 'pinch' : movement)) return true;
    if (fingers > 1 || !scrollsWith(element, movement)) continue;
    if (travel < SCROLL_SLOP || tap.state === 'held') return true;
    const from = perAxis((i) => start[i] + (movement[i] * SCROLL_SLOP) / travel);
    tap.grip = gripAt(element, from);
    break;
  }
  if (tap.grip) dragGrip(tap.grip, at);
  return !!tap.grip;
}

/** The listener of the element that a finger is on. It still hears that finger once the element has been removed. */
export function passTouch(event: TouchEvent): void {
  const origin = originOf(event);
  const session = sessionOf(origin);
  if (!session || !isReal(session.arbitration, event)) return;
  for (const touch of event.changedTouches) {
    const tap = session.taps.fingers.get(touch.identifier);
    if (tap?.touched !== origin || tap.bubbles || tap.state === 'released') continue;
    event.stopImmediatePropagation();
    const { ground, state } = tap;
    if (state === 'held') tap.missed.push(event);
    const proceeds =
      state === 'held' || sendCopy(session, ground, event, event.type, retargetTouches(session, event, ground));
    const isKept =
      !proceeds || (event.type === 'touchmove' && moveGround(tap, clientPoint(touch), event.touches.length));
    if (isKept && event.cancelable) event.preventDefault();
    return;
  }
}

/** Matches new fingers with their pointers, which went down just before. */
function noteFingers({ taps }: Session, event: TouchEvent): void {
  if (event.touches.length === event.changedTouches.length) taps.fingers.clear();
  for (const touch of event.changedTouches) {
    const isIts = ({ down, state }: Tap): boolean =>
      state !== 'released' && down.pointerType === 'touch' && distance(clientPoint(down), clientPoint(touch)) < 2;
    const tap = findLast([...taps.pointers.values()], isIts);
    taps.fingers.delete(touch.identifier);
    if (!tap) continue;
    taps.fingers.set(touch.identifier, tap);
    tap.touched ??= touch.target as HTMLElement;
    for (const type of ['touchmove', 'touchend', 'touchcancel'] as const) tap.touched.addEventListener(type, passTouch);
  }
}

/** Two fingers over one surface are a pinch. A finger on a control of its own, such as a stick, is no part of one. */
function handOverPinches(session: Session, { touches }: TouchEvent): void {
  const taps = [...touches].map(({ identifier }) => session.taps.fingers.get(identifier));
  const surfaces = [...touches].map(({ target }, index) => targetOf(taps[index]?.ground ?? (target as HTMLElement)));
  for (const [index, tap] of taps.entries()) {
    const isShared = surfaces.filter((surface) => surface === surfaces[index]).length > 1;
    if (tap?.state === 'held' && isShared) handOver(session, tap);
  }
}

/** Hears a real touch event before anything else does, and says whether that is the end of it. */
export function followTouches(session: Session, event: TouchEvent): boolean {
  const { fingers } = session.taps;
  const origin = originOf(event);
  if (event.type === 'touchstart') {
    noteFingers(session, event);
    if (fingers.size) handOverPinches(session, event);
    for (const { identifier } of event.changedTouches) {
      const tap = fingers.get(identifier);
      if (!tap || tap.bubbles || tapControlOf(origin) !== tap.control) continue;
      if (tap.state === 'held') tap.missed.push(event);
      if (tap.state !== 'handed-over') continue;
      event.stopImmediatePropagation();
      sendCopy(session, tap.ground, event, event.type, retargetTouches(session, event, tap.ground));
      return true;
    }
  }
  if (fingers.size && !tapControlOf(origin)) redefine(event, retargetTouches(session, event, origin));
  return false;
}
