import type { Vec2 } from '../../core/geometry.ts';
import { sharedKey } from '../node/shared.ts';
import type { ClickInFlight, Release } from './gestures/activation.ts';
import type { Keys } from './gestures/keyboard.ts';
import type { Track } from './gestures/track.ts';
import type { Arbitration } from './hit/arbiter.ts';

/**
 * All that is known of the input in one window. It opens with the first node, and closes once the last has gone and
 * every pointer is settled. Two copies of the library share it, so they settle a contested point together.
 */
export interface Session {
  /** How many nodes are mounted in the document, and in each of its shadow roots. */
  nodeCounts: Map<Document | ShadowRoot, number>;
  /** The pointers that are down, by id. */
  tracks: Map<number, Track>;
  /** The pointer released last, while a click of its own could still come. */
  release?: Release | undefined;
  lastScroll?: { of: Node; at: number };
  /** The clicks in flight that have yet to press, with the control and the way to press it. */
  presses: WeakMap<Event, [HTMLElement, (click: ClickInFlight) => void]>;
  keys: Keys;
  arbitration: Arbitration;
  taps: Taps;
  /** The hitboxes that are out of the browser's own hit test. */
  muted: Set<HTMLElement>;
  /** Has the hitboxes in an element follow its inline scale, and its ancestors'. */
  observeScales(element: HTMLElement | undefined): void;
  /** Closes the session if nothing needs it any more. */
  closeIfIdle(): void;
}

/** A pointer that went down on a control with `touch="tap"`. */
export interface Tap {
  control: HTMLElement;
  /** The part of the control that it went down on. */
  origin: HTMLElement;
  /** What it would have gone down on, were there no tap controls. */
  ground: HTMLElement;
  /** Whether the control lies in the ground, which then hears its events without help. */
  bubbles: boolean;
  down: PointerEvent;
  state: 'held' | 'handed-over' | 'released';
  /** While it is held: the events to send the ground, should it get the pointer. */
  missed: Event[];
  /** The ancestor that tried to capture it. */
  captor?: HTMLElement | undefined;
  /** For a finger: the element that the browser sends its touch events to. */
  touched?: HTMLElement;
  grip?: Grip;
}

/** A tap control's click that must not reach an ancestor. */
export interface Fence {
  control: HTMLElement;
  /** The element that React listens on. */
  container?: HTMLElement;
  /** Calls the control's own handler, if it has one. */
  callHandler?: () => void;
}

export interface Taps {
  /** By pointer id, until the next gesture of that kind of pointer. */
  pointers: Map<number, Tap>;
  /** The same, by the identifier that touch events give a finger. */
  fingers: Map<number, Tap>;
  /** The mouse is down, and not for a tap control. Those that it crosses are not there for it. */
  isMouseOnGround: boolean;
  /** The events that were made for the ground, or for React. */
  copies: WeakSet<Event>;
  fences: WeakMap<Event, Fence>;
}

/** The point of a scroller's content that a pointer holds. */
export interface Grip {
  scroller: HTMLElement;
  point: Vec2;
}

const SESSION = /* @__PURE__ */ sharedKey('session');

type Holder = Record<symbol, Session | undefined>;

/** The open session of the window that a DOM node is in. */
export const sessionOf = (of: Node): Session | undefined => ((of.ownerDocument ?? of) as unknown as Holder)[SESSION];

export function setSession(document: Document, session: Session | undefined): void {
  (document as unknown as Holder)[SESSION] = session;
}
