import type { Size } from '../../core/markers/edge.ts';
import { show } from '../../core/validate/messages.ts';
import { recordOf } from '../node/record.ts';
import { warn } from '../node/warn.ts';
import type { Marker } from './marker.ts';

/** As a fraction, this is many screens away. */
const FAR = 10;

/**
 * Warns of a point that would be in the layer if it were px. A map's pins may really be that far off, so it is said only
 * of a marker's first point, and only while no marker is near.
 */
export function warnOfPx(fresh: Iterable<Marker>, all: Marker[], { width, height }: Size): void {
  const looksLikePx = ({ across, down }: Marker): boolean =>
    across >= 0 && across <= width && down >= 0 && down <= height && Math.max(across, down) >= FAR;
  const suspect = [...fresh].find(
    (marker) => !marker.hasWarned && Number.isNaN(marker.written.x) && looksLikePx(marker),
  );
  if (!suspect || all.some(({ across, down }) => Math.hypot(across, down) < FAR)) return;
  for (const marker of all) marker.hasWarned = true;
  const problem = `at gave ${show([suspect.across, suspect.down])}, which is far outside the layer`;
  warn(
    recordOf(suspect.element)?.props ?? {},
    `${problem}. If that is px, divide by the layer's size: at takes fractions`,
  );
}
