import { boxCorners, toLocal, toOuter, type Box } from '../../../core/box.ts';
import { cornersOf, perAxis, type Rect, type Vec2 } from '../../../core/geometry.ts';
import { outlineOf } from '../../../core/hit/shape.ts';
import type { PartTarget } from '../../../dom/measure/targets.ts';
import { overhang } from '../../scene/boxes.ts';
import { rivalsOf, winTest } from '../../won-area.ts';

/** A square this much too small still counts: browsers lay out in 64ths of a px. */
const SHORTFALL = 0.03;
/** Places for a square that are closer than this are one place. */
const PRECISION = 0.01;
/** Nothing thinner than this is looked for where it crosses a square without ending in it. */
const THINNEST = 6;

const clamp = (value: number, from: number, length: number): number => Math.min(Math.max(value, from), from + length);

const innerCorners = (box: Box): Vec2[] =>
  boxCorners(box, { x: SHORTFALL, y: SHORTFALL, width: box.width - 2 * SHORTFALL, height: box.height - 2 * SHORTFALL });

/** An ellipse has too many corners to try them all. */
const MOST_TIPS = 16;

/** Points just inside the corners of a target's hit shape. */
function shapeTips({ part, box, shape }: PartTarget): Vec2[] {
  const corners = shape ? outlineOf(part.node!.props.hitShape!, box) : [];
  const middle = perAxis((i) => corners.reduce((sum, corner) => sum + corner[i] / corners.length, 0));
  return corners
    .filter((_, index) => index % Math.ceil(corners.length / MOST_TIPS) === 0)
    .map((corner) => perAxis((i) => corner[i] + Math.sign(middle[i] - corner[i]) * SHORTFALL))
    .map((tip) => toOuter(box, tip));
}

const tipsOf = (rival: PartTarget): Vec2[] => [
  ...[...new Set([rival.box, rival.touch]), ...rival.clips].flatMap(innerCorners),
  ...shapeTips(rival),
];

function* outline({ x, y, width: size }: Rect): Generator<Vec2> {
  for (let along = THINNEST; along < size; along += THINNEST) {
    yield* [
      [x + along, y],
      [x + along, y + size],
      [x, y + along],
      [x + size, y + along],
    ] as const;
  }
}

/** Whether the area that a control really wins holds a square of `size` px, along the control's own axes. */
export function winsSquare(target: PartTarget, targets: readonly PartTarget[], size: number): boolean {
  const { touch, clips } = target;
  const side = size - SHORTFALL;
  if (Math.min(touch.width, touch.height) < side + PRECISION) return false;
  const rivals = rivalsOf(target, targets);
  if (rivals.length === 1 && !target.shape && clips.every((clip) => overhang(touch, clip) < SHORTFALL)) return true;

  const wins = winTest(target, rivals);
  const lost: Vec2[] = [];
  const loses = (point: Vec2): boolean => !wins(...point) && lost.push(point) > 0;
  let tips: Vec2[] | undefined;

  /** A rival that reaches into a rect covers one of its corners, or has a corner of its own there or beyond. */
  function isSpoilt(rect: Rect): boolean {
    const { x, y, width, height } = rect;
    const nearest = ([atX, atY]: Vec2): Vec2 => [clamp(atX, x, width), clamp(atY, y, height)];
    if (lost.some(([atX, atY]) => atX >= x && atX <= x + width && atY >= y && atY <= y + height)) return true;
    if (cornersOf(rect).some(loses)) return true;
    tips ??= rivals.flatMap((rival) => (rival === target ? [] : tipsOf(rival))).map((corner) => toLocal(touch, corner));
    return tips.some((tip) => loses(nearest(tip)));
  }

  /** Branch and bound, over the places that the square's top-left corner could be in. */
  function search({ x, y, width, height }: Rect): boolean {
    // Wherever the square is among these places, it covers this much.
    const common = { x: x + width, y: y + height, width: side - width, height: side - height };
    if (common.width > 0 && common.height > 0 && isSpoilt(common)) return false;
    const square = { x: x + width / 2, y: y + height / 2, width: side, height: side };
    if (!isSpoilt(square) && ![...outline(square)].some(loses)) return true;
    if (Math.max(width, height) < PRECISION) return false;
    const [across, down] = width > height ? [width / 2, 0] : [0, height / 2];
    const half = { x, y, width: width - across, height: height - down };
    return search(half) || search({ ...half, x: x + across, y: y + down });
  }

  const edge = PRECISION / 4;
  return search({ x: edge, y: edge, width: touch.width - side - 2 * edge, height: touch.height - side - 2 * edge });
}
