/** Lists of the items that have the same key, in the order in which each key is first met. */
export function gather<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const lists = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (lists.has(key)) lists.get(key)!.push(item);
    else lists.set(key, [item]);
  }
  return [...lists.values()];
}
