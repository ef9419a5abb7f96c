import type { Vec2 } from '../../../core/geometry.ts';
import type { NodeRecord } from '../../node/record.ts';
import type { Grip, Session, Tap } from '../session.ts';
import type { Source } from './emit.ts';

/** How far outside its touch rect a press may be released, in screen px. */
export const RELEASE_SLOP = 20;

/**
 * What becomes of a pointer's click. It only ever moves down this list.
 * - `native`: the browser's click is expected, and presses. Script stands in where the browser cannot send one.
 * - `by-script`: another finger was down, so the browser will send none.
 * - `native-only`: it came down on something that was scrolling. The browser's click presses, if it sends one.
 * - `no-press`: the browser's click may land, but there is no `onPress`.
 * - `suppressed`: if one comes, it must not land.
 */
const CLICKS = ['native', 'by-script', 'native-only', 'no-press', 'suppressed'] as const;

export type Click = (typeof CLICKS)[number];

/** One pointer, from going down until the click that may follow its release. */
export interface Track extends Source {
  session: Session;
  /** The element that the browser sends this pointer's events to. */
  origin: HTMLElement;
  start: Vec2;
  startedAt: number;
  at: Vec2;
  /** The enabled control node that it went down on. */
  control?: NodeRecord | undefined;
  /** Its control had gestures as it went down, so what it does is for us to decide, and not for the browser. */
  isGuarded?: boolean;
  /** `away` is held too far from the control to press it. `lifted` has had its long press. */
  press: 'none' | 'held' | 'away' | 'lifted' | 'ended';
  /** Its target's centre as it went down, if a press or a pan depends on that staying put. */
  centre?: Vec2;
  /** Whether the browser can take it for a tap: it is real, brief and still, and its element has stayed. */
  motion: 'tap' | 'more';
  click: Click;
  /** While a node may yet pan with it: the elements that could use its drag, nearest first. */
  contenders: HTMLElement[];
  pan?: Pan | undefined;
  /** Set if it went down on a tap control. */
  tap: Tap | undefined;
  /** Set once it drags a scroller. */
  grip?: Grip;
  longPress?: ReturnType<typeof setTimeout>;
  /** What follows it besides the session's own listeners, as the ways to stop. */
  followers: (() => void)[];
}

export interface Pan {
  node: NodeRecord;
  /** The point of the last `onPan`. */
  reported: Vec2;
  /** When and where the pointer has lately been, earliest first. */
  trail: [time: number, at: Vec2][];
}

export const isPressing = ({ press }: Track): boolean => press !== 'none' && press !== 'ended';

export const mayPress = ({ click }: Track): boolean => click !== 'no-press' && click !== 'suppressed';

export function limitClick(track: Track, click: Click): void {
  if (CLICKS.indexOf(click) > CLICKS.indexOf(track.click)) track.click = click;
}

/** Rules out the press, and the click too where that is for us to decide. */
export const forfeitClick = (track: Track): void => limitClick(track, track.isGuarded ? 'suppressed' : 'no-press');

export function forget(track: Track): void {
  track.session.tracks.delete(track.pointerId);
  for (const stop of track.followers.splice(0)) stop();
}
