/** `rectnode audit`, from the tarball, in another project. The expected widths are worked out in apps/audit. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { launchChromium } from '../../scripts/lib/browsers.mjs';
import { testFilesOf } from './audit-files.mjs';
import { startCommand } from './support/command.mjs';
import { createApp, install, packTarball, pinned, run } from './support/consumer-app.mjs';
import { freePort, untilServing } from '../../scripts/lib/serve.mjs';
import { temporaryFolder } from '../../scripts/lib/temporary-folder.mjs';

/** @import { TestContext } from 'node:test' */
/** @typedef {{ id: string, findings: import('rectnode/review').Finding[], error?: string, skipped?: string }} Target */

const OLDEST_PLAYWRIGHT = 'playwright-core@1.49.0';

const app = createApp('audit');
install(app, packTarball(), ...pinned('react', 'react-dom', 'vite', 'storybook', '@storybook/react-vite'));
run(app, 'npx', 'vite', 'build', '--outDir', 'site');

/** @param {...string} args */
const audit = (...args) => startCommand(app, ['audit', ...args]).ended;

const withoutDriver = await audit('site');
install(app, OLDEST_PLAYWRIGHT);
run(app, 'npx', 'storybook', 'build', '--quiet');

const NARROW = ['--widths', '320-700', '--devices', 'none'];
const OVERLAP = 'score overlaps timer at widths 320 to 511 (height 700)';

/**
 * For each target, the messages of its findings, or why it has none.
 * @param {...string} args
 */
async function auditAsJson(...args) {
  const { status, stdout } = await audit(...args, '--format', 'json');
  const targets = /** @type {Target[]} */ (JSON.parse(stdout).targets);
  const told = targets.map(({ id, findings, error, skipped }) => [
    id.replace(/^\w+--/, ''),
    error ?? skipped ?? findings.map(({ message }) => message),
  ]);
  return { status, told: Object.fromEntries(told) };
}

/**
 * @param {TestContext} context
 * @param {import('node:http').RequestListener} listener
 */
async function serveDuring(context, listener) {
  const [server, port] = [createServer(listener), await freePort()];
  await once(server.listen(port, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${port}`;
}

/** @param {string} path */
const read = (path) => readFileSync(join(app, path), 'utf8');

/**
 * The plates are blue on white, so the picture is blue just inside the first mark, and white just outside it.
 * @param {import('playwright').Page} page A report with one fault.
 */
async function assertPlateIsMarked(page) {
  const reds = await page
    .locator('img')
    .first()
    .evaluate((/** @type {HTMLImageElement} */ image) => {
      const [frame, mark] = [image, document.querySelector('polygon')].map((each) => each?.getBoundingClientRect());
      const pixels = new OffscreenCanvas(image.width, image.height).getContext('2d');
      if (!frame || !mark || !pixels) return [];
      pixels.drawImage(image, 0, 0, image.width, image.height);
      return [6, -6].map((step) => pixels.getImageData(mark.x - frame.x + step, mark.y - frame.y + step, 1, 1).data[0]);
    });
  assert.deepEqual(
    reds.map((red) => Math.round(Number(red) / 255)),
    [0, 1],
  );
}

test('it says how to get playwright-core, and how to get a browser', async () => {
  assert.equal(withoutDriver.status, 2);
  assert.match(withoutDriver.stderr, /npm install --save-dev playwright-core/);
  const { status, stderr } = await startCommand(app, ['audit', 'site'], { CHROME_PATH: join(app, 'nothing') }).ended;
  assert.equal(status, 2);
  assert.match(stderr, /CHROME_PATH .* Install one/);
});

test('the script that it puts in the page has no React', () => {
  assert.doesNotMatch(read('node_modules/rectnode/dist/cli/auditor.js'), /useState|react\.(transitional\.)?element/);
});

test('a production page gives exactly the JSON that we keep, and nothing on stderr', async () => {
  const { status, stdout, stderr } = await audit('site', '--devices', 'none', '--format', 'json');
  const finding = { kind: 'overlap', nodes: ['score', 'timer'], height: 700, widths: [320, 511], message: OVERLAP };
  const cause = { detail: 'by 96 px at width 320; timer covers the right of score', worstWidth: 320 };
  const unseen = [
    'Only its first screen was audited, which has only 2 nodes. ' +
      'To audit a screen behind a click or a login, call auditPage from rectnode/playwright in a test.',
  ];
  const coverage = { nodes: 2, screens: 2241, places: [{ height: 700, widths: [320, 2560] }], passedOver: [], unseen };
  const target = { id: '/', findings: [{ ...finding, ...cause }], coverage };
  assert.deepEqual(JSON.parse(stdout), { version: 1, targets: [target] });
  assert.deepEqual([status, stderr], [1, '']);
});

test('a URL is audited through a redirect, a ban on frames and a strict content policy', async (context) => {
  const files = sirv(join(app, 'site'));
  const origin = await serveDuring(context, (request, response) => {
    response.setHeader('X-Frame-Options', 'DENY');
    response.setHeader('Content-Security-Policy', "default-src 'self'; frame-ancestors 'none'");
    if (request.url === '/old') response.writeHead(302, { Location: '/' }).end();
    else if (request.url !== '/') files(request, response);
    else
      response
        .writeHead(200, { 'Content-Type': 'text/html', 'Content-Encoding': 'gzip' })
        .end(gzipSync(read('site/index.html')));
  });
  assert.deepEqual(await auditAsJson(`${origin}/old`, ...NARROW), { status: 1, told: { '/old': [OVERLAP] } });
  assert.deepEqual(await auditAsJson(`${origin}/gone`), { status: 2, told: { '/gone': 'The server answered 404.' } });
});

test('a built Storybook with no add-on has every story audited in a real window', async () => {
  const { status, told } = await auditAsJson('storybook-static', '--stories', 'Scenes/*', '--jobs', '2');
  const onPhones = ['Small phone (320 by 568)', 'Phone (390 by 844)', 'Large phone (430 by 932)'];
  const crowded = [OVERLAP, ...onPhones.map((phone) => `score overlaps timer on ${phone}`)];
  const { notch, 'small-print': smallPrint, 'odd-name': oddName, ...rest } = told;
  assert.deepEqual(rest, {
    crowded,
    'on-phone': crowded,
    roomy: [],
    'media-query': ['banner leaves the screen at widths 613 to 640 (height 700)'],
    'one-width': ['score overlaps timer at width 400 (height 700)'],
    'match-media': [OVERLAP.replace('511', '450'), ...crowded.slice(1)],
    'after-play': crowded,
    late: crowded,
    observed: ['score overlaps timer at widths 440 to 450 (height 700)'],
    'own-screens': [
      'score overlaps timer at widths 400 to 450 (height 500)',
      'score overlaps timer on Watch (300 by 300)',
    ],
    disabled: 'parameters.rectnode.disable is set',
    empty: 'no nodes',
  });
  assert.ok(notch.includes('exposed lies outside the safe area on Phone (390 by 844)'), notch);
  assert.doesNotMatch(notch.join(), /sheltered/);
  assert.equal(smallPrint[0], 'terms has text under 10 px at widths 320 to 2560 (height 700)');
  assert.equal(oddName[0], OVERLAP.replace('score', '<img src=x onerror=alert(1)> *a*'));
  assert.equal(status, 1);
});

test('a flag overrides the parameter of its name, and no other', async () => {
  const { told } = await auditAsJson('storybook-static', '--stories', '*own-screens', ...NARROW);
  assert.deepEqual(told, { 'own-screens': [OVERLAP.replace('700', '500')] });
});

test('a story in trouble is an error, the others still run, and no baseline is written', async () => {
  const flags = ['--stories', 'Trouble', '--timeout', '8', '--baseline', 'never.json', '--update-baseline'];
  const { status, told } = await auditAsJson('storybook-static', ...flags, ...NARROW);
  const { 'bad-parameters': badParameters, ...rest } = told;
  const timedOut = 'Timed out: it did not load and finish playing in 8 s. --timeout allows longer.';
  assert.deepEqual(rest, {
    throws: 'It threw: no such level',
    'play-throws': 'Its play function threw: no such button',
    'never-loads': timedOut,
    spins: timedOut,
    'throws-at-one-width': 'It threw: too narrow',
    sound: [OVERLAP],
  });
  assert.match(badParameters, /minTargetSize is "large"/);
  assert.deepEqual([status, existsSync(join(app, 'never.json'))], [2, false]);
});

test('a run that audits nothing exits 2', async () => {
  const { status, stdout, stderr } = await audit('storybook-static', '--stories', '*--{empty,disabled}');
  assert.equal(status, 2);
  assert.match(stdout, /scenes--empty\)\n +skipped +no nodes/);
  assert.match(stderr, /Nothing was audited/);
});

test('a page that does not come to life is an error that says why', async () => {
  const pages = {
    '<script src="/game/main.js"></script>': /^Its script \/game\/main\.js did not load/,
    '<script>throw new Error("no save file")</script>': /^It threw: no save file/,
    '<div data-rect-node="score">12</div>': /^Its nodes are only HTML/,
  };
  const checks = Object.entries(pages).map(async ([html, message], index) => {
    writeFileSync(join(app, `site/${index}.html`), html);
    const { status, told } = await auditAsJson(`site/${index}.html`);
    assert.match(told[`/${index}.html`], message);
    assert.equal(status, 2);
  });
  await Promise.all(checks);
});

test('a page is audited though it breaks out of frames, opens an alert, or has a stray error', async () => {
  const scripts = ['if (top !== self) top.location = location', 'alert("Welcome")', 'throw new Error("no adverts")'];
  const html = read('site/index.html') + scripts.map((script) => `<script>${script}</script>`).join('');
  writeFileSync(join(app, 'site/rude.html'), html);
  assert.deepEqual(await auditAsJson('site/rude.html', ...NARROW), { status: 1, told: { '/rude.html': [OVERLAP] } });
});

test('a baseline passes a known fault, fails one that has widened, and tells of one that is mended', async () => {
  /**
   * @param {number} width
   * @param {...string} flags
   */
  async function auditWith(width, ...flags) {
    writeFileSync(join(app, 'site/hud.html'), read('site/index.html').replace('"180"', `"${width}"`));
    const { status, stdout } = await audit('site/hud.html', '--baseline', 'ci/known.json', ...NARROW, ...flags);
    return `${status} ${stdout.replace(/\s+/g, ' ')}`;
  }
  assert.match(await auditWith(180, '--update-baseline'), /^0 /);
  assert.deepEqual(readdirSync(join(app, 'ci')), ['known.json']);
  assert.match(await auditWith(180), /^0 .* known overlap: score overlaps timer .* No new faults/);
  assert.match(await auditWith(200), /^1 .* widened .* It is new at widths 512 to 551 /);
  assert.match(await auditWith(60), /^0 .* mended overlap: score and timer, no longer at widths 320 to 511 /);
});

describe('a page that loads late', { concurrency: true }, () => {
  /**
   * Serves the site, whose HUD comes as apps/audit/client.tsx is told by the query. `/slow` takes 4 s, and `/never` for ever.
   * @param {TestContext} context
   */
  function serveLate(context) {
    const files = sirv(join(app, 'site'));
    return serveDuring(context, (request, response) => {
      if (request.url === '/slow') setTimeout(() => response.end(), 4000);
      else if (request.url !== '/never') files(request, response);
    });
  }

  for (const query of ['/?first=Lade&fetch=/slow', '/?first=Loading...&timer=4000']) {
    test(`is waited for: ${query}`, async (context) => {
      const told = await auditAsJson((await serveLate(context)) + query, ...NARROW);
      assert.deepEqual(told, { status: 1, told: { [query]: [OVERLAP] } });
    });
  }

  test('is an error if it takes longer than --timeout', async (context) => {
    const query = '/?first=Lade&fetch=/never';
    const error = 'Timed out: its request for /never did not end in 8 s. --timeout allows longer.';
    const told = await auditAsJson((await serveLate(context)) + query, '--timeout', '8');
    assert.deepEqual(told, { status: 2, told: { [query]: error } });
  });

  test('keeps its faults in the baseline, though it gives no sign', async () => {
    const target = '/?first=Welcome&timer=6000';
    const screens = [{ height: 700, widths: [320, 511] }];
    const faults = [{ site: 'site', target, kind: 'overlap', nodes: ['score', 'timer'], screens }];
    writeFileSync(join(app, 'late.json'), JSON.stringify({ version: 1, faults }));
    const { stdout } = await audit(
      `site/index.html${target.slice(1)}`,
      ...NARROW,
      '--baseline',
      'late.json',
      '--update-baseline',
    );
    assert.match(stdout, /1 known fault\.\n$/);
    assert.deepEqual(JSON.parse(read('late.json')).faults, faults);
  });
});

testFilesOf(app);

test('the report fetches nothing, marks the nodes where they are drawn, and opens the story there', async (context) => {
  await audit('storybook-static', '--stories', '*odd-name', '--report', 'out/report', ...NARROW);
  assert.deepEqual(readdirSync(join(app, 'out/report')), ['index.html']);
  const origin = await serveDuring(context, sirv(app, { dev: true }));
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 320, height: 700 } });
  /** @type {string[]} */
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(`${origin}/out/report/`);

  assert.deepEqual(requests, [`${origin}/out/report/`]);
  assert.equal(await page.locator('h3').innerText(), '<img src=x onerror=alert(1)> *a* overlaps timer');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  const marks = await page.locator('polygon.mark').evaluateAll((all) => all.map((each) => each.getAttribute('points')));
  assert.deepEqual(marks, ['16 108 16 64 196 64 196 108', '100 108 100 64 220 64 220 108']);

  await assertPlateIsMarked(page);

  await page.setViewportSize({ width: 1400, height: 1200 });
  await page.getByRole('link', { name: 'Open the story at 320 × 700' }).click();
  const timer = page.frameLocator('#storybook-preview-iframe').locator('[data-rect-node=timer]');
  assert.deepEqual(await timer.evaluate(() => [innerWidth, innerHeight]), [320, 700]);
});

test('the report shows a touch area against its square, and from disk says how to serve its links', async (context) => {
  await audit('storybook-static', '--stories', 'Report/Keys', '--report', 'out/keys', ...NARROW);
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage();
  const report = pathToFileURL(join(app, 'out/keys/index.html')).href;
  await page.goto(report);
  const card = page.locator('article', { has: page.getByRole('heading', { name: 'plus' }) });
  /** @param {string} selector */
  const sizeOf = (selector) =>
    card
      .locator(selector)
      .evaluate((/** @type {SVGPathElement} */ shape) => [shape.getBBox().width, shape.getBBox().height]);
  assert.deepEqual(await sizeOf('path.touch'), [44, 36]);
  assert.deepEqual(await sizeOf('rect.square'), [44, 44]);
  assert.match(await card.innerText(), /The 44 px square that a finger needs[^]*Only 44 × 36 px responds/);

  const links = await page.locator('a.open').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  assert.equal(new Set(links).size, 2);
  await card.getByRole('link').click();
  const command = `npx http-server "${app}/" -a 127.0.0.1 -o "out/keys/index.html"`;
  assert.equal(await card.getByRole('alert').locator('code').innerText(), command);
  assert.equal(page.url(), report);
});

test('--mend gives the props in the JSON, and pictures of before and after in the report', async (context) => {
  const { status, stdout } = await audit('site', '--mend', '--format', 'json', '--report', 'out/mend', ...NARROW);
  const [{ fault, changes, jsx }, ...others] = JSON.parse(stdout).targets[0].mends;
  assert.deepEqual([status, fault.message, others], [1, OVERLAP, []]);
  assert.match(changes[0].node, /^(score|timer)$/);

  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 320, height: 700 } });
  await page.goto(pathToFileURL(join(app, 'out/mend/index.html')).href);
  await page.getByText('The code to paste').click();
  assert.equal(await page.locator('details code').innerText(), jsx);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  /** @param {string} label */
  const overlapsIn = (label) =>
    page.locator(`figure:has-text("${label}") polygon.mark`).evaluateAll((/** @type {SVGPolygonElement[]} */ marks) => {
      const [one, other] = /** @type {[DOMRect, DOMRect]} */ (marks.map((mark) => mark.getBBox()));
      const reaches = (/** @type {DOMRect} */ from, /** @type {DOMRect} */ to) =>
        from.x + from.width > to.x + 0.5 && from.y + from.height > to.y + 0.5;
      return reaches(one, other) && reaches(other, one);
    });
  assert.deepEqual([await overlapsIn('Before'), await overlapsIn('After')], [true, false]);
  const images = await page.locator('img').evaluateAll((all) => all.map((image) => image.getAttribute('src')));
  assert.equal(new Set(images).size, 2);
});

for (const [signal, expected] of /** @type {const} */ ([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])) {
  test(`${signal} closes the browser, and leaves nothing behind`, async (context) => {
    const files = sirv(join(app, 'storybook-static'));
    const scratch = temporaryFolder();
    const origin = await serveDuring(context, (request, response) => {
      if (request.url?.startsWith('/iframe.html')) child.kill(signal);
      files(request, response);
    });
    const flags = ['--baseline', 'never.json', '--update-baseline'];
    const { child, ended } = startCommand(app, ['audit', origin, ...flags], { TMPDIR: scratch });
    assert.deepEqual(await ended, { status: expected, stdout: '', stderr: '' });
    assert.deepEqual([readdirSync(scratch), existsSync(join(app, 'never.json'))], [[], false]);
    assert.ok(!run(app, 'ps', '-eww', '-o', 'args').includes(scratch));
  });
}

test('a running Storybook with the add-on gives the same answers', async (context) => {
  const port = await freePort();
  const flags = ['dev', '--ci', '--no-version-updates', '--host', '127.0.0.1', '--port', String(port)];
  const env = { ...process.env, WITH_ADDON: '1' };
  const server = spawn('node', ['node_modules/.bin/storybook', ...flags], { cwd: app, env, stdio: 'ignore' });
  context.after(() => server.kill());
  const origin = `http://127.0.0.1:${port}`;
  await untilServing(origin);
  const stories = ['--stories', '*--{crowded,one-width,throws}', '--timeout', '90'];
  assert.deepEqual((await auditAsJson(`${origin}/?path=/story/scenes--roomy`, ...stories, ...NARROW)).told, {
    crowded: [OVERLAP],
    'one-width': ['score overlaps timer at width 400 (height 700)'],
    throws: 'It threw: no such level',
  });

  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 1200 } });
  page.setDefaultTimeout(90_000);
  /** @param {...string} args */
  async function openReport(...args) {
    await audit(origin, '--report', 'out/running', '--timeout', '90', ...args);
    await page.goto(pathToFileURL(join(app, 'out/running/index.html')).href);
  }

  await context.test('a story that is put on a device is pictured at full size', async () => {
    await openReport('--stories', '*--on-phone', ...NARROW);
    await assertPlateIsMarked(page);
  });

  await context.test(
    'a fault’s link opens it in a small window at its true size, marked and explained',
    async (own) => {
      await page.setViewportSize({ width: 1366, height: 650 });
      own.after(() => page.setViewportSize({ width: 1400, height: 1200 }));
      await openReport('--stories', '*--crowded', ...NARROW);
      await page.getByRole('link', { name: 'Open the story at 320 × 700' }).click();
      const banner = page.getByRole('region', { name: 'Marked fault' });
      await banner.getByText('score overlaps timer at 320 × 700').waitFor();
      await banner.getByText('By 96 px at width 320').waitFor();
      const marks = page.frameLocator('#storybook-preview-iframe').locator('[data-highlight]');
      await marks.nth(1).waitFor({ state: 'attached' });
      assert.deepEqual(await marks.first().evaluate(() => [innerWidth, innerHeight]), [320, 700]);
    },
  );

  await context.test('the link to a fault on a device brings its insets', async () => {
    await openReport('--stories', '*--notch', '--widths', '320', '--devices', 'phone');
    await page.getByRole('link', { name: 'Open the story at 390 × 844' }).first().click();
    const story = page.frameLocator('#storybook-preview-iframe');
    await story.locator('[data-rect-device=Phone]').waitFor({ state: 'attached' });
    const safeArea = story.locator('[data-rect-part=safe]');
    assert.deepEqual(await safeArea.evaluate((safe) => [safe.clientWidth, safe.clientHeight]), [390, 844 - 47 - 34]);
  });
});
