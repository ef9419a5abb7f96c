import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { launchChromium } from '../../scripts/lib/browsers.mjs';
import { createApp, install, packTarball, pinned, storybookAt } from './support/consumer-app.mjs';
import { findNode22 } from './support/newer-node.mjs';
import { freePort, untilServing } from '../../scripts/lib/serve.mjs';

const STORYBOOKS = {
  newest: [...pinned('vite'), ...storybookAt('11.0.5')],
  // It is older than Vite 8.
  oldest: ['vite@7.3.1', ...storybookAt('10.2.0')],
};
/** `npm run test:addon -- oldest` runs one of them. */
const wanted = Object.entries(STORYBOOKS).filter(([name]) => name === (process.argv[2] ?? name));
assert.ok(wanted.length, `Name one of ${Object.keys(STORYBOOKS).join(', ')}, or none.`);

const tarball = packTarball();
const browser = await launchChromium();
after(() => browser.close());
const page = await browser.newPage({
  viewport: { width: 1500, height: 1000 },
  permissions: ['clipboard-read', 'clipboard-write'],
});
page.setDefaultTimeout(90_000);
const story = page.frameLocator('#storybook-preview-iframe');
const node = (/** @type {string} */ name) => story.locator(`[data-rect-node="${name}"]`).first();
const findings = page.getByRole('list', { name: 'Findings' }).getByRole('listitem');

/** @param {string | RegExp} name */
const control = (name) => page.getByRole('button', { name }).or(page.getByRole('switch', { name }));

/**
 * Waits until an element of the story is laid out at a size. That of `html` is the window's.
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

async function chooseDevice(/** @type {string} */ name) {
  await control(/^Device/).click();
  await page.getByRole('option', { name, exact: true }).click();
}

async function runAudit() {
  await page.getByRole('tab', { name: 'Layout audit' }).click();
  const earlierReports = await control('Copy as Markdown').elementHandles();
  await control('Run audit').click();
  // An earlier report stays until the story answers, and must not be taken for the new one.
  for (const report of earlierReports) await report.waitForElementState('hidden');
}

for (const [name, packages] of wanted) {
  describe(`on the ${name} Storybook`, () => {
    let app = '';
    let origin = '';
    let stopServer = () => {};
    after(() => stopServer());
    before(async () => {
      app = createApp('storybook');
      install(app, tarball, ...pinned('react', 'react-dom'), ...packages);
      // The development server is the harder case: Vite could give the add-on a copy of the library of its own.
      const port = await freePort();
      const flags = ['dev', '--ci', '--no-version-updates', '--host', '127.0.0.1', '--port', String(port)];
      const server = spawn(name === 'newest' ? findNode22() : 'node', ['node_modules/.bin/storybook', ...flags], {
        cwd: app,
        stdio: ['ignore', 'ignore', 'inherit'],
      });
      stopServer = () => void server.kill();
      process.once('exit', stopServer);
      origin = `http://127.0.0.1:${port}`;
      await untilServing(origin);
    });

    async function open(/** @type {string} */ id, globals = '') {
      await page.goto(`${origin}/?path=/story/hud--${id}${globals && `&globals=${globals}`}`);
      await story.locator('[data-rect-story] > *').first().waitFor({ state: 'attached' });
    }

    test('the toolbar shows layers and devices, keeps the story’s state, and is kept in the URL', async () => {
      await open('crowded');
      await node('*score*').click();
      await control('Touch rects').click();
      const drawing = story.locator('[data-rect-inspector] svg path').first();
      await drawing.waitFor({ state: 'attached' });

      await chooseDevice('Phone');
      await untilSized('html', '390 by 844');
      await control('Turn to landscape').click();
      // The notch takes 47 px a side, and the home indicator 21.
      await untilSized('[data-rect-part=safe]', '750 by 369');
      assert.equal(await node('*score*').textContent(), 'Score 1');

      await page.waitForURL(/landscape/);
      await page.goto(page.url());
      await untilSized('[data-rect-part=safe]', '750 by 369');
      await drawing.waitFor({ state: 'attached' });
    });

    test('a link keeps a device of any name, and a typed width', async () => {
      await open('crowded');
      await chooseDevice('Galaxy S24+ (6.7")');
      await page.waitForURL(/Galaxy/);
      await page.goto(page.url());
      await untilSized('[data-rect-part=safe]', '384 by 802');

      await page.getByRole('spinbutton', { name: 'Width', exact: true }).fill('511');
      await page.keyboard.press('Enter');
      await untilSized('html', '511 by 832');
      await page.keyboard.press('ArrowUp');
      await page.waitForURL(/512x832/);
    });

    test('on a device, a play, vw and touch rects are the device’s, however small it is drawn', async () => {
      await open('queried', 'rectDevice:Tablet;rectTouch:!true');
      assert.equal(await story.locator('[data-played]').getAttribute('data-played'), '410');
      const won = story.locator('[data-won=dot]');
      assert.equal(await won.evaluate((path) => /** @type {SVGPathElement} */ (path).getBBox().width), 44);
      assert.ok(Number((await node('dot').boundingBox())?.width) < 15);
    });

    test('conditions see the device’s shape and pointer', async () => {
      await open('adaptive', 'rectDevice:Phone');
      await untilSized('[data-rect-node=stick]', '80 by 60');
      await chooseDevice('Laptop');
      await untilSized('[data-rect-node=stick]', '10 by 10');
    });

    test('a story that is opened by itself is put on its device too', async () => {
      await page.goto(`${origin}/iframe.html?id=hud--crowded&viewMode=story&globals=rectDevice:Phone`);
      await page.waitForFunction(() => {
        const safe = document.querySelector('[data-rect-part=safe]');
        return safe?.clientWidth === 390 && safe.clientHeight === 844 - 47 - 34;
      });
    });

    test('the inspector opens with handles, its layers reach the link, and it lies beside a device', async () => {
      await open('crowded');
      await control('Inspector panel').click();
      await story.locator('[data-layer=anchors]').waitFor({ state: 'attached' });
      await story.getByRole('switch', { name: 'Pivot' }).uncheck();
      await page.waitForURL(/rectLayers/);
      await page.goto(page.url());
      assert.equal(await story.getByRole('switch', { name: 'Pivot' }).isChecked(), false);
      assert.equal(await story.getByRole('switch', { name: 'Corners' }).isChecked(), true);

      await chooseDevice('Phone');
      await page.getByRole('region', { name: 'Inspector' }).getByRole('treeitem', { name: '*score*' }).click();
      await control('Copy JSX').click();
      await page.getByText('Copied.').waitFor();
      assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^<RectNode name="\*score\*".*>Score 0</);
    });

    test('the panel lists a fault once, shows it at a failing width, and copies what was audited', async () => {
      await open('crowded');
      await runAudit();
      // 16 + 180 > w / 2 - 60 while w < 512.
      await control('*score* overlaps <div> "02:41" at widths 320 to 511 (height 700), and on Galaxy').click();
      // Below 332 the timer covers the middle of the score too.
      const kinds = (await findings.allTextContents()).map((text) => text.split(' ')[0]);
      assert.deepEqual(kinds, ['overlap', 'hidden-control']);
      await untilSized('html', '320 by 700');
      await story.locator('[data-highlight]').nth(1).waitFor({ state: 'attached' });
      await control(/^on Galaxy/).click();
      await untilSized('html', '384 by 832');

      await control('Copy as Markdown').click();
      await control('Copied').waitFor();
      const report = await page.evaluate(() => navigator.clipboard.readText());
      const line = String.raw`- **overlap**: \*score\* overlaps \<div\> "02\:41" at widths 320 to 511 (height 700), and`;
      const scope = 'Audited at widths 320 to 600, at height 700. Also on Galaxy S24+ (6.7") (384 by 832).';
      for (const part of [line, scope, '?path=/story/hud--crowded']) assert.ok(report.includes(part), report);
      assert.doesNotMatch(report, /has changed/);

      // The finding's size stays behind.
      await page.locator('[data-item-id=hud--queried]').click();
      await story.locator('[data-played]').waitFor();
      await page.waitForURL((url) => !url.href.includes('Galaxy'));
      await story.locator('[data-rect-device]').waitFor({ state: 'detached' });
      assert.ok(Number(await story.locator('[data-played]').getAttribute('data-played')) > 400);
    });

    test('a box of a fixed size stays that size, at any zoom', async () => {
      await open('boxed');
      await page.getByRole('tab', { name: 'Layout audit' }).click();
      await page.getByRole('checkbox', { name: 'Devices' }).uncheck();
      for (const zooms of [0, 2]) {
        for (let zoom = 0; zoom < zooms; zoom++) await page.keyboard.press('Alt+Minus');
        await runAudit();
        await control('Copy as Markdown').waitFor();
        // After 16 px of padding, the timer ends 250 + 60 px into the box.
        const expected = ['off-screen <div> "02:41" leaves the screen at widths 320 to 325 (height 700)'];
        assert.deepEqual(await findings.allTextContents(), expected);
      }
      const drawn = await node('*score*').boundingBox();
      assert.ok(Number(drawn?.width) < 180, 'The preview was not zoomed.');
    });

    test('media queries and vw count, and a report goes out of date when the story is mended', async () => {
      await open('queried');
      await runAudit();
      // 200 - w / 2 > 0.5 while w < 399.
      await control('bar leaves its canvas at widths 320 to 398 (height 700)').waitFor();
      await control('dot leaves the screen at width 555 (height 700)').click();
      await untilSized('html', '555 by 700');
      assert.equal(await page.getByText('Out of date').count(), 0);

      const file = join(app, 'Hud.stories.tsx');
      writeFileSync(file, readFileSync(file, 'utf8').replace('width={200}', 'width={100}'));
      await page.getByText('The story has changed since this audit').waitFor();
    });

    test('a report goes out of date when the story is used', async () => {
      await open('crowded');
      await runAudit();
      await findings.first().waitFor();
      await node('*score*').click();
      await page.getByText('Out of date').waitFor();
    });

    test('the panel says in plain words what it cannot audit', async () => {
      const says = (/** @type {string} */ words) => page.getByRole('alert').getByText(words).waitFor();
      await open('plain');
      await runAudit();
      await says('this story shows no RectCanvas and no RectNode');
      await open('matrix');
      await runAudit();
      await says('This story is a device matrix');
      await page.getByRole('spinbutton', { name: 'Narrowest width' }).fill('900');
      await runAudit();
      await says('Put the narrower width first: 600 to 900.');
    });
  });
}
