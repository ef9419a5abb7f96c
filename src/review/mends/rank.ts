/* Which of two changes a person would rather write. The lower cost is tried first, and the first that holds is the mend. */
import type { Step, Way } from './candidates/step.ts';

/** What each way of changing a node costs, before its props are counted. */
const COSTS: Record<Way, number> = {
  // The author's own rule, put right.
  'extend-branch': 0,
  // Rules that give way by themselves.
  limit: 0,
  hug: 0,
  wrap: 0,
  'least-scale': 0,
  'touch-area': 0,
  'safe-edges': 0,
  stretch: 0.5,
  spacing: 0.5,
  // Numbers for one size of screen.
  move: 1,
  resize: 1.5,
  font: 1.5,
  'other-edge': 1.5,
  'break-lines': 2,
  rearrange: 2,
  // The author meant something by it.
  'drop-branch': 3.5,
  // These make all that is inside smaller.
  scale: 7,
  'scale-canvas': 10,
};

const PER_PROP = 0.5;
const PER_CONDITION = 2.5;
/** A further test in a condition, as in `height < 400 and width < 700`. */
const PER_TEST = 0.5;
/** For moving or resizing a node by the whole of the screen, or of itself. */
const PER_UPSET = 6;
/** A mend of one step is easier to trust than one of two. */
const PER_STEP = 1;

/** Past this, a change is a new design, and that is for a person to make. */
export const MOST_COST = 22;

/** For taking another fault's mend into this one. */
export const JOINING = 2;

/** `condition` is the one that the step is written under, if it is new to the node. */
export function costOf({ way, patch, upset = 0 }: Step, condition: string | undefined): number {
  const asked = condition ? PER_CONDITION + PER_TEST * (condition.split(' and ').length - 1) : 0;
  return PER_STEP + COSTS[way] + PER_PROP * Object.keys(patch).length + PER_UPSET * upset + asked;
}
