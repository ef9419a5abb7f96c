import { randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ImportError, InTheWayError } from '../error.ts';
import { supersedes } from './stamp.ts';

export interface OutputFile {
  /** From the output folder. */
  path: string;
  content: string | Buffer;
}

const look = (path: string) => lstatSync(path, { throwIfNoEntry: false });

/** Imports from one project share their pictures, and a file may be imported twice. */
const isThereAlready = ({ path, content }: OutputFile): boolean =>
  !!look(path)?.isFile() && readFileSync(path).equals(Buffer.from(content));

const isOursToReplace = ({ path, content }: OutputFile): boolean =>
  !!look(path)?.isFile() && supersedes(Buffer.from(content), readFileSync(path));

/** Nothing is replaced until all is written, so a full disk costs no file. Renaming replaces a link, not its target. */
function writeAll(files: OutputFile[]): void {
  const drafts: { draft: string; path: string }[] = [];
  try {
    for (const { path, content } of files) {
      mkdirSync(dirname(path), { recursive: true });
      const draft = join(dirname(path), `.rectnode-${randomUUID()}.tmp`);
      drafts.push({ draft, path });
      writeFileSync(draft, content);
    }
    for (const { draft, path } of drafts) renameSync(draft, path);
  } finally {
    for (const { draft } of drafts) rmSync(draft, { force: true });
  }
}

/** Writes all of the files, or none if any is in the way. Returns the paths of those that `force` has replaced. */
export function saveFiles(files: OutputFile[], folder: string, force: boolean): string[] {
  for (const inner of new Set(files.map(({ path }) => dirname(path)).filter((name) => name !== '.'))) {
    if (look(join(folder, inner))?.isDirectory() !== false) continue;
    const cause = `${join(folder, inner)} is a file or a link, and the ${inner} go there.`;
    throw new ImportError(`${cause} Move it, or choose another --out.`);
  }
  const wanted = files
    .map((file) => ({ ...file, path: join(folder, file.path) }))
    .filter((file) => !isThereAlready(file));
  const taken = wanted.filter((file) => look(file.path) && !isOursToReplace(file)).map(({ path }) => path);
  const folders = taken.filter((path) => look(path)!.isDirectory());
  if (folders.length > 0) {
    throw new InTheWayError('A folder is where a file must go. Move what is listed, or choose another --out.', folders);
  }
  if (taken.length > 0 && !force) {
    const [subject, object] =
      taken.length > 1 ? [`${taken.length} files exist that were`, 'them all'] : ['A file exists that was', 'it'];
    throw new InTheWayError(
      `${subject} edited, or came from another source. Pass --force to replace ${object}, or choose another --out.`,
      taken,
    );
  }
  writeAll(wanted);
  return taken;
}
