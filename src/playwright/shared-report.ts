/** One report from many calls, in many processes. Each name's part is kept in a file, from which the page is rewritten. */
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TESTS_SITE } from '../cli/audit/baseline/ownership.ts';
import type { Visit } from '../cli/audit/examine.ts';
import { lockFile, writeAtomically } from '../cli/audit/files.ts';
import { outcomeOf } from '../cli/audit/outcome.ts';
import { reportFileIn, writeReport } from '../cli/audit/report/write.ts';
import type { Site, Target } from '../cli/audit/site.ts';

/** Raise the number when a `Visit` changes shape. The parts that another release left are then left out. */
const PART = '.2.json';

interface Part {
  visit: Visit;
  hasBaseline: boolean;
}

export const siteOf = (targets: Target[]): Site => ({
  name: 'Playwright tests',
  id: TESTS_SITE,
  noun: 'screen',
  targets,
  // No one call knows every name.
  hasLost: () => false,
  close() {},
});

async function readParts(folder: string): Promise<Part[]> {
  const files = (await readdir(folder)).filter((file) => file.endsWith(PART));
  const parts = await Promise.all(files.map(async (file) => JSON.parse(await readFile(join(folder, file), 'utf8'))));
  return parts.sort((one: Part, other: Part) => one.visit.target.id.localeCompare(other.visit.target.id, 'en'));
}

/** Puts a visit in a folder's report, in place of the last one of its name. */
export async function addToReport(folder: string, part: Part): Promise<void> {
  const store = join(folder, 'rectnode-screens');
  // A name may hold anything, and two may differ only in case.
  const file = createHash('sha256').update(part.visit.target.id).digest('hex').slice(0, 16) + PART;
  await writeAtomically(join(store, file), JSON.stringify(part));
  const unlock = await lockFile(reportFileIn(folder));
  try {
    const parts = await readParts(store);
    const visits = parts.map(({ visit }) => visit);
    const baseline = parts.some(({ hasBaseline }) => hasBaseline) ? [] : undefined;
    await writeReport(folder, outcomeOf(siteOf(visits.map(({ target }) => target)), visits, baseline));
  } finally {
    await unlock();
  }
}
