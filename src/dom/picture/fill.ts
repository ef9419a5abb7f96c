import { SIDES } from '../../core/geometry.ts';
import type { PictureProps } from '../../core/picture/props.ts';
import type { Style } from '../style/lengths.ts';

const FILL = 'var(--rect-fill)';
const EMPTY = `(1 - ${FILL})`;

const OPPOSITE = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' };

/*
 * A box is painted on whole pixels and a clip is not, so a clip along its edge would shave it. This one stays clear of
 * each edge: the cut goes 1px past the far edge when the fill is 1, and 1px past the near one when it is 0.
 */
const CUT = `calc(${EMPTY} * 100% + clamp(0px, 1px - ${FILL} * 1e5px, 1px) - clamp(0px, 1px - ${EMPTY} * 1e5px, 1px))`;

/** In degrees. A GPU may swap the halves of a line of pixels that lies exactly along a sweep's start. */
const ASKEW = 0.01;

/** Shows as much of a box as `--rect-fill` says. */
export function fillStyle({ fillFrom = 'left', fillStart = 0 }: PictureProps): Style {
  if (fillFrom !== 'clockwise' && fillFrom !== 'anticlockwise') {
    return { clipPath: `inset(${SIDES.map((side) => (side === OPPOSITE[fillFrom] ? CUT : '-1px')).join(' ')})` };
  }
  const stops =
    fillFrom === 'clockwise' ? `#000 calc(${FILL} * 360deg), #0000 0` : `#0000 calc(${EMPTY} * 360deg), #000 0`;
  // Every browser reads the prefixed name, and Chrome before 120 no other.
  return { WebkitMaskImage: `conic-gradient(from ${fillStart + ASKEW}deg, ${stops})` };
}
