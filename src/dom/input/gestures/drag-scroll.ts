import { localPoint } from '../../../core/box.ts';
import type { Vec2 } from '../../../core/geometry.ts';
import { screenBox, styleOf } from '../../measure/boxes.ts';
import type { GestureProps } from '../../node/gesture-props.ts';
import { sessionOf, type Grip } from '../session.ts';

/** Takes hold of a scroller's content at a client point. */
export function gripAt(scroller: HTMLElement, at: Vec2): Grip {
  const [x, y] = localPoint(screenBox(scroller), at);
  return { scroller, point: [x + scroller.scrollLeft, y + scroller.scrollTop] };
}

/** Scrolls what is held to a client point. Adding up deltas would drift, as offsets round. */
export function dragGrip({ scroller, point }: Grip, to: Vec2): void {
  const [x, y] = localPoint(screenBox(scroller), to);
  const { overflowX, overflowY } = styleOf(scroller);
  const left = overflowX === 'hidden' ? undefined : point[0] - x;
  const top = overflowY === 'hidden' ? undefined : point[1] - y;
  scroller.scrollTo({ left, top, behavior: 'instant' });
}

/** The pan that lets a mouse drag a scroller, as a finger natively can. */
export const DRAG_TO_SCROLL: GestureProps = {
  onPan({ currentTarget, pointerId }) {
    const track = sessionOf(currentTarget)!.tracks.get(pointerId)!;
    dragGrip((track.grip ??= gripAt(currentTarget, track.start)), track.at);
  },
};
