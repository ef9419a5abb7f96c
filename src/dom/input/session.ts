import type { Vec2 } from '../../core/geometry.ts';
import type { GestureProps } from '../node/gesture-props.ts';
import type { NodeRecord } from '../node/record.ts';
import { sharedKey } from '../node/shared.ts';

type Timer = ReturnType<typeof setTimeout>;

/**
 * All that is known of the input in one window. It opens with the first node, and closes once the last has gone and
 * every pointer is settled. Two copies of the library share it, so they settle a contested point together.
 */
export interface Session {
  /** How many nodes are mounted in the document, and in each of its shadow roots. */
  nodeCounts: Map<Document | ShadowRoot, number>;
  arbitration: Arbitration;
  /** The hitboxes and labels that are out of the browser's own hit test. */
  muted: Set<HTMLElement>;
  taps: Taps;
  /** The pointers that are down, by id. */
  tracks: Map<number, Track>;
  /** The pointer released last, while a click of its own could still come. */
  release?: Release | undefined;
  /** What last did something that a click will follow, with no pointer of its own, and when. */
  cause?: { by: 'keyboard' | 'virtual'; at: number } | undefined;
  hold?: Hold | undefined;
  lastScroll?: { of: Node; at: number };
  /** The clicks in flight that have yet to press. */
  presses: WeakMap<Event, PendingPress>;
  /** For each node with a transform gesture, its pointers by id. */
  pinches: WeakMap<Element, Map<number, PinchPointer>>;
  /** Closes the session if nothing needs it any more. */
  closeIfIdle(): void;
}

/** The element that the browser found, and the one that should hear in its place. */
export type Swap = readonly [loser: HTMLElement, winner: HTMLElement];

export interface Arbitration {
  /** For the pointer's latest position. */
  swap?: Swap | undefined;
  /** For the element that the browser last entered, and the one that it left: for the page, a loser never was. */
  entered?: Swap | undefined;
  left?: Swap | undefined;
  /** One movement of the pointer is several events. This names the one that was settled last. */
  movement?: string;
  /** Where a pointer that was taken from a loser went down, or has scrolled to. */
  redirectedAt?: Vec2 | undefined;
  /** Where a mouse is held down on something `draggable`. */
  mayDragFrom?: Vec2 | undefined;
  /** Where the mouse last moved to. */
  hoverAt?: Vec2;
  /** The elements whose content has moved under the mouse, and has yet to be looked at. */
  movedIn: Set<Element>;
  unmuteTimer?: Timer;
  /** Copies of real input, taken from a loser and sent to the winner. */
  resent: WeakSet<Event>;
}

/** Where a node's event comes from. */
export interface Source {
  target: HTMLElement;
  nativeEvent: Event;
  pointerType: string;
  pointerId: number;
  /** In client px. Without a pointer, there is none. */
  at?: Vec2;
  /** The node whose handler marked the touch handled. */
  stoppedAt?: NodeRecord;
}

/** What can befall a pointer. `gestures/click.ts` says what each means for its click. */
export type Happening =
  /** It is more than the brief, still touch that a browser takes for a tap. */
  | 'no-tap'
  /** Another finger was down with it. */
  | 'second-finger'
  /** It came down on something that was scrolling. */
  | 'stopped-scroll'
  /** A node began to pan with it. */
  | 'pan'
  /** That pan went further than a wobble. */
  | 'drag'
  | 'long-press'
  /** It strayed from its target, or something cut in: a scroll, the window's blur, a lost button. */
  | 'interrupted'
  /** It became part of a pinch, or its control was disabled, unmounted or left with no handlers. */
  | 'given-up'
  /** Script has clicked for it. */
  | 'clicked';

/** One pointer, from going down until the click that may follow its release. */
export interface Track extends Source {
  session: Session;
  /** The element that the browser sends this pointer's events to. */
  origin: HTMLElement;
  start: Vec2;
  startedAt: number;
  at: Vec2;
  history: Set<Happening>;
  /** The enabled control node that it went down on. */
  control?: NodeRecord | undefined;
  /** That control's handlers at the time. */
  startedWith?: GestureProps;
  /** Its control had gestures as it went down, so what it does is for us to decide, and not for the browser. */
  isGuarded?: boolean;
  /** `away` is held too far from the control to press it. `lifted` has had its long press. */
  press: 'none' | 'held' | 'away' | 'lifted' | 'ended';
  longPress?: Timer;
  /** Its target's centre as it went down, if a press or a pan depends on that staying put. */
  centre?: Vec2;
  /** While a node may yet pan with it: the elements that could use its drag, nearest first. */
  contenders: HTMLElement[];
  pan?: Pan | undefined;
  /** Set once it drags a scroller. */
  grip?: Grip;
  /** Set if it went down on a tap control. */
  tap: Tap | undefined;
  /** What follows it besides the session's own listeners, as the ways to stop. */
  followers: (() => void)[];
}

/** As much of a track as a press needs. */
export type Press = Source &
  Pick<Track, 'session' | 'history' | 'control' | 'startedWith' | 'isGuarded' | 'press' | 'longPress' | 'pan' | 'tap'>;

/** A key, or a pad's A, that is down on a node. */
export interface Hold extends Press {
  button: ' ' | 'Enter' | 'A';
  /** What is left to do as a key comes up. `press` is for a component that handles its own keys, and never clicks. */
  onRelease: 'nothing' | 'native-click' | 'click' | 'press';
}

export interface Pan {
  node: NodeRecord;
  /** The point of the last `onPan`. */
  reported: Vec2;
  /** When and where the pointer has lately been, earliest first. */
  trail: [time: number, at: Vec2][];
}

/** The point of a scroller's content that a pointer holds. */
export interface Grip {
  scroller: HTMLElement;
  point: Vec2;
}

export interface PinchPointer {
  /** In client px, as last reported. */
  at: Vec2;
  /** Where it was when the latest pointer landed. */
  from: Vec2;
  target: HTMLElement;
  /** The node is panning with it. */
  pans: boolean;
  stop(): void;
}

export interface Release {
  track: Track;
  /** It has earned a click, and has not had it. */
  isOwed: boolean;
  timers: Timer[];
}

export interface PendingPress {
  node: NodeRecord;
  source: Source;
  /** The element that React listens on, if the node holds anything that could stop the click. */
  container?: EventTarget | null;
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
  /** While it is held: the events to send the ground, should that get the pointer. */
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

const SESSION = /* @__PURE__ */ sharedKey('session');

type Holder = Record<symbol, Session | undefined>;

/** The open session of the window that a DOM node is in. */
export const sessionOf = (of: Node): Session | undefined => ((of.ownerDocument ?? of) as unknown as Holder)[SESSION];

export function setSession(document: Document, session: Session | undefined): void {
  (document as unknown as Holder)[SESSION] = session;
}
