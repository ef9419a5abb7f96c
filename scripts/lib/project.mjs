import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const projectRoot = join(import.meta.dirname, '../../');

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(join(projectRoot, file), 'utf8'));

/** @type {{ version: string, exports: Record<string, unknown>, devDependencies: Record<string, string> }} */
export const manifest = readJson('package.json');

/** @type {Record<string, [string]>} */
const sourcePaths = readJson('tsconfig.json').compilerOptions.paths;

/** Vite aliases from the package's own entries to their source, so that tests and stories import as users do. */
export const sourceAliases = Object.entries(sourcePaths).map(([entry, [source]]) => ({
  find: new RegExp(`^${entry}$`),
  replacement: join(projectRoot, source),
}));
