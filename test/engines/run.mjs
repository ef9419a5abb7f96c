/** Usage: npm run test:engines -- [firefox] [webkit] [chromium]. Without names: Firefox and WebKit. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../scripts/lib/bundle.mjs';
import { projectRoot } from '../../scripts/lib/project.mjs';
import { htmlPage, serve } from '../../scripts/lib/serve.mjs';
import { temporaryFolder } from '../../scripts/lib/temporary-folder.mjs';
import { checkContainers, checkDragScroll, checkHitRule, checkParity, checkServerHtml } from './checks.mjs';
import { startChromium } from './drivers/chromium.mjs';
import { startFirefox } from './drivers/firefox.mjs';
import { startWebKit } from './drivers/webkit.mjs';

/** @typedef {Record<string, (tools: import('./checks.mjs').Tools, context: import('node:test').TestContext) => Promise<void> | void>} Checks */

/** @type {Checks} */
const RANDOM_LAYOUTS = {
  'the page, the live queries and the core agree': checkParity,
  'server HTML is right before hydration, in every scale mode': checkServerHtml,
};

/** @type {Checks} */
const CONTAINERS_AND_INPUT = {
  'containers and content size': checkContainers,
  'the hit rule, with a mouse': (tools) => checkHitRule(tools, 'mouse'),
  'the hit rule, with a finger': (tools, context) =>
    tools.driver.tap ? checkHitRule(tools, 'touch') : context.skip('no touch in this driver'),
  'a mouse drag that begins on a row scrolls it, and does not press': checkDragScroll,
};

const RUNS = [
  { engine: 'firefox', start: startFirefox, checks: { ...RANDOM_LAYOUTS, ...CONTAINERS_AND_INPUT } },
  // WebKit rounds a box to device pixels before it takes a percentage of it for `translate` or `transform-origin`.
  // That moves a rotated node by up to a device pixel, so only small device pixels leave a quarter px to measure in.
  { engine: 'webkit', start: () => startWebKit({ pixelRatio: 16 }), checks: RANDOM_LAYOUTS },
  { engine: 'webkit', start: startWebKit, checks: CONTAINERS_AND_INPUT },
  { engine: 'chromium', start: startChromium, checks: { ...RANDOM_LAYOUTS, ...CONTAINERS_AND_INPUT } },
];

const engines = process.argv.length > 2 ? process.argv.slice(2) : ['firefox', 'webkit'];
for (const name of engines) {
  assert.ok(
    RUNS.some(({ engine }) => engine === name),
    `No engine is called "${name}". Choose firefox, webkit or chromium.`,
  );
}

/** @returns {Promise<typeof import('./server.tsx')>} */
async function loadServer() {
  const entry = join(projectRoot, 'test/engines/server.tsx');
  const file = join(temporaryFolder(), 'server.mjs');
  writeFileSync(file, (await bundle(entry, { ssr: { noExternal: true }, build: { ssr: true } })).code);
  return import(pathToFileURL(file).href);
}

const { serverHtml } = await loadServer();
const page = await bundle(join(projectRoot, 'test/engines/page/index.ts'));
const origin = await serve({ '/': htmlPage(''), '/page.js': page.code });

for (const { engine, start, checks } of RUNS.filter((run) => engines.includes(run.engine))) {
  test(engine, async (context) => {
    const driver = await start();
    context.after(() => driver.close());
    context.diagnostic(driver.version);

    /** @type {import('./checks.mjs').Call} */
    const call = (name, ...args) =>
      /** @type {never} */ (
        driver.evaluate(`import('${origin}/page.js').then((page) => page.${name}(...${JSON.stringify(args)}))`)
      );

    for (const [title, check] of Object.entries(checks)) {
      await context.test(title, async (subtest) => {
        await driver.goto(origin);
        await check({ driver, call, serverHtml, engine }, subtest);
        assert.deepEqual(await call('takeComplaints'), []);
      });
    }
  });
}
