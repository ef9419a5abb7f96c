import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkHud, checkScriptlessHudInFirefox128 } from './support/check-hud.mjs';
import {
  checkExampleInFirefox128,
  firstBlock,
  INSTALL_LINES,
  installAsTheReadmeSays,
} from './support/check-readme.mjs';
import {
  createApp,
  gitUrl,
  install,
  packTarball,
  pinned,
  REACT_18,
  run,
  runBeside,
  whileServed,
} from './support/consumer-app.mjs';
import { findChromium } from '../../scripts/lib/browsers.mjs';
import { projectRoot } from '../../scripts/lib/project.mjs';

const REACT_VERSIONS = {
  18: [...REACT_18, '@types/react@18', '@types/react-dom@18'],
  19: pinned('react', 'react-dom', '@types/react', '@types/react-dom'),
};

/** @param {string} app */
async function checkApp(app) {
  run(app, 'npx', 'tsc');
  run(app, 'npx', 'vite', 'build');
  // The server build leaves rectnode external, so Node itself resolves and loads the package.
  run(app, 'npx', 'vite', 'build', '--ssr', 'server.tsx', '--outDir', 'server');
  const html = run(app, 'node', 'server/server.js').trim();

  const page = join(app, 'dist/index.html');
  writeFileSync(page, readFileSync(page, 'utf8').split('<!--hud-->').join(html));
  await whileServed(app, checkHud, checkScriptlessHudInFirefox128);
}

const tarball = packTarball();

test('publint finds nothing', () => {
  run(projectRoot, 'npx', 'publint', 'run', tarball, '--strict');
});

test('the types resolve under node16 and bundler', () => {
  run(projectRoot, 'npx', 'attw', tarball, '--profile', 'esm-only');
});

test('they resolve from CommonJS too, for what an app imports', () => {
  run(
    projectRoot,
    'npx',
    'attw',
    tarball,
    '--profile',
    'node16',
    '--entrypoints',
    '.',
    'core',
    'focus',
    'review',
    'playwright',
  );
});

test('the README gives the install lines that are run here', () => {
  const lines = firstBlock('sh').trim().split('\n');
  assert.deepEqual(
    lines.map((line) => line.replace(/\s+#.*/, '')),
    Object.values(INSTALL_LINES),
  );
});

test("installed as the README says, the README's example works in Firefox 128, and passes the audit", () => {
  const app = createApp('readme');
  writeFileSync(join(app, 'hud.tsx'), firstBlock('tsx'));
  install(app, ...pinned('react', 'react-dom', 'vite', 'playwright'));
  installAsTheReadmeSays(app);
  run(app, 'npx', 'vite', 'build');
  return whileServed(app, checkExampleInFirefox128, (url) =>
    runBeside(app, { CHROME_PATH: findChromium() }, 'npx', 'rectnode', 'audit', url, '--heights', '270,700'),
  );
});

for (const [source, spec] of Object.entries({ 'the tarball': tarball, 'a git URL': gitUrl })) {
  const app = createApp('common', 'vite');
  for (const [major, react] of Object.entries(REACT_VERSIONS)) {
    test(`from ${source}, on React ${major}, an app type-checks, builds, renders on the server and hydrates`, () => {
      // npm would clone and build a git URL again each time that it is named.
      const library = existsSync(join(app, 'node_modules/rectnode')) ? [] : [spec];
      install(app, ...library, ...react, ...pinned('typescript', 'vite'));
      return checkApp(app);
    });
  }
}
