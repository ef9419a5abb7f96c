import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where .ci/run installs the programs that Debian does not have. */
export const TOOLS_FOLDER = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'rectnode');
