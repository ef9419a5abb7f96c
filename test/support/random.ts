export type Random = ReturnType<typeof createRandom>;

/** The same seed gives the same numbers in every engine. */
export function createRandom(seed: number) {
  // Small seeds are spread out first, or their opening numbers would all be alike.
  let state = Math.imul(seed + 1, 0x9e3779b1);
  /** A linear congruential step; only the high bits, which are the good ones, matter after the division. */
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return {
    /** To two decimals, so that a failing scene is easy to read and to type in. */
    between: (low: number, high: number) => Math.round((low + next() * (high - low)) * 100) / 100,
    /** Both ends included. */
    integer: (low: number, high: number) => low + Math.floor(next() * (high - low + 1)),
    chance: (probability: number) => next() < probability,
    pick: <const Choice>(choices: readonly Choice[]) => choices[Math.floor(next() * choices.length)]!,
  };
}
