/** An app that uses `when`, `mirror`, `touch="tap"` and `hitShape` passes its own tests, with the manual's set-up. */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { findChromium } from '../../scripts/lib/browsers.mjs';
import { readSamples } from '../support/manual/samples.mjs';
import { testAuditPage } from './audit-page.mjs';
import { createApp, install, packTarball, pinned, run, runBeside, whileServed } from './support/consumer-app.mjs';

const TESTING_LIBRARY = pinned('@testing-library/dom', '@testing-library/react', '@testing-library/user-event');
const JEST = ['jest@30.5.2', 'jest-environment-jsdom@30.5.2'];
/** For the app's own TSX. Jest transforms nothing in node_modules. */
const BABEL = ['preset-typescript', 'preset-react', 'plugin-transform-modules-commonjs'].map(
  (name) => `@babel/${name}@7`,
);

const app = createApp('game', 'screens');
const samples = readSamples().filter(({ runsIn }) => runsIn === 'app');

before(() => {
  const tools = pinned('react', 'react-dom', 'vite', 'vitest', 'jsdom', '@playwright/test');
  install(app, packTarball(), ...tools, ...TESTING_LIBRARY, ...JEST, ...BABEL);
});

test("built for production, it passes its Playwright tests and the manual's", async () => {
  for (const [index, { code }] of samples.filter(({ isTest }) => isTest).entries()) {
    writeFileSync(join(app, `e2e/manual-${index}.spec.ts`), code);
  }
  run(app, 'npx', 'vite', 'build');
  await whileServed(app, (url) =>
    runBeside(app, { BASE_URL: url, CHROME_PATH: findChromium() }, 'npx', 'playwright', 'test', '--reporter=list'),
  );
});

testAuditPage(app);

test("it passes its Testing Library tests under Vitest, with the manual's configuration", () => {
  const config = samples.find(({ fileName }) => fileName === 'vitest.config.ts');
  assert.ok(config, 'The manual has no vitest.config.ts.');
  writeFileSync(join(app, 'vitest.config.ts'), config.code);
  run(app, 'npx', 'vitest', 'run', '--dir', 'src');
});

test('it passes them under Jest', () => {
  run(app, 'npx', 'jest', '--env=jsdom', '--no-cache', '--runTestsByPath', 'src/Game.test.tsx');
});

test('Jest requires the package with no transform at all', () => {
  run(app, 'npx', 'jest', '--transform={}', '--runTestsByPath', 'require.test.cjs');
});

test('require and import get one copy, in Node and in a bundle', () => {
  const both = `import('rectnode').then(({ RectNode }) => console.log(RectNode === require('rectnode').RectNode));`;
  writeFileSync(join(app, 'both.cjs'), both);
  assert.equal(run(app, 'node', 'both.cjs').trim(), 'true');

  writeFileSync(join(app, 'bundled.cjs'), `console.log(require('rectnode').RectNode);`);
  run(app, 'npx', 'rolldown', 'bundled.cjs', '--file', 'bundle.js');
  const bundle = readFileSync(join(app, 'bundle.js'), 'utf8');
  assert.match(bundle, /rectnode\/dist\/react\//);
  assert.doesNotMatch(bundle, /rectnode\/dist\/cjs\//);
});
