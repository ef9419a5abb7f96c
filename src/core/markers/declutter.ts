import { spotsNearEdge } from './near-edge.ts';
import type { Size } from './edge.ts';
import { createGrid, type Placed } from './grid.ts';

export interface Contender extends Placed {
  /** Whether it is hidden by another. The answer of the frame before, until `declutter` gives this one's. */
  isCrowdedOut: boolean;
  /** Set while it is held at the layer's edge, along which it may slide. */
  angle?: number | undefined;
}

/** Layout rounds to 1/64 px, and markers that only touch do not overlap. */
const TOLERANCE = 0.02;

const overlaps = (one: Placed, other: Placed, gap: number): boolean =>
  one.x + one.box.x < other.x + other.box.x + other.box.width + gap &&
  other.x + other.box.x < one.x + one.box.x + one.box.width + gap &&
  one.y + one.box.y < other.y + other.box.y + other.box.height + gap &&
  other.y + other.box.y < one.y + one.box.y + one.box.height + gap;

/**
 * Crowds out each marker that overlaps an obstacle, or a shown one before it in the list, unless it is `exempt`. One
 * that is out comes back only when it is clear by `gap`, so that a tremor does not make it flicker. One that is held at
 * the edge first looks for room nearby.
 *
 * Shown markers are filed in a grid of cells of about their size. They do not overlap, so a cell holds only a few.
 */
export function declutter(
  ranked: readonly Contender[],
  layer: Size,
  gap: number,
  exempt?: Contender,
  obstacles: readonly Placed[] = [],
): void {
  const { cellCount, someCell } = createGrid(ranked, layer, 1);
  const cells = new Array<Placed[] | undefined>(cellCount);
  const shown: Placed[] = [];
  let subject: Placed;
  let clearance: number;
  const isHit = (other: Placed): boolean => overlaps(subject, other, clearance);
  const holdsHit = (cell: number): boolean | undefined => cells[cell]?.some(isHit);
  const file = (cell: number): void => void (cells[cell] ??= []).push(subject);

  function isClear(placed: Placed, by: number): boolean {
    subject = placed;
    clearance = by;
    return !someCell(placed, gap, holdsHit);
  }

  function show(placed: Placed): void {
    shown.push((subject = placed));
    someCell(placed, 0, file);
  }

  function findsRoom(marker: Contender): boolean {
    if (marker.angle === undefined) return isClear(marker, marker.isCrowdedOut ? gap : -TOLERANCE);
    if (isClear(marker, gap - TOLERANCE)) return true;
    const { box } = marker;
    const spot = spotsNearEdge(marker, shown, obstacles, layer, gap).find((at) =>
      isClear({ ...at, box }, gap - TOLERANCE),
    );
    Object.assign(marker, spot);
    return !!spot;
  }

  obstacles.forEach(show);
  for (const marker of ranked) {
    marker.isCrowdedOut = !findsRoom(marker) && marker !== exempt;
    if (!marker.isCrowdedOut) show(marker);
  }
}
