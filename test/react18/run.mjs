/** Runs the browser tests on React 18. Arguments go to Vitest. */
import { spawnSync } from 'node:child_process';
import { createApp, install, REACT_18 } from '../package/support/consumer-app.mjs';
import { projectRoot } from '../../scripts/lib/project.mjs';

// Not a development dependency: react-dom 18 needs React 18 as its peer, and the project's is 19.
const folder = createApp();
install(folder, ...REACT_18);

const { status } = spawnSync('npx', ['vitest', 'run', '--project=react18', ...process.argv.slice(2)], {
  cwd: projectRoot,
  env: { ...process.env, RECTNODE_REACT_18: folder },
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
