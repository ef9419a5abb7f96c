/** Every whole width from one to another. */
export interface Widths {
  from: number;
  to: number;
}

/** Adds to a list that is in order and does not touch. `join` chooses what else is kept of two that become one. */
export function addWidths<Each extends Widths>(
  list: Each[],
  added: Each,
  join = (known: Each, _: Each): Each => known,
): void {
  let end = list.length;
  while (end > 0 && list[end - 1]!.from > added.to + 1) end--;
  let start = end;
  while (start > 0 && list[start - 1]!.to >= added.from - 1) start--;
  const met = list.slice(start, end);
  const from = Math.min(added.from, met[0]?.from ?? Infinity);
  const to = Math.max(added.to, met.at(-1)?.to ?? -Infinity);
  list.splice(start, met.length, { ...[...met, added].reduce((known, each) => join(known, each)), from, to });
}

/** The parts of some widths that are in none of the others. */
export const without = (list: Widths[], others: Widths[]): Widths[] =>
  others.reduce(
    (left, other) =>
      left
        .flatMap(({ from, to }) => [
          { from, to: Math.min(to, other.from - 1) },
          { from: Math.max(from, other.to + 1), to },
        ])
        .filter(({ from, to }) => from <= to),
    list.map(({ from, to }) => ({ from, to })),
  );
