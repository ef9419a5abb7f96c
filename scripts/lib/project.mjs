import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import tsconfig from '../../tsconfig.json' with { type: 'json' };

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

/** Vite aliases from the package's own entries to their source, so that tests and stories import as users do. */
export const sourceAliases = Object.entries(tsconfig.compilerOptions.paths).map(([entry, sources]) => ({
  find: new RegExp(`^${entry}$`),
  replacement: join(projectRoot, ...sources),
}));
