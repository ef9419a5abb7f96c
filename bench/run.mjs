import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from '../scripts/lib/browsers.mjs';
import { bundle } from '../scripts/lib/bundle.mjs';
import { manifest, projectRoot } from '../scripts/lib/project.mjs';
import { htmlPage, serve } from '../scripts/lib/serve.mjs';
import { measure } from './measure.mjs';
import { profile } from './profile.mjs';
import { TABLE_HEAD, tableLines } from './report.mjs';
import { ROWS } from './rows.mjs';
import { openSession } from './session.mjs';

const ROUNDS = 9;

const { positionals: names, values: flags } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string' }, profile: { type: 'boolean' } },
});
if (names.some((name) => !(name in ROWS)) || (flags.rounds !== undefined && !/^[1-9]\d*$/.test(flags.rounds))) {
  console.error(`Usage: npm run bench -- [row...] [--rounds N] [--profile]\nRows: ${Object.keys(ROWS).join(' ')}`);
  process.exit(2);
}

const browser = await launchChromium();
const processor = `${cpus().length} × ${cpus()[0]?.model}`;
console.log(`Chromium ${browser.version()}, React ${manifest.devDependencies.react}, ${processor}\n\n${TABLE_HEAD}`);

const profiles = [];
for (const [name, row] of Object.entries(ROWS)) {
  if (names.length > 0 && !names.includes(name)) continue;
  const { code } = await bundle(join(projectRoot, 'bench/scenarios', row.module));
  const origin = await serve({ '/': htmlPage(''), '/scenarios.js': code });
  const sessions = await Promise.all(row.contenders.map((contender) => openSession(browser, origin, contender)));
  const results = await measure(row, sessions, Number(flags.rounds ?? row.rounds ?? ROUNDS));
  console.log(tableLines(row, results).join('\n'));
  if (flags.profile && sessions[0]) profiles.push(await profile(name, sessions[0]));
  await Promise.all(sessions.map((session) => session.close()));
}
await browser.close();
for (const summary of profiles) console.log(`\n${summary}`);
