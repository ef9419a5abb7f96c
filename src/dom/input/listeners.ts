import { listen, originOf } from '../node/events.ts';
import { refit, stopFitting } from '../observe/hitboxes.ts';
import { adoptStylesheet } from '../style/adopt.ts';
import { onClick, onLateMouseEvent, stopStrayClick } from './gestures/click.ts';
import { cancelHold, onPad } from './gestures/hold.ts';
import { onKeyDown, onKeyUp } from './gestures/keyboard.ts';
import {
  cancel,
  onContextMenu,
  onDragStart,
  onPointerCancel,
  onPointerDown,
  onPointerMove,
  onPointerUp,
  onScroll,
} from './gestures/pointer.ts';
import { arbitrate, ARBITRATED, isReal } from './hit/arbiter.ts';
import { muteHitboxes } from './hit/stack.ts';
import { PAD_EVENT } from './pad.ts';
import { sessionOf, setSession, type Session } from './session.ts';
import { fenceClick, isClick } from './tap/fence.ts';
import { followTaps } from './tap/hand-over.ts';
import { followTouches } from './tap/touches.ts';

const GESTURES: Record<string, ((session: Session, event: PointerEvent) => void) | undefined> = {
  pointerdown: onPointerDown,
  pointermove: onPointerMove,
  pointerup: onPointerUp,
  pointercancel: onPointerCancel,
  mousedown: onLateMouseEvent,
  mouseup: onLateMouseEvent,
  click: onClick,
  contextmenu(session, event) {
    onContextMenu(session, event);
    onLateMouseEvent(session, event);
  },
};

/** An event goes through the hit rule, then past tap controls, and then to the gestures. Each may be the end of it. */
function onEventWithPoint(session: Session, event: PointerEvent): void {
  // The page may have replaced the whole list of sheets.
  if (event.type === 'pointerover') for (const root of session.nodeCounts.keys()) adoptStylesheet(root);
  if (event.type === 'click' && stopStrayClick(session, event)) return;
  if (arbitrate(session, event)) return;
  if (isReal(session.arbitration, event)) {
    const isTouch = event.type.startsWith('touch');
    if (isTouch ? followTouches(session, event as Event as TouchEvent) : followTaps(session, event)) return;
  }
  if (isClick(event.type)) {
    if (session.taps.copies.has(event)) return;
    fenceClick(session, event);
  }
  GESTURES[event.type]?.(session, event);
}

function onBlur(session: Session, event: Event): void {
  cancelHold(session);
  const isWindow = !originOf(event).localName;
  if (isWindow) session.tracks.forEach(cancel);
}

function onAnimationEnd(_: Session, event: Event): void {
  if (originOf(event).localName) refit(originOf(event));
}

/** The one set of listeners. They capture on the window, to hear each event before anything else does. */
function listenTo(view: Window, session: Session): (() => void)[] {
  const on = <Heard extends Event>(types: string[], handle: (session: Session, event: Heard) => void): (() => void) =>
    listen(
      view,
      types,
      (event: Heard) => {
        handle(session, event);
        session.closeIfIdle();
      },
      true,
    );
  return [
    on(ARBITRATED, onEventWithPoint),
    on(['keydown'], onKeyDown),
    on(['keyup'], onKeyUp),
    on([PAD_EVENT], onPad),
    on(['scroll'], onScroll),
    on(['dragstart'], onDragStart),
    on(['animationend', 'transitionend'], onAnimationEnd),
    on(['blur'], onBlur),
  ];
}

function openSession(document: Document): Session {
  const session: Session = {
    nodeCounts: new Map(),
    tracks: new Map(),
    presses: new WeakMap(),
    pinches: new WeakMap(),
    arbitration: { resent: new WeakSet(), movedIn: new Set() },
    taps: {
      pointers: new Map(),
      fingers: new Map(),
      isMouseOnGround: false,
      copies: new WeakSet(),
      fences: new WeakMap(),
    },
    muted: new Set(),
    closeIfIdle() {
      if (session.nodeCounts.size || session.tracks.size || session.release || sessionOf(document) !== session) return;
      for (const remove of listeners) remove();
      stopFitting(document);
      muteHitboxes(session, []);
      setSession(document, undefined);
    },
  };
  const listeners = document.defaultView ? listenTo(document.defaultView, session) : [];
  setSession(document, session);
  return session;
}

/** Counts in a node that has mounted in a document or a shadow root. */
export function joinSession(root: Document | ShadowRoot): void {
  const { nodeCounts } = sessionOf(root) ?? openSession(root.ownerDocument ?? root);
  const count = nodeCounts.get(root) ?? 0;
  if (!count) adoptStylesheet(root);
  nodeCounts.set(root, count + 1);
}

export function leaveSession(root: Document | ShadowRoot): void {
  const session = sessionOf(root)!;
  const count = session.nodeCounts.get(root)! - 1;
  if (count) session.nodeCounts.set(root, count);
  else session.nodeCounts.delete(root);
  session.closeIfIdle();
}
