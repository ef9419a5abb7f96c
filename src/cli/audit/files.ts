import { randomUUID } from 'node:crypto';
import { access, chmod, constants, mkdir, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import { messageOf, UserError } from '../command.ts';

export const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';

/** Where a path leads, through any links, whether or not there is anything there yet. */
export async function destinationOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (!isMissing(error) || dirname(path) === path) throw error;
    const folder = await destinationOf(dirname(path));
    const link = await readlink(path).catch(() => undefined);
    return link === undefined ? join(folder, basename(path)) : destinationOf(resolve(folder, link));
  }
}

const checkCreatable = (path: string): Promise<void> =>
  access(path, constants.W_OK).catch((error) =>
    isMissing(error) ? checkCreatable(dirname(path)) : Promise.reject(error),
  );

/** Rejects if the file is read-only, or if its folder is. It creates nothing. */
export async function checkWritable(file: string): Promise<void> {
  const path = await destinationOf(file);
  await checkCreatable(path);
  await checkCreatable(dirname(path));
}

/** Whoever reads the file sees the old text or the new, never a part. It keeps its permissions, and a link stays one. */
export async function writeAtomically(file: string, text: string): Promise<void> {
  try {
    const path = await destinationOf(file);
    const old = await stat(path).catch(() => undefined);
    const draft = join(dirname(path), `.rectnode-${randomUUID()}.tmp`);
    await mkdir(dirname(path), { recursive: true });
    try {
      await writeFile(draft, text, { flush: true });
      if (old) await chmod(draft, old.mode);
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
  } catch (error) {
    throw new UserError(`Could not write ${file}: ${messageOf(error)}`);
  }
}

/** A lock is held for milliseconds. One that a killed run left behind is taken over after ten seconds. */
const WAIT_FOR_LOCK = { retries: 300, minTimeout: 10, maxTimeout: 200, randomize: true };

/** Waits until no other process has a file. Returns the way to let the next have it. */
export async function lockFile(file: string): Promise<() => Promise<void>> {
  const path = await destinationOf(file);
  await mkdir(dirname(path), { recursive: true });
  return lock(path, { realpath: false, lockfilePath: `${path}.rectnode-lock`, retries: WAIT_FOR_LOCK });
}
