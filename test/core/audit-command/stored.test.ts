/** The files in stored-by-0.1.0 are as that release wrote them, for test/package/apps/audit. Never write them anew. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../../../scripts/lib/project.mjs';
import { temporaryFolder } from '../../../scripts/lib/temporary-folder.mjs';
import { parseBaseline, printBaseline } from '../../../src/cli/audit/baseline/format.ts';
import { writeReport } from '../../../src/cli/audit/report/write.ts';
import { outcomeWith } from './support.ts';

const STORED = join(projectRoot, 'test/core/audit-command/stored-by-0.1.0');

test.each(['folder', 'file', 'url', 'storybook'])('the baseline of a %s opens whole', (name) => {
  const text = readFileSync(join(STORED, `${name}.json`), 'utf8');
  expect(printBaseline(parseBaseline(Buffer.from(text), name))).toBe(text);
});

test('a report replaces that release’s, its own, and one that was checked out with CRLF, but no other page', async () => {
  const folder = temporaryFolder();
  const file = join(folder, 'index.html');
  cpSync(join(STORED, 'report'), folder, { recursive: true });
  async function reportOn(story: string): Promise<string> {
    await writeReport(folder, outcomeWith({ [story]: [] }));
    return readFileSync(file, 'utf8');
  }
  expect(await reportOn('first')).toContain('story/first');
  expect(await reportOn('second')).toContain('story/second');
  writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  expect(await reportOn('third')).toContain('story/third');

  writeFileSync(file, 'mine');
  await expect(reportOn('fourth')).rejects.toThrow('is not a report');
  expect(readFileSync(file, 'utf8')).toBe('mine');
});
