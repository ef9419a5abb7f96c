import { statSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { ImportError, InTheWayError } from '../unity/error.ts';
import { importUnity, type Imported } from '../unity/import-unity.ts';
import { enclosingAssets } from '../unity/read/assets.ts';
import { printable, summarize } from '../unity/summary.ts';
import { FONT_FOLDER, PICTURE_FOLDER } from '../unity/write/module.ts';
import { saveFiles } from '../unity/write/save.ts';
import { EXIT, readArguments, UsageError, UserError, type ExitStatus } from './command.ts';

export const help = `Usage: rectnode import unity <.prefab or .unity file> --out DIR [--assets DIR] [--force]

Writes DIR/<FileName>.tsx, with a component for each root canvas or for the prefab's root,
and the pictures and fonts that it uses. Then it lists what did not carry over.

  --out DIR       Where to write
  --assets DIR    Where to find nested prefabs, sprites and fonts (default: the enclosing Assets folder)
  --force         Replace files that were edited. Without it, they are listed and nothing is written`;

const FLAGS = { out: { type: 'string' }, assets: { type: 'string' }, force: { type: 'boolean' } } as const;

const look = (path: string) => statSync(path, { throwIfNoEntry: false });

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

const listed = (paths: string[]): string[] => paths.map((path) => `  ${printable(path)}`);

function report({ files, componentNames, sceneName, nodeCount, omissions }: Imported, out: string): string[] {
  const inFolder = (folder: string): string[] =>
    files.map(({ path }) => path).filter((path) => dirname(path) === folder);
  const fonts = inFolder(FONT_FOLDER).map((path) => join(out, path));
  const counts = `${count(nodeCount, 'node')} and ${count(inFolder(PICTURE_FOLDER).length, 'picture')}`;
  const components = componentNames.join(', ') + (sceneName ? `, which ${sceneName} shows together` : '');
  return [
    printable(`Wrote ${join(out, files[0]!.path)}: ${counts}, in ${components}.`),
    ...(fonts.length
      ? ['', 'These fonts were copied. Their licences apply: check that they allow use on the web.', ...listed(fonts)]
      : []),
    ...(omissions.length ? ['', 'These did not carry over.', ...summarize(omissions)] : []),
  ];
}

function importFile(file: string, out: string, givenAssets: string | undefined, force: boolean): void {
  if (look(file)?.isDirectory()) throw new UserError(`${file} is a folder. Name one .prefab or .unity file in it.`);
  if (!look(file)?.isFile()) throw new UserError(`There is no file ${file}. Name a .prefab or .unity file.`);
  if (!/^\.(prefab|unity)$/i.test(extname(file))) throw new UsageError(`${file} is not a .prefab or .unity file.`);
  if (givenAssets != null && !look(givenAssets)?.isDirectory()) {
    throw new UserError(`--assets is ${givenAssets}, which is not a folder. Name the project's Assets folder.`);
  }
  if (look(out)?.isDirectory() === false) throw new UserError(`--out is ${out}, which is a file. Name a folder.`);

  const assets = givenAssets ?? enclosingAssets(file);
  const imported = importUnity(file, assets);
  const replaced = saveFiles(imported.files, out, force);
  if (replaced.length > 0) console.log(['Replaced:', ...listed(replaced)].join('\n'));
  console.log(report(imported, out).join('\n'));
  if (!assets && imported.omissions.length) console.log('\nThe file is in no Assets folder. Name one with --assets.');
}

export function run(args: string[]): ExitStatus {
  const { values, positionals } = readArguments(args, FLAGS);
  const [file, ...more] = positionals;
  if (!file || more.length) throw new UsageError('Name one .prefab or .unity file. Quote a path that has spaces.');
  if (!values.out) throw new UsageError('Say where to write, with --out DIR.');
  try {
    importFile(file, values.out, values.assets, !!values.force);
    return EXIT.ok;
  } catch (error) {
    if (error instanceof InTheWayError) throw new UserError([error.message, ...listed(error.paths)].join('\n'));
    // What the system refuses, such as a folder that is read-only, is the user's to mend too.
    const isUsers = error instanceof ImportError || (error instanceof Error && 'syscall' in error);
    throw isUsers ? new UserError(printable(error.message)) : error;
  }
}
