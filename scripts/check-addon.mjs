import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { after, test } from 'node:test';
import { launchChromium } from './lib/browsers.mjs';
import { createApp, install, packTarball, pinned } from './lib/consumer-app.mjs';
import { freePort, untilServing } from './lib/serve.mjs';

const app = createApp('storybook');
install(app, packTarball(), ...pinned('react', 'react-dom', 'vite', 'storybook', '@storybook/react-vite'));

// The development server is the harder case: Vite could give the add-on a copy of the library of its own.
const port = await freePort();
const flags = ['dev', '--ci', '--no-version-updates', '--host', '127.0.0.1', '--port', String(port)];
const server = spawn('node', ['node_modules/.bin/storybook', ...flags], {
  cwd: app,
  stdio: ['ignore', 'ignore', 'inherit'],
});
process.once('exit', () => server.kill());
const origin = `http://127.0.0.1:${port}`;
await untilServing(origin);

const browser = await launchChromium();
after(() => browser.close().finally(() => server.kill()));
const page = await browser.newPage({
  viewport: { width: 1400, height: 1000 },
  permissions: ['clipboard-read', 'clipboard-write'],
});
page.setDefaultTimeout(90_000);
const story = page.frameLocator('#storybook-preview-iframe');
const score = story.locator('[data-rect-node="*score*"]');

/** @param {string} name */
const control = (name) => page.getByRole('button', { name }).or(page.getByRole('switch', { name }));

/**
 * Waits until an element of the story is laid out at a size.
 * @param {string} selector
 * @param {string} size
 */
const untilSized = (selector, size) =>
  page.waitForFunction(
    ([wanted, expected]) => {
      const frame = /** @type {HTMLIFrameElement} */ (document.getElementById('storybook-preview-iframe'));
      const element = frame?.contentDocument?.querySelector(String(wanted));
      return `${element?.clientWidth} by ${element?.clientHeight}` === expected;
    },
    [selector, size],
  );

/** @param {string} id */
async function audit(id) {
  await page.goto(`${origin}/?path=/story/hud--${id}`);
  await score.or(story.getByText('No nodes here')).waitFor();
  await page.getByRole('tab', { name: 'Layout audit' }).click();
  await control('Run audit').click();
}

test('the toolbar shows layers and devices, keeps the story’s state, and is kept in the URL', async () => {
  await page.goto(`${origin}/?path=/story/hud--crowded`);
  await score.click();
  await control('Touch rects').click();
  const drawing = story.locator('[data-rect-inspector] svg path').first();
  await drawing.waitFor({ state: 'attached' });

  await control('Device').click();
  await page.getByRole('option', { name: 'Phone', exact: true }).click();
  await untilSized('[data-rect-canvas]', '390 by 844');
  await control('Turn to landscape').click();
  // The notch takes 47 px a side, and the home indicator 21.
  await untilSized('[data-rect-part=safe]', '750 by 369');
  assert.equal(await score.textContent(), 'Score 1');

  await page.waitForURL(/landscape/);
  await page.goto(page.url());
  await untilSized('[data-rect-part=safe]', '750 by 369');
  await drawing.waitFor({ state: 'attached' });
});

for (const id of ['crowded', 'boxed']) {
  test(`the panel audits the ${id} story, shows a finding at a failing width, and copies a report`, async () => {
    await audit(id);
    // 16 + 180 > w / 2 - 60 while w < 512.
    await control('*score* overlaps <div> "02:41" at widths 320 to 511 (height 700)').click();
    await untilSized('[data-rect-canvas]', '320 by 700');
    await story.locator('[data-highlight]').nth(1).waitFor({ state: 'attached' });

    await control('Copy as Markdown').click();
    await control('Copied').waitFor();
    const report = await page.evaluate(() => navigator.clipboard.readText());
    const line = String.raw`- **overlap**: \*score\* overlaps \<div\> "02\:41" at widths 320 to 511 (height 700)`;
    assert.ok(report.split('\n').includes(line), report);
  });
}

test('the panel says why a story with no nodes cannot be audited', async () => {
  await audit('plain');
  await page.getByRole('alert').getByText('holds no canvas and no node').waitFor();
});
