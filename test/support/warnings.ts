interface Expectation {
  pattern: RegExp;
  times: number | undefined;
}

const messages: string[] = [];
const expectations: Expectation[] = [];

/**
 * Declares that this test causes a `console.warn`, a `console.error` or an uncaught window error that matches.
 * Call it anywhere in the test. The test fails if none comes, or, given `times`, if another number come.
 */
export function expectWarning(pattern: RegExp, { times }: { times?: number } = {}): void {
  expectations.push({ pattern, times });
}

/** Starts recording warnings and errors in place of printing them. */
export function recordWarnings(): void {
  console.warn = console.error = (...parts: unknown[]) => void messages.push(format(parts));
  globalThis.window?.addEventListener('error', (event) => {
    event.preventDefault();
    // In a browser, Vitest's own listener has just echoed this error to the console: count it once.
    if (messages.at(-1)?.startsWith(`Error: ${event.message}`)) messages.pop();
    messages.push(event.error instanceof Error ? format([event.error]) : event.message);
  });
}

/** Throws unless what was recorded is what was expected, and starts afresh either way. */
export function checkWarnings(): void {
  const seen = messages.splice(0);
  const expected = expectations.splice(0);
  const faults = seen
    .filter((message) => !expected.some(({ pattern }) => message.search(pattern) >= 0))
    .map((message) => `Unexpected warning or error: ${message}`);
  for (const { pattern, times } of expected) {
    const count = seen.filter((message) => message.search(pattern) >= 0).length;
    if (times === undefined ? count === 0 : count !== times) {
      faults.push(`Expected ${times ?? 'at least 1'} warning(s) matching ${pattern}, got ${count}.`);
    }
  }
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

/** Fills in `%s` and its kin as a console would: React's warnings use them. */
function format(parts: unknown[]): string {
  const [first = '', ...rest] = parts.map((part) => (part instanceof Error && part.stack) || String(part));
  const filled = first.replace(/%[sdoO]/g, (placeholder) => rest.shift() ?? placeholder);
  return [filled, ...rest].join(' ');
}
