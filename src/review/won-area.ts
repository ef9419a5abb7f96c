import { boxCorners, multiply, relativeTo, toLocal, toOuter, type Box } from '../core/box.ts';
import { cornersOf, type Dimension, type Rect } from '../core/geometry.ts';
import { winnerAt } from '../core/hit/rule.ts';
import { shapeOf } from '../core/hit/shape.ts';
import { touchBox, type PointerKind } from '../core/hit/touch.ts';
import { measureTogether, screenBox } from '../dom/measure/boxes.ts';
import { liveNode } from '../dom/measure/screen.ts';
import { isWithin } from '../dom/measure/survey.ts';
import { hasMargin, targetsIn, type PartTarget } from '../dom/measure/targets.ts';
import { depth, pxBox } from './scene/boxes.ts';

/** A screen that is drawn scaled down, as in a matrix, has a px of its own, and a least touch size is in that. */
function onDevice(target: PartTarget, pointer: PointerKind): PartTarget {
  const { part, box } = target;
  const device = hasMargin(part) && part.element.closest('[data-rect-device]');
  if (!device) return target;
  const screen = screenBox(device);
  const [own, node] = [relativeTo(screen, box), liveNode(part.node!)];
  const touch = touchBox(own, node, pointer);
  const reach = shapeOf(own, node, pointer);
  return {
    ...target,
    touch: { ...touch, ...multiply(screen, touch) },
    shape: reach && { ...target.shape!, reaches: (point) => reach.reaches(toLocal(screen, point)) },
  };
}

/** All that takes input in an element, topmost first, as px boxes in client px. */
export const readTargets = (root: HTMLElement, pointer: PointerKind): PartTarget[] =>
  measureTogether(() =>
    [...targetsIn(root, pointer)]
      .map((target) => onDevice(target, pointer))
      .map((target) => ({ ...target, touch: pxBox(target.touch) })),
  );

/** Edges closer than this are one edge: browsers lay out in fractions of a px. */
const FLUSH = 0.05;

/** The targets that have a say in a control's touch rect, itself included, in the order given. */
export const rivalsOf = (target: PartTarget, targets: readonly PartTarget[]): PartTarget[] =>
  targets.filter((other) => other === target || depth(other.touch, target.touch) > FLUSH);

/** Returns the way to tell whether a control wins a point, given in the own coordinates of its `touch` box. */
export const winTest =
  (target: PartTarget, rivals: readonly PartTarget[]) =>
  (x: number, y: number): boolean =>
    winnerAt(toOuter(target.touch, [x, y]), rivals, isWithin)?.target.owner === target.owner;

/** Cells this small in px, or this few across a large control, hide no bulge between their corners. */
const CELL = 12;
const MOST_CELLS = 16;

/** Where the winner can change along one axis of a touch rect: at edges, and midway between two draw rects. */
export function gridLines(
  { box, touch }: PartTarget,
  rivals: readonly PartTarget[],
  dimension: Dimension,
  cell?: number,
): number[] {
  const length = dimension ? touch.height : touch.width;
  const edges = (of: Box): number[] => boxCorners(of).map((corner) => toLocal(touch, corner)[dimension]);
  const isAligned = ({ a, b }: Box): boolean =>
    Math.abs((a * touch.a + b * touch.b) * (a * touch.b - b * touch.a)) < 1e-4;
  const [start, end] = [Math.min(...edges(box)), Math.max(...edges(box))];
  const found = rivals.flatMap((rival) => [
    ...[rival.box, rival.touch, ...rival.clips].filter(isAligned).flatMap(edges),
    ...(isAligned(rival.box) ? [start + Math.max(...edges(rival.box)), end + Math.min(...edges(rival.box))] : []).map(
      (sum) => sum / 2,
    ),
  ]);
  // A shape may come to a point.
  const isShaped = rivals.some(({ shape }) => shape);
  const step = (cell ?? Math.max(CELL, length / MOST_CELLS)) / (isShaped ? 2 : 1);
  if (isShaped || rivals.length > 1 || rivals[0]!.clips.length) {
    for (let at = step; at < length; at += step) found.push(at);
  }
  const lines = [0];
  for (const line of found.sort((a, b) => a - b)) {
    if (line > lines.at(-1)! + FLUSH && line < length - FLUSH) lines.push(line);
  }
  return [...lines, length];
}

/**
 * The area that a control really wins, as rects in the own coordinates of its `touch` box.
 * Borders along its axes are exact. Curved and slanted ones are followed in steps of `step` px.
 */
export function wonArea(target: PartTarget, targets: readonly PartTarget[], step = 1): Rect[] {
  const rivals = rivalsOf(target, targets);
  const wins = winTest(target, rivals);
  const rects: Rect[] = [];

  function fill(x: number, y: number, width: number, height: number): void {
    const inset = Math.min(FLUSH * 1.2, width / 3, height / 3);
    const corners = cornersOf({ x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset });
    const won = corners.filter((corner) => wins(...corner)).length;
    if (won % 4 && Math.max(width, height) > step) {
      const [across, down] = width > height ? [width / 2, 0] : [0, height / 2];
      fill(x, y, width - across, height - down);
      fill(x + across, y + down, width - across, height - down);
    } else if (won > 1) {
      const last = rects.at(-1);
      const joins = last?.y === y && last.height === height && Math.abs(last.x + last.width - x) < 1e-6;
      if (joins) last.width += width;
      else rects.push({ x, y, width, height });
    }
  }

  const xs = gridLines(target, rivals, 0);
  const ys = gridLines(target, rivals, 1);
  for (const [row, bottom] of ys.slice(1).entries()) {
    for (const [column, right] of xs.slice(1).entries()) {
      fill(xs[column]!, ys[row]!, right - xs[column]!, bottom - ys[row]!);
    }
  }
  return rects;
}
