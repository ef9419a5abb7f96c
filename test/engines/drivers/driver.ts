export type Point = readonly [x: number, y: number];

/** What the checks need of a browser. Input is real: the page sees trusted events. */
export interface Driver {
  version: string;
  goto(url: string): Promise<unknown>;
  /** Awaits the expression's value. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse at the first point, moves through the others and lets go. One point is a click. */
  mouse(first: Point, ...others: Point[]): Promise<unknown>;
  /** Turns the wheel at a point. Absent where the driver cannot. */
  wheel?(point: Point, deltaY: number): Promise<unknown>;
  /** Presses a key by its `key` name, or Shift+Tab. */
  key(name: string): Promise<unknown>;
  /** Absent where the driver has no touch. */
  tap?(point: Point): Promise<unknown>;
  /** The window as a PNG, in device pixels. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}
