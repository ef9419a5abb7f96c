import { boxBounds } from '../../../core/box.ts';
import { boundsOf, cornersOf, type Rect } from '../../../core/geometry.ts';
import type { Frame, State } from '../survey/frame.ts';
import type { Item } from '../survey/model.ts';

/** An item over one span. */
export interface Suspect extends Item, State {
  /** All that its draw and touch rects pass over. */
  swept: Rect;
  /** How many backdrops are painted up to it. */
  level: number;
}

export const meet = ({ swept: one }: Suspect, { swept: other }: Suspect): boolean =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

/** A dialog is meant to cover the page, and so is whatever lies over a backdrop. */
export const shareLayer = (one: Suspect, other: Suspect): boolean =>
  one.popup === other.popup && one.level === other.level;

export function suspectsOf(first: Frame, last: Frame): Suspect[] {
  let level = 0;
  return first.model.items.map((item, index) => {
    const state = first.states[index]!;
    const boxes = [first, last].flatMap(({ boxes }) => [boxes[item.box]!, boxes[item.touch]!]);
    const isBackdrop = state.fills && item.part.takes && item.bounds === item.whole;
    if (isBackdrop && !item.popup) level++;
    return { ...item, ...state, level, swept: boundsOf(boxes.flatMap((box) => cornersOf(boxBounds(box)))) };
  });
}
