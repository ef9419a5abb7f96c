import type { Props } from '../props.ts';
import type { Spot } from './spot.ts';

export type Way =
  | 'extend-branch'
  | 'drop-branch'
  | 'limit'
  | 'hug'
  | 'wrap'
  | 'least-scale'
  | 'touch-area'
  | 'safe-edges'
  | 'stretch'
  | 'spacing'
  | 'move'
  | 'resize'
  | 'font'
  | 'other-edge'
  | 'break-lines'
  | 'rearrange'
  | 'scale'
  | 'scale-canvas';

/** One change to one node. A mend is one step, or a few. */
export interface Step {
  spot: Spot;
  way: Way;
  /** Props as they are drawn, so not yet mirrored back. `undefined` removes one. */
  patch: Props;
  /**
   * `plain` cannot be put under a condition, or needs none. `either` may leave sound screens alone by itself, as a limit
   * does. `where-faulty` changes every screen that it applies to. `when` makes no sense on every screen.
   */
  reach: 'plain' | 'either' | 'where-faulty' | 'when';
  /** How much of the design it upsets, from 0 to about 1. */
  upset?: number;
  /** For `extend-branch`: the condition that is to hold further. */
  extends?: string;
}

/** Rounds away from `from`, to a number that a person would type. */
export function roundAway(value: number, from: number): number {
  const grain = Math.abs(value - from) < 6 ? 2 : Math.abs(value) < 100 ? 4 : 10;
  const isWhole = Math.abs(value - Math.round(value)) < 0.02;
  if (isWhole && Math.round(value) % (Math.abs(value) < 100 ? 2 : 10) === 0) return Math.round(value) + 0;
  return Math[value > from ? 'ceil' : 'floor'](value / grain) * grain + 0;
}
