/** `Array.prototype.findLast`, which Chromium has only from 97. */
export function findLast<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): Item | undefined {
  for (let index = items.length - 1; index >= 0; index--) if (test(items[index]!, index)) return items[index];
}
