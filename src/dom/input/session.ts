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
  /** The hitboxes that are out of the browser's own hit test. */
  muted: Set<HTMLElement>;
  /** Has the hitboxes in an element follow its inline scale, and its ancestors'. */
  observeScales(element: HTMLElement | undefined): void;
  /** Closes the session if nothing needs it any more. */
  closeIfIdle(): void;
}

const SESSION = /* @__PURE__ */ sharedKey('session');

type Holder = Record<symbol, Session | undefined>;

/** The open session of the window that a DOM node is in. */
export const sessionOf = (of: Node): Session | undefined => ((of.ownerDocument ?? of) as unknown as Holder)[SESSION];

export function setSession(document: Document, session: Session | undefined): void {
  (document as unknown as Holder)[SESSION] = session;
}
