import type { Rect } from '../../../core/geometry.ts';
import type { PictureProps } from '../../../core/picture/props.ts';

/** The halves and the quarters of a box, each with the degrees past twelve o'clock at which it starts, and its span. */
const SECTORS: [Rect, start: number, span: number][] = [
  [{ x: 0.5, y: 0, width: 0.5, height: 1 }, 0, 180],
  [{ x: 0, y: 0.5, width: 1, height: 0.5 }, 90, 180],
  [{ x: 0, y: 0, width: 0.5, height: 1 }, 180, 180],
  [{ x: 0, y: 0, width: 1, height: 0.5 }, 270, 180],
  [{ x: 0.5, y: 0, width: 0.5, height: 0.5 }, 0, 90],
  [{ x: 0.5, y: 0.5, width: 0.5, height: 0.5 }, 90, 90],
  [{ x: 0, y: 0.5, width: 0.5, height: 0.5 }, 180, 90],
  [{ x: 0, y: 0, width: 0.5, height: 0.5 }, 270, 90],
];

/** Rects that a fill shows all of, in fractions of the drawn picture. They leave out the wedges at a sweep's ends. */
export function filledRects({ fill = 1, fillFrom = 'left', fillStart = 0 }: PictureProps): Rect[] {
  const before = fillFrom === 'right' || fillFrom === 'bottom' || fillFrom === 'anticlockwise' ? 1 - fill : 0;
  if (fillFrom === 'left' || fillFrom === 'right') return [{ x: before, y: 0, width: fill, height: 1 }];
  if (fillFrom === 'top' || fillFrom === 'bottom') return [{ x: 0, y: before, width: 1, height: fill }];
  const intoSweep = (angle: number): number => (((angle - fillStart - before * 360) % 360) + 360) % 360;
  return SECTORS.filter(([, start, span]) => intoSweep(start) + span <= fill * 360).map(([rect]) => rect);
}
