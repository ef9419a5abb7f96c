/** Installs the package the way a user does, into an app outside the checkout. */
import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import sirv from 'sirv';
import { manifest, projectRoot } from '../../../scripts/lib/project.mjs';
import { portOf } from '../../../scripts/lib/serve.mjs';
import { temporaryFolder } from '../../../scripts/lib/temporary-folder.mjs';

Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: '1', STORYBOOK_DISABLE_TELEMETRY: '1' });

/**
 * Runs a command to its end and returns what it printed. If it fails, the error holds its output.
 * @param {string} cwd
 * @param {string} command
 * @param {...string} args
 */
export function run(cwd, command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
  return stdout;
}

/**
 * The same without blocking, so that this process's own servers can answer the command.
 * @param {string} cwd
 * @param {NodeJS.ProcessEnv} env
 * @param {string} command
 * @param {...string} args
 */
export function runBeside(cwd, env, command, ...args) {
  return promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env } }).catch(({ stdout, stderr }) => {
    throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  });
}

/** Builds and packs the work tree, and returns the tarball's path. .ci/run packs once, and names that in RECTNODE_TARBALL. */
export function packTarball() {
  if (process.env.RECTNODE_TARBALL) return process.env.RECTNODE_TARBALL;
  const folder = temporaryFolder();
  run(projectRoot, 'npm', 'pack', '--pack-destination', folder);
  return join(folder, ...readdirSync(folder));
}

export const REACT_18 = ['react@18.3.1', 'react-dom@18.3.1'];

/** Installing from this gets the last commit, not the work tree. */
export const gitUrl = `git+${pathToFileURL(projectRoot.replace(/[\\/]$/, ''))}`;

/**
 * The install specs of packages at the versions that this project develops with.
 * @param {...string} names
 */
export function pinned(...names) {
  return names.map((name) => {
    const version = manifest.devDependencies[name];
    if (!version) throw new Error(`${name} is not a development dependency.`);
    return `${name}@${version}`;
  });
}

/** @param {string} version */
export const storybookAt = (version) => [`storybook@${version}`, `@storybook/react-vite@${version}`];

/**
 * Copies folders of test/package/apps over one another into a temporary folder, and returns it.
 * @param {...string} templates
 */
export function createApp(...templates) {
  // One level down, so that a check can put a folder beside it.
  const app = join(temporaryFolder(), 'app');
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), JSON.stringify({ name: 'app', private: true, type: 'module' }));
  for (const template of templates) cpSync(join(projectRoot, 'test/package/apps', template), app, { recursive: true });
  return app;
}

/**
 * @param {string} app
 * @param {...string} specs
 */
export function install(app, ...specs) {
  run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs);
}

/**
 * Serves a built app for as long as the checks take.
 * @param {string} app
 * @param {...(url: string) => Promise<unknown>} checks
 */
export async function whileServed(app, ...checks) {
  const server = createServer(sirv(join(app, 'dist')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    for (const check of checks) await check(`http://127.0.0.1:${portOf(server)}/`);
  } finally {
    server.close().closeAllConnections();
  }
}
