/** One contender's side of one row. A sample is `before`, then `run`; only `run` is measured. */
export interface Scenario {
  before?(): unknown;
  /** Returns the figure itself in rows that are measured in the page. */
  run(): unknown;
  /** Where the runner puts a real finger down between `before` and `run`. */
  touchAt?: readonly [number, number];
  /** Every rect after a run, flattened. Contenders that do the same work must agree on them. */
  rects?(): number[];
}
