/** A ref callback from a function that returns its clean-up, which React 18 would not call. */
export function whileMounted<Value>(
  start: (value: Value) => (() => void) | undefined,
): (value: Value | null | undefined) => void {
  let stop: (() => void) | undefined;
  return (value) => {
    stop?.();
    stop = value ? start(value) : undefined;
  };
}
