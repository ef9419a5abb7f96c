import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

/**
 * Starts the `rectnode` that an app has installed. It does not block, so the caller's own servers can answer it.
 * @param {string} app
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function startCommand(app, args, env) {
  const child = spawn(join(app, 'node_modules/.bin/rectnode'), args, { cwd: app, env: { ...process.env, ...env } });
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { child, ended: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
}
