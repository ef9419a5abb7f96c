import { randomUUID } from 'node:crypto';
import { access, chmod, constants, mkdir, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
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
