import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, UserError } from '../../command.ts';
import { checkWritable, destinationOf, isMissing, writeAtomically } from '../files.ts';
import { createLinker } from '../links.ts';
import type { Outcome } from '../outcome.ts';
import { isReport, reportOf } from './page.ts';

export const reportFileIn = (folder: string): string => join(folder, 'index.html');

async function isFreeForReport(file: string): Promise<boolean> {
  const found = await stat(file).catch((error) => (isMissing(error) ? undefined : Promise.reject(error)));
  return !found || (found.isFile() && isReport(await readFile(file, 'utf8')));
}

/** Rejects unless a report can be written, with nothing lost but an earlier report. */
export async function checkReportFolder(folder: string, siteFolder: string | undefined): Promise<void> {
  const file = reportFileIn(folder);
  const refuse = (error: unknown): never => {
    throw new UserError(`--report needs a folder that it can write in: ${messageOf(error)}`);
  };
  const cure = `Give the report a folder of its own, such as --report ${join(folder, 'audit')}.`;
  await checkWritable(file).catch(refuse);
  if (siteFolder && (await destinationOf(siteFolder)) === (await destinationOf(folder))) {
    throw new UserError(`The report would replace the site's own index.html, ${file}. ${cure}`);
  }
  if (!(await isFreeForReport(file).catch(refuse))) {
    throw new UserError(`The report would replace ${file}, which is not a report of rectnode's. ${cure}`);
  }
}

/** Returns the path of the page. */
export async function writeReport(folder: string, outcome: Outcome, publicUrl?: string): Promise<string> {
  // A file may have been put there during the audit.
  await checkReportFolder(folder, outcome.site.folder);
  const file = reportFileIn(folder);
  await writeAtomically(file, reportOf(outcome, createLinker(outcome.site, folder, publicUrl)));
  return file;
}
