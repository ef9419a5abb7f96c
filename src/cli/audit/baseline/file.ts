/** The baseline on disk, which other processes may be reading and updating too. */
import { readFile } from 'node:fs/promises';
import { messageOf, UserError } from '../../command.ts';
import { checkWritable, isMissing, lockFile, writeAtomically } from '../files.ts';
import type { Outcome } from '../outcome.ts';
import { parseBaseline, printBaseline, type Baseline } from './format.ts';
import { updateFaults, type Update } from './update.ts';

/** A file that is to be updated need not exist, but must be one that can be written. */
export async function readBaseline(file: string, { toUpdate }: { toUpdate: boolean }): Promise<Baseline> {
  const bytes = await readFile(file).catch((error) => {
    if (!isMissing(error)) throw new UserError(`Could not read the baseline ${file}: ${messageOf(error)}`);
    if (!toUpdate) throw new UserError(`There is no baseline ${file}. Add --update-baseline to write it.`);
  });
  const baseline = bytes ? parseBaseline(bytes, file) : { faults: [] };
  if (toUpdate) await checkWritable(file).catch((error) => refuseToWrite(file, error));
  return baseline;
}

function refuseToWrite(file: string, error: unknown): never {
  throw new UserError(`Could not write the baseline ${file}: ${messageOf(error)}`);
}

/** Records a run. It reads the file afresh, since another run may have changed it during this one's audit. */
export async function updateBaseline(file: string, outcome: Outcome): Promise<Update> {
  const unlock = await lockFile(file).catch((error) => refuseToWrite(file, error));
  try {
    const baseline = await readBaseline(file, { toUpdate: true });
    const update = updateFaults(baseline.faults, outcome);
    await writeAtomically(file, printBaseline({ ...baseline, faults: update.faults }));
    return update;
  } finally {
    await unlock();
  }
}
