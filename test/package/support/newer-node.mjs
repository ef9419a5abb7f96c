import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLS_FOLDER } from '../../support/tools-folder.mjs';

/** Storybook 11 refuses to start on a Node older than 22.12. */
export function findNode22() {
  if (process.versions.node.localeCompare('22.12', 'en', { numeric: true }) >= 0) return process.execPath;
  const prefix = join(TOOLS_FOLDER, 'node-22');
  const path = process.env.NODE_22_PATH || join(prefix, 'bin/node');
  if (existsSync(path)) return path;
  throw new Error(
    `No Node 22 at ${path}. Run this on Node 22.12 or later, set NODE_22_PATH to one, or unset it and run: ` +
      `micromamba create -y -p ${prefix} -c conda-forge nodejs=22`,
  );
}
