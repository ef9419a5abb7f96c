/* How much of its touch rect a control wins, and who has the rest. */
import { boxBounds, boxContains, toOuter } from '../../../core/box.ts';
import { perAxis, type Dimension, type Vec2 } from '../../../core/geometry.ts';
import { winnerAt } from '../../../core/hit/rule.ts';
import { isWithin, type Part } from '../../../dom/measure/survey.ts';
import type { PartTarget } from '../../../dom/measure/targets.ts';
import { gridLines, rivalsOf } from '../../won-area.ts';
import { highest, type Loss } from './check.ts';
import { quarterOf } from './geometry.ts';

/** A touch rect is cut into at least this many cells each way, and further at each edge that crosses it. */
const CELLS = 8;

interface Cell {
  /** In the touch rect's own px. */
  middle: Vec2;
  area: number;
  winner: Part | undefined;
}

/** A touch rect in cells. It is exact where borders run along its axes, and good to a cell where they slant. */
export interface TouchArea {
  target: PartTarget;
  xs: number[];
  ys: number[];
  rows: Cell[][];
}

export function touchAreaOf(target: PartTarget, targets: readonly PartTarget[]): TouchArea {
  const { touch } = target;
  const rivals = rivalsOf(target, targets);
  const linesAlong = (dimension: Dimension): number[] =>
    gridLines(target, rivals, dimension, (dimension ? touch.height : touch.width) / CELLS);
  const [xs, ys] = [linesAlong(0), linesAlong(1)];
  const rows = ys.slice(1).map((bottom, row) =>
    xs.slice(1).map((right, column): Cell => {
      const [left, top] = [xs[column]!, ys[row]!];
      const middle = [(left + right) / 2, (top + bottom) / 2] as const;
      const winner = winnerAt(toOuter(touch, middle), rivals, isWithin)?.target.owner;
      return { middle, area: (right - left) * (bottom - top), winner };
    }),
  );
  return { target, xs, ys, rows };
}

/** The size of the won rect whose shorter side is longest, in px. */
export function largestRect({ target, xs, ys, rows }: TouchArea): Vec2 {
  let best: Vec2 = [0, 0];
  function consider(width: number, height: number): void {
    const gain = Math.min(width, height) - Math.min(best[0], best[1]);
    if (gain > 1e-3 || (gain > -1e-3 && width * height > best[0] * best[1])) best = [width, height];
  }
  for (let top = 0; top < rows.length; top++) {
    const isWon = rows[top]!.map(() => true);
    for (let bottom = top; bottom < rows.length && isWon.includes(true); bottom++) {
      for (let left = 0, right = 0; right < isWon.length; right++) {
        isWon[right] &&= rows[bottom]![right]!.winner === target.owner;
        if (isWon[right]) consider(xs[right + 1]! - xs[left]!, ys[bottom + 1]! - ys[top]!);
        else left = right + 1;
      }
    }
  }
  return best;
}

const areaOf = (cells: Cell[]): number => cells.reduce((sum, { area }) => sum + area, 0);

/** The neighbour or the clip that takes the most. `clippers` are the elements of the target's clips. */
export function greatestLoss({ target, rows }: TouchArea, clippers: Part[]): Loss | undefined {
  const { touch, clips, owner } = target;
  const lost = new Map<Part, Cell[]>();
  for (const cell of rows.flat()) {
    const taker = clippers[clips.findIndex((clip) => !boxContains(clip, toOuter(touch, cell.middle)))] ?? cell.winner;
    if (taker && taker !== owner) (lost.get(taker) ?? lost.set(taker, []).get(taker)!).push(cell);
  }
  if (!lost.size) return;
  const [taker, cells] = highest([...lost], ([, own]) => areaOf(own));
  // What takes nearly all is near the middle, so its place is told from the side away from what is left.
  const left = Math.max(1 - areaOf(cells) / (touch.width * touch.height), 0.01);
  const side = perAxis((i) => {
    const half = (i ? touch.height : touch.width) / 2;
    return half + cells.reduce((sum, { middle, area }) => sum + (middle[i] - half) * area, 0) / areaOf(cells) / left;
  });
  return { to: taker.element, isClip: clippers.includes(taker), at: quarterOf(toOuter(touch, side), boxBounds(touch)) };
}
