/** Compares numbers, or plain data that holds them, each number within the tolerance. NaN is close to nothing. */
export function isClose(actual: unknown, expected: unknown, tolerance: number): boolean {
  if (typeof actual === 'number' && typeof expected === 'number') return Math.abs(actual - expected) <= tolerance;
  if (!isObject(actual) || !isObject(expected)) return actual === expected;
  return Object.keys({ ...actual, ...expected }).every((key) => isClose(actual[key], expected[key], tolerance));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** JSON that keeps NaN and Infinity readable. */
export function show(value: unknown): string {
  return JSON.stringify(value, (_key, part) => (typeof part === 'number' && !isFinite(part) ? String(part) : part));
}
