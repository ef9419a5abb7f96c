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
const WINDOW = { width: 1500, height: 1000 };
const page = await browser.newPage({
  viewport: WINDOW,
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

const banner = page.getByRole('region', { name: 'Marked fault' });
const marks = story.locator('[data-highlight]');
const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

async function typeWidth(/** @type {number} */ width) {
  await page.getByRole('spinbutton', { name: 'Width', exact: true }).fill(String(width));
  await page.keyboard.press('Enter');
}

async function copyMarkdown() {
  await control('Copy as Markdown').click();
  await control('Copied').waitFor();
  return clipboard();
}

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

      await chooseDevice('Laptop');
      await untilSized('html', '1440 by 900');
      const device = await page.locator('#storybook-preview-iframe').boundingBox();
      const panel = await page.getByRole('region', { name: 'Inspector' }).boundingBox();
      assert.ok(device && panel && device.x + device.width < panel.x, JSON.stringify({ device, panel }));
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

      const report = await copyMarkdown();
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

    test('each fault has a link, which opens it marked at its true size, and the mark goes where the fault does', async (context) => {
      await open('crowded');
      await runAudit();
      const links = [...(await copyMarkdown()).matchAll(/\[show it\]\(<(.*?)>\)/g)].map(([, link]) => String(link));
      assert.equal(new Set(links).size, 2);

      await page.setViewportSize({ width: 1366, height: 650 });
      context.after(() => page.setViewportSize(WINDOW));
      await page.goto(String(links[0]));
      await banner.getByText('*score* overlaps <div> "02:41" at 320 × 700').waitFor();
      // 16 + 180 - (320 / 2 - 60)
      await banner.getByText('By 96 px at width 320').waitFor();
      await untilSized('html', '320 by 700');
      await marks.nth(1).waitFor({ state: 'attached' });
      await page.waitForURL((url) => !url.href.includes('viewport.value'));

      await typeWidth(512);
      await banner.getByText('Gone at 512 × 700').waitFor();
      assert.equal(await marks.count(), 0);
      await page.waitForURL(/512x700/);
      await page.goto(page.url());
      await banner.getByText('Gone at 512 × 700').waitFor();
      await typeWidth(511);
      await banner.getByText('at 511 × 700').waitFor();
      await marks.nth(1).waitFor({ state: 'attached' });

      await control('Close the marked fault').click();
      await marks.first().waitFor({ state: 'detached' });
    });

    test('a fault that is only on a turned phone says so, and plain HTML is marked', async () => {
      await open('tall');
      await runAudit();
      // 340 + 60 is more than 320 and 390, and less than 430.
      const place = 'on Small phone (landscape) and Phone (landscape)';
      await control(place).click();
      await untilSized('html', '568 by 320');
      await marks.waitFor({ state: 'attached' });
      assert.ok((await copyMarkdown()).includes(place));
    });

    test('a matrix links each fault to its device, and closing that brings the matrix back', async () => {
      await open('matrix');
      await story.getByText('Looked at').waitFor();
      await story.getByRole('link', { name: 'Open' }).first().click();
      await banner.getByText('*score* overlaps <div> "02:41" on Small phone').waitFor();
      await untilSized('[data-rect-canvas]', '320 by 568');
      await marks.nth(1).waitFor({ state: 'attached' });
      await control('Close the marked fault').click();
      await story.getByText('Looked at').waitFor();
      await story.locator('body > * > [data-rect-device]').waitFor({ state: 'detached' });
    });

    test('there is one size control: ours and Storybook’s put each other away', async () => {
      const theirs = page.locator('[data-size-input=width]');
      await open('crowded', 'rectDevice:Phone;viewport.value:390-844');
      await control('Turn to landscape').click();
      await untilSized('html', '844 by 390');
      await page.waitForURL((url) => !url.href.includes('viewport.value'));
      await control(/^Viewport/).click();
      await page.getByRole('option', { name: 'Small mobile' }).click();
      await untilSized('html', '320 by 568');
      await page.waitForURL((url) => !url.href.includes('rectDevice'));

      await chooseDevice('Phone');
      await untilSized('html', '390 by 844');
      await theirs.waitFor({ state: 'detached' });
      await typeWidth(845);
      await control(/^Device/)
        .getByText('no insets')
        .waitFor();
      await untilSized('[data-rect-part=safe]', '845 by 844');

      await open('pinned', 'rectDevice:Tablet');
      await untilSized('html', '820 by 1180');
      assert.equal(await theirs.isVisible(), false);
    });

    test('a story’s own inspector is the only one, and lies beside a phone', async () => {
      await open('inspected', 'rectDevice:Phone;rectInspect:!true');
      const inspector = page.getByRole('region', { name: 'Inspector' });
      await inspector.getByRole('treeitem', { selected: true }).waitFor();
      assert.equal(await inspector.count(), 1);
      assert.equal(await story.getByRole('region', { name: 'Inspector' }).count(), 0);

      await story.getByRole('button', { name: 'Move the node' }).press('Shift+ArrowDown');
      await runAudit();
      await page.getByText('Audited with trial changes to *score* in place').waitFor();
      assert.match(await copyMarkdown(), /Audited with trial changes to \\\*score/);
    });

    test('a mend is tried on the story, copied, and undone', async () => {
      await open('crowded');
      await runAudit();
      await control('*score* overlaps').click();
      await banner.getByText('By 96 px').waitFor();
      const boxes = async () => [
        await node('*score*').boundingBox(),
        await story.getByText('02:41').first().boundingBox(),
      ];
      const written = await boxes();
      await control('Try this mend').click();
      await banner.getByText('Gone at 320 × 700').waitFor();
      await banner.getByText('trial changes').waitFor();
      const [score, timer] = await boxes();
      assert.ok(
        score && timer && (score.x + score.width <= timer.x + 0.5 || Math.abs(score.y - timer.y) >= score.height),
      );
      assert.equal(await page.getByText('Out of date').count(), 0);

      await page.getByRole('button', { name: 'Copy', exact: true }).click();
      await control('Copied').waitFor();
      const jsx = await clipboard();
      assert.match(jsx, /<RectNode .*anchor=/);
      assert.ok((await copyMarkdown()).includes(String(jsx.split('\n')[1])));

      await control('Undo all').click();
      await banner.getByText('By 96 px').waitFor();
      assert.deepEqual(await boxes(), written);
    });

    test('a bad width leaves the report where it is', async () => {
      await open('crowded');
      await runAudit();
      await findings.first().waitFor();
      await page.getByRole('spinbutton', { name: 'Narrowest width' }).fill('0');
      await control('Run audit').click();
      await page.getByRole('alert').getByText('Give each width').waitFor();
      assert.equal(await findings.count(), 2);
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
        const expected = [
          'off-screen <div> "02:41" leaves the screen at widths 320 to 325 (height 700) ' +
            'By 6 px at the right at width 320; it is 120 px wide, so it would fit further in.',
        ];
        const listed = (await findings.allTextContents()).map((text) => text.replace('Has a mend', ''));
        assert.deepEqual(listed, expected);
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
