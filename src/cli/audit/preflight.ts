/** Whatever is wrong with the files that a run will read and write is refused before the minutes that it takes. */
import { sep } from 'node:path';
import { UserError } from '../command.ts';
import { readBaseline } from './baseline/file.ts';
import type { KnownFault } from './baseline/format.ts';
import { destinationOf } from './files.ts';
import { checkReportFolder, reportFileIn } from './report/write.ts';
import type { Settings } from './settings.ts';
import type { Site } from './site.ts';

async function checkApart(baseline: string, report: string): Promise<void> {
  const [one, other] = [(await destinationOf(baseline)) + sep, (await destinationOf(reportFileIn(report))) + sep];
  if (one.startsWith(other) || other.startsWith(one)) {
    throw new UserError(`The baseline ${baseline} and the report ${reportFileIn(report)} need separate paths.`);
  }
}

/** Rejects with every problem at once. Returns the baseline's faults, if the run has a baseline. */
export async function preflight(
  settings: Pick<Settings, 'baseline' | 'updatesBaseline' | 'report'>,
  site: Site,
): Promise<KnownFault[] | undefined> {
  const { baseline: file, updatesBaseline, report } = settings;
  const problems: string[] = [];
  function note(error: unknown): undefined {
    if (!(error instanceof UserError)) throw error;
    problems.push(error.message);
  }
  const baseline = file ? await readBaseline(file, { toUpdate: updatesBaseline }).catch(note) : undefined;
  if (report) await checkReportFolder(report, site.folder).catch(note);
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  if (file && report) await checkApart(file, report);
  return baseline?.faults;
}
