/** A function that reads each key once. */
export function remembering<Key, Value extends object | boolean>(read: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, read(key)).get(key)!;
}
