import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { createApp, install, packTarball, pinned, run, storybookAt } from './support/consumer-app.mjs';

const app = createApp('storybook');
before(() =>
  install(app, ...pinned('react', 'react-dom'), 'vite@7.3.1', ...storybookAt('9.1.22'), 'playwright-core@1.40.0'),
);

test('it installs beside a Storybook and a Playwright that are too old for the parts that use them', () => {
  install(app, packTarball());
  run(app, 'npm', 'ls', 'storybook', 'playwright-core');
});

test('the add-on tells that Storybook what it needs', () => {
  assert.throws(
    () => run(app, 'npx', 'storybook', 'build', '--quiet'),
    /rectnode: the add-on works with Storybook 10\.2 to 11, and this is 9\.1\.22\. Upgrade Storybook/,
  );
});

test('the command tells that Playwright what it needs', () => {
  writeFileSync(join(app, 'page.html'), '<!doctype html>');
  assert.throws(
    () => run(app, 'npx', 'rectnode', 'audit', 'page.html'),
    /It needs playwright-core 1\.49 or later, and this is 1\.40\.0/,
  );
});
