import { expect, test } from 'vitest';

/** Stands in for `test` in a sample that is shown failing. It passes if that fails with the words that the page quotes. */
export const testFailingWith = (words: string) => (name: string, body: () => unknown) =>
  test(name, async () => {
    const error = await Promise.resolve()
      .then(body)
      .then(
        () => expect.unreachable('The page says that this test fails.'),
        (reason: Error & { actual?: unknown }) => reason,
      );
    for (const line of words.trim().split('\n'))
      expect(`${error.message} ${JSON.stringify(error.actual)}`).toContain(line);
  });
