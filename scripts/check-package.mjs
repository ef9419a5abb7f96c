import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { preview } from 'vite';
import { checkHud } from './lib/check-hud.mjs';
import { createApp, gitUrl, install, packTarball, pinned, run } from './lib/consumer-app.mjs';
import { projectRoot } from './lib/project.mjs';

const REACT_VERSIONS = {
  18: ['react@18.3.1', 'react-dom@18.3.1', '@types/react@18', '@types/react-dom@18'],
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
  const server = await preview({ root: app, configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await checkHud(String(server.resolvedUrls?.local[0]));
  } finally {
    await server.close();
  }
}

const tarball = packTarball();

test('publint finds nothing', () => {
  run(projectRoot, 'npx', 'publint', 'run', tarball, '--strict');
});

test('the types resolve under node16 and bundler', () => {
  run(projectRoot, 'npx', 'attw', tarball, '--profile', 'esm-only');
});

for (const [source, spec] of Object.entries({ 'the tarball': tarball, 'a git URL': gitUrl })) {
  const app = createApp('common', 'vite');
  for (const [major, react] of Object.entries(REACT_VERSIONS)) {
    test(`from ${source}, on React ${major}, an app type-checks, builds, renders on the server and hydrates`, () => {
      install(app, spec, ...react, ...pinned('typescript', 'vite'));
      return checkApp(app);
    });
  }
}
