/** Where faults show, as sets of screens. */
import type { Place } from '../../review/audit/types.ts';

/** Every whole width between two, at one height; or one device, held one way. */
export type Range = Place;

const rangeOf = ({ device, pointer, height, widths }: Range): Range => ({
  ...(device !== undefined ? { device } : pointer && { pointer }),
  height,
  widths,
});

/** By code unit, so that the order is the same in every locale. */
export const compareText = (one: string, other: string): number => (one < other ? -1 : one > other ? 1 : 0);

export const compareRanges = (one: Range, other: Range): number =>
  compareText(one.device ?? '', other.device ?? '') ||
  compareText(one.pointer ?? '', other.pointer ?? '') ||
  one.height - other.height ||
  one.widths[0] - other.widths[0];

const isSameRow = (one: Range, other: Range): boolean =>
  one.device === other.device &&
  one.height === other.height &&
  (one.device !== undefined || one.pointer === other.pointer);

/** The same screens in the fewest ranges. Nodes that share a name can have ranges that overlap. */
export function merged(ranges: Range[]): Range[] {
  const rowOf = (range: Range): number => ranges.findIndex((other) => isSameRow(range, other));
  const joined: Range[] = [];
  for (const range of ranges.toSorted((one, other) => rowOf(one) - rowOf(other) || one.widths[0] - other.widths[0])) {
    const last = joined.at(-1);
    const [from, to] = range.widths;
    if (!last || !isSameRow(last, range) || from > last.widths[1] + 1) joined.push(rangeOf(range));
    else last.widths = [last.widths[0], Math.max(last.widths[1], to)];
  }
  return joined;
}

function cut(range: Range, other: Range): Range[] {
  if (!isSameRow(range, other)) return [range];
  const [[from, to], [start, end]] = [range.widths, other.widths];
  const sides: Range['widths'][] = [
    [from, Math.min(to, start - 1)],
    [Math.max(from, end + 1), to],
  ];
  return sides.filter(([first, last]) => first <= last).map((widths) => ({ ...range, widths }));
}

/** The parts of `ranges` that are in none of `others`. */
export const without = (ranges: Range[], others: Range[]): Range[] =>
  others.reduce((left, other) => left.flatMap((range) => cut(range, other)), ranges.map(rangeOf));

/** The parts of `ranges` that are also in `others`. */
export const within = (ranges: Range[], others: Range[]): Range[] => without(ranges, without(ranges, others));

/** What is so with a finger is not told again for a mouse, so a range with no pointer stands for both. */
export const withEitherPointer = (ranges: Range[]): Range[] =>
  ranges.flatMap((range) => (range.device === undefined ? [range, { ...range, pointer: 'mouse' as const }] : range));

/** The ranges that are on no device, in a list for each height and pointer. */
export const rowsOf = (ranges: Range[]): Range[][] =>
  ranges
    .filter((range) => range.device === undefined && range === ranges.find((other) => isSameRow(range, other)))
    .map((first) => inRowOf(first, ranges));

export const inRowOf = (row: Range, ranges: Range[]): Range[] => ranges.filter((range) => isSameRow(row, range));
