import { SIDES } from '../../core/geometry.ts';
import type { PictureProps } from '../../core/picture/props.ts';
import type { Style } from '../style/lengths.ts';
import { CLEARANCE } from './bands.ts';

const FILL = 'var(--rect-fill)';
const EMPTY = `(1 - ${FILL})`;

const OPPOSITE = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' };

/** `CLEARANCE` while an amount is 0, and otherwise nothing. */
const clearAtZero = (amount: string): string => `clamp(0px, ${CLEARANCE}px - ${amount} * 1e6px, ${CLEARANCE}px)`;

/*
 * A box is painted on whole pixels and a clip is not, so a clip along its edge would shave it. This one stays clear of
 * each edge: the cut goes past the far edge when the fill is 1, and past the near one when it is 0.
 */
const CUT = `calc(${EMPTY} * 100% + ${clearAtZero(FILL)} - ${clearAtZero(EMPTY)})`;

/** In degrees. A GPU may swap the halves of a line of pixels that lies exactly along a sweep's start. */
const ASKEW = 0.01;

/** Shows as much of a box as `--rect-fill` says. */
export function fillStyle({ fillFrom = 'left', fillStart = 0 }: PictureProps): Style {
  if (fillFrom !== 'clockwise' && fillFrom !== 'anticlockwise') {
    const insets = SIDES.map((side) => (side === OPPOSITE[fillFrom] ? CUT : `${-CLEARANCE}px`));
    return { clipPath: `inset(${insets.join(' ')})` };
  }
  const stops =
    fillFrom === 'clockwise' ? `#000 calc(${FILL} * 360deg), #0000 0` : `#0000 calc(${EMPTY} * 360deg), #000 0`;
  // Every browser reads the prefixed name, and Chrome before 120 no other.
  return { WebkitMaskImage: `conic-gradient(from ${fillStart + ASKEW}deg, ${stops})` };
}
