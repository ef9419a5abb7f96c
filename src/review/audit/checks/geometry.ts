import { boxBounds, partOf, toLocal, toOuter, uprightBox, type Box } from '../../../core/box.ts';
import type { Dimension, Rect, Vec2 } from '../../../core/geometry.ts';
import { depth, overhang } from '../../scene/boxes.ts';
import type { Quarter, Side } from './check.ts';

export const middleOf = (box: Box): Vec2 => toOuter(box, [box.width / 2, box.height / 2]);

/** A box of no size at the middle of another. */
export const pointIn = (box: Box): Box => partOf(box, { x: box.width / 2, y: box.height / 2, width: 0, height: 0 });

/** The browser gives only the bounding box of turned text, so like is compared with like. */
export const likeText = (box: Box, turned: boolean): Box => (turned ? uprightBox(boxBounds(box)) : box);

/** The side of a frame that a box sticks out of furthest, along one axis or either. */
export function sideOut(box: Box, frame: Box, along?: Dimension): Side {
  const dimension = along ?? (overhang(box, frame, 0) >= overhang(box, frame, 1) ? 0 : 1);
  const isFar = toLocal(frame, middleOf(box))[dimension] >= (dimension ? frame.height : frame.width) / 2;
  return dimension ? (isFar ? 'bottom' : 'top') : isFar ? 'right' : 'left';
}

/** What the bounding boxes of some boxes share. Its size is negative where they are apart. */
export function sharedRect(boxes: Box[]): Rect {
  let [left, top, right, bottom] = [-Infinity, -Infinity, Infinity, Infinity];
  for (const { a, b, c, d, e, f, width, height } of boxes) {
    left = Math.max(left, e + Math.min(0, a * width) + Math.min(0, c * height));
    right = Math.min(right, e + Math.max(0, a * width) + Math.max(0, c * height));
    top = Math.max(top, f + Math.min(0, b * width) + Math.min(0, d * height));
    bottom = Math.min(bottom, f + Math.max(0, b * width) + Math.max(0, d * height));
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Which part of a rect a point is in. */
export function quarterOf([x, y]: Vec2, rect: Rect): Quarter {
  const [across, down] = [(x - rect.x) / rect.width - 0.5, (y - rect.y) / rect.height - 0.5];
  const isOff = (share: number): boolean => Math.abs(share) > 0.1;
  return [
    isOff(down) ? (down < 0 ? 'top' : 'bottom') : undefined,
    isOff(across) ? (across < 0 ? 'left' : 'right') : undefined,
  ];
}

const radiusOf = ({ width, height }: Box, isRound: boolean): number => (isRound ? Math.min(width, height) / 2 : 0);

/** `depth`, for boxes that may be circles or pills. */
export function roundedDepth(one: Box, isOneRound: boolean, other: Box, isOtherRound: boolean): number {
  const square = depth(one, other);
  const radius = radiusOf(one, isOneRound) + radiusOf(other, isOtherRound);
  if (!radius || square <= 0 || one.b || other.b) return square;
  const [[x, y], [otherX, otherY]] = [middleOf(one), middleOf(other)];
  const across = Math.abs(x - otherX) + radius - (one.width + other.width) / 2;
  const down = Math.abs(y - otherY) + radius - (one.height + other.height) / 2;
  return across > 0 && down > 0 ? radius - Math.hypot(across, down) : square;
}
