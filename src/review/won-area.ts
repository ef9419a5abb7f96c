import { boxContains, boxCorners, toLocal, toOuter, type Box } from '../core/box.ts';
import type { Dimension, Rect, Vec2 } from '../core/geometry.ts';
import { pickWinner, type Layer } from '../core/hit.ts';
import type { PointerKind } from '../core/touch.ts';
import { measureTogether } from '../dom/measure.ts';
import { depth, overhang } from './scene/boxes.ts';
import { CLIENT, clipBox, drawBox, hasMargin, touchBox } from './scene/measure-part.ts';
import { isWithin, survey, type Part } from './scene/survey.ts';

/** Something that takes input: a node, or ordinary HTML. Its boxes' own units are px. */
export interface Taker {
  part: Part;
  element: HTMLElement;
  kind: 'control' | 'surface';
  box: Box;
  touch: Box;
  clips: Box[];
}

export const toTaker = (part: Part, box: Box, touch: Box, clips: Box[]): Taker => ({
  part,
  element: part.element,
  kind: part.takes!,
  box,
  touch,
  clips,
});

/** All that takes input in an element, in paint order and client px. */
export function readTakers(root: HTMLElement, pointer: PointerKind): Taker[] {
  return measureTogether(() =>
    survey(root)
      .filter((part) => part.takes)
      .map((part) => {
        const box = drawBox(part, CLIENT);
        const clips = part.clips.map((clip) => clipBox(clip, CLIENT));
        return toTaker(part, box, hasMargin(part) ? touchBox(part, CLIENT, pointer) : box, clips);
      }),
  );
}

/** Who gets a point, by the same rule as on the live page. */
export function winnerAt(takers: readonly Taker[], point: Vec2): Layer<Taker> | undefined {
  const layers: Layer<Taker>[] = [];
  for (let index = takers.length; index--;) {
    const owner = takers[index]!;
    if (!boxContains(owner.touch, point) || owner.clips.some((clip) => !boxContains(clip, point))) continue;
    layers.push({ owner, box: owner.box, kind: boxContains(owner.box, point) ? owner.kind : 'margin' });
  }
  // The answer to a lone layer is plain, and most points have one.
  return layers.length > 1 ? pickWinner(point, layers, (inner, outer) => isWithin(inner.part, outer.part)) : layers[0];
}

/** Edges closer than this are one edge: browsers lay out in fractions of a px. */
const FLUSH = 0.05;

/** The takers that have a say in a control's touch rect, itself included, in paint order. */
export const rivalsOf = (taker: Taker, takers: readonly Taker[]): Taker[] =>
  takers.filter((other) => other === taker || depth(other.touch, taker.touch) > FLUSH);

/** Where the winner can change along one axis of a touch rect: at edges, and midway between two draw rects. */
function gridLines({ box, touch }: Taker, rivals: readonly Taker[], dimension: Dimension, step: number): number[] {
  const length = dimension ? touch.height : touch.width;
  const edges = (of: Box): number[] => boxCorners(of).map((corner) => toLocal(touch, corner)[dimension]);
  const [start, end] = [Math.min(...edges(box)), Math.max(...edges(box))];
  const found = rivals.flatMap((rival) => [
    ...[rival.box, rival.touch, ...rival.clips].flatMap(edges),
    (start + Math.max(...edges(rival.box))) / 2,
    (end + Math.min(...edges(rival.box))) / 2,
  ]);
  for (let at = step; at < length; at += step) found.push(at);
  const lines = [0];
  for (const line of found.sort((a, b) => a - b)) {
    if (line > lines.at(-1)! + FLUSH && line < length - FLUSH) lines.push(line);
  }
  return [...lines, length];
}

/** How many corners of a rect of its touch rect a control wins, taken from just inside. */
function cornersWon(taker: Taker, rivals: readonly Taker[], [left, top]: Vec2, [right, bottom]: Vec2): number {
  const inset = Math.min(FLUSH * 1.2, (right - left) / 3, (bottom - top) / 3);
  let count = 0;
  for (const x of [left + inset, right - inset]) {
    for (const y of [top + inset, bottom - inset]) {
      if (winnerAt(rivals, toOuter(taker.touch, [x, y]))?.owner === taker) count++;
    }
  }
  return count;
}

/** The wholly won cells of a grid. A border that is curved or slanted leaves some cells `split`. */
function cells(taker: Taker, rivals: readonly Taker[], step: number) {
  const xs = gridLines(taker, rivals, 0, step);
  const ys = gridLines(taker, rivals, 1, step);
  const counts = ys
    .slice(1)
    .map((bottom, row) =>
      xs.slice(1).map((right, column) => cornersWon(taker, rivals, [xs[column]!, ys[row]!], [right, bottom])),
    );
  return { xs, ys, counts, split: counts.some((row) => row.some((count) => count % 4)) };
}

/** However large a control is, no more steps than this cross it. */
const MOST_STEPS = 64;

const stepFor = ({ touch }: Taker, step: number): number =>
  Math.max(step, Math.max(touch.width, touch.height) / MOST_STEPS);

/**
 * The area that a control really wins, as rects in the own coordinates of its `touch` box.
 * Straight borders are exact. Curved and slanted ones are followed in steps of about `step` px.
 */
export function wonArea(taker: Taker, takers: readonly Taker[], step = 1): Rect[] {
  const rivals = rivalsOf(taker, takers);
  const coarse = cells(taker, rivals, Infinity);
  const { xs, ys, counts } = coarse.split ? cells(taker, rivals, stepFor(taker, step)) : coarse;
  const rects: Rect[] = [];
  counts.forEach((row, index) => {
    const y = ys[index]!;
    row.forEach((count, column) => {
      if (count < 2) return;
      if (!(row[column - 1]! >= 2)) rects.push({ x: xs[column]!, y, width: 0, height: ys[index + 1]! - y });
      rects.at(-1)!.width = xs[column + 1]! - rects.at(-1)!.x;
    });
  });
  return rects;
}

function holdsSquare({ xs, ys, counts }: ReturnType<typeof cells>, size: number): boolean {
  const tops = xs.map(() => 0);
  return counts.some((row, index) => {
    const bottom = ys[index + 1]!;
    let left = 0;
    let found = false;
    row.forEach((count, column) => {
      if (count < 4) tops[column] = bottom;
      if (bottom - tops[column]! < size) left = xs[column + 1]!;
      else found ||= xs[column + 1]! - left >= size;
    });
    return found;
  });
}

/** Whether the area that a control really wins holds a square of `size` px, along the control's own axes. */
export function winsSquare(taker: Taker, takers: readonly Taker[], size: number): boolean {
  const { touch, clips } = taker;
  const { width, height } = touch;
  const least = size - 2 * FLUSH;
  if (Math.min(width, height) < least) return false;
  const rivals = rivalsOf(taker, takers);
  if (rivals.length === 1 && clips.every((clip) => overhang(touch, clip) < FLUSH)) return true;
  // In a touch rect under twice the size, every square that fits covers the same middle part.
  const hasMiddle = Math.max(width, height) < 2 * least - 1;
  if (hasMiddle && cornersWon(taker, rivals, [width - least, height - least], [least, least]) < 4) return false;
  const coarse = cells(taker, rivals, Infinity);
  return holdsSquare(coarse, least) || (coarse.split && holdsSquare(cells(taker, rivals, stepFor(taker, 2)), least));
}
