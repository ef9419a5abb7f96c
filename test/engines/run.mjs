/** Usage: npm run test:engines -- [firefox] [firefox128] [webkit] [chromium] [wpe]. Without names: all but wpe. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../scripts/lib/bundle.mjs';
import { projectRoot } from '../../scripts/lib/project.mjs';
import { htmlPage, serve } from '../../scripts/lib/serve.mjs';
import { temporaryFolder } from '../../scripts/lib/temporary-folder.mjs';
import {
  checkAdaptive,
  checkContainers,
  checkCssAlone,
  checkDragScroll,
  checkFocus,
  checkFollowers,
  checkHitRule,
  checkHolding,
  checkParity,
  checkScriptPath,
  checkScriptPathMargins,
  checkServerHtml,
  checkTapControls,
} from './checks.mjs';
import { startChromium } from './drivers/chromium.mjs';
import { startFirefox, startFirefox128 } from './drivers/firefox.mjs';
import { startWebKit, startWpe } from './drivers/webkit.mjs';
import { SQUEEZED } from './pictures/cases.mjs';
import {
  checkFillTransition,
  checkJoins,
  checkManyPlaces,
  checkPictures,
  PRELOADING_PAGE,
} from './pictures/checks.mjs';

/** @typedef {Record<string, (tools: import('./checks.mjs').Tools, context: import('node:test').TestContext) => Promise<void> | void>} Checks */

/** @type {Checks} */
const RANDOM_LAYOUTS = {
  'the page, the live queries and the core agree': checkParity,
  'server HTML is right before hydration, in every scale mode': checkServerHtml,
  'conditions, scale limits and mirroring agree with the core': (tools) => checkAdaptive(tools, 'mounted'),
  'so they do in server HTML': (tools) => checkAdaptive(tools, 'server HTML'),
};

/** @type {Checks} */
const CONTAINERS_AND_INPUT = {
  'containers and content size': checkContainers,
  'followers stay on their targets': checkFollowers,
  'the hit rule, with a mouse': (tools) => checkHitRule(tools, 'mouse'),
  'the hit rule, with a finger': (tools, context) =>
    tools.driver.tap ? checkHitRule(tools, 'touch') : context.skip('no touch in this driver'),
  'a mouse drag that begins on a row scrolls it, and does not press': checkDragScroll,
  'a mouse on a marker presses it, or moves the camera as from bare ground': checkTapControls,
  'Space and Enter start, end and press once': checkHolding,
  'arrow keys and Tab move focus as the table says': checkFocus,
};

/** @type {Checks} */
const SCRIPT_PATH = {
  'the CSS that a client render writes is right without script': checkCssAlone,
  'script scales the stage when its CSS is dropped': (tools) => checkScriptPath(tools, 'dropped'),
  'script scales the stage when its CSS gives a wrong number': (tools) => checkScriptPath(tools, 'wrong'),
  "margins take input when the stage's CSS is dropped": (tools) => checkScriptPathMargins(tools, 'dropped'),
  "margins take input when the stage's CSS gives a wrong number": (tools) => checkScriptPathMargins(tools, 'wrong'),
};

/**
 * A check that some browsers are known to miss. There it still runs, and fails as a to-do.
 * @param {RegExp} browsers
 * @param {string} miss
 * @param {(tools: import('./checks.mjs').Tools) => Promise<void>} check
 * @returns {Checks[string]}
 */
const missedIn = (browsers, miss, check) => (tools, context) => {
  if (browsers.test(tools.engine)) context.todo(`MISSED: ${miss}`);
  return check(tools);
};

/** @type {Checks} */
const PIXELS = {
  'pictures have the pixels that geometry gives': (tools) => checkPictures(tools, 'mounted', [0.305, 1.067]),
  'so have pictures at round scales': (tools) => checkPictures(tools, 'mounted', [0.5, 1.5]),
  'so have pictures wherever they lie': checkManyPlaces,
  'so have pictures whose nodes have scrolled': (tools) => checkPictures(tools, 'scrolled', [0.61, 1.067]),
  'so have pictures at a quarter of their size': missedIn(/firefox/, 'a colour is blurred too far', (tools) =>
    checkPictures(tools, 'mounted', [0.25]),
  ),
  'so have pictures with no room for their borders': missedIn(
    /chromium|firefox|webkit/,
    'a pixel of the middle shows',
    (tools) => checkPictures(tools, 'mounted', [0.305, 0.625, 1.067, 1.5, 1.7], Array(4).fill(SQUEEZED).flat()),
  ),
  'sliced pictures that touch join as plain boxes do': (tools) =>
    checkJoins(tools, ['opaque slices', 'opaque slices, from a sheet of no known type']),
  'so do tiled pictures': missedIn(/firefox/, 'a line shows between them', (tools) =>
    checkJoins(tools, ['small tiles, from a sheet', 'large tiles']),
  ),
};

/** @type {Checks} */
const GPU_PIXELS = {
  ...PIXELS,
  'so have pictures far smaller than their art': (tools) => checkPictures(tools, 'mounted', [0.2]),
  'so have pictures that the app decodes before its first frame': (tools) => checkPictures(tools, 'preloaded', [0.305]),
};

/** @type {Checks} */
const PICTURES = {
  ...PIXELS,
  'pictures have the pixels that geometry gives': (tools) => checkPictures(tools, 'mounted', [0.305, 0.61, 1, 1.7]),
  'so have pictures in server HTML': (tools) => checkPictures(tools, 'server HTML', [1.067]),
  "a picture's fill can be transitioned": checkFillTransition,
};

const EVERYTHING = { ...RANDOM_LAYOUTS, ...CONTAINERS_AND_INPUT, ...SCRIPT_PATH, ...PICTURES };

/**
 * For an engine that is too old for the stage's CSS, so that there is nothing to take away.
 * @type {Checks}
 */
const SCRIPT_ONLY = {
  'script scales the stage': (tools) => checkScriptPath(tools),
  'margins take input': (tools) => checkScriptPathMargins(tools),
  'the hit rule, with a mouse': (tools) => checkHitRule(tools, 'mouse'),
};

const RUNS = [
  { engine: 'firefox', start: startFirefox, checks: EVERYTHING },
  { engine: 'firefox', start: () => startFirefox({ pixelRatio: 1.5 }), checks: PIXELS },
  { engine: 'firefox128', start: startFirefox128, checks: EVERYTHING },
  // WebKit rounds a box to device pixels before it takes a percentage of it for `translate` or `transform-origin`.
  // That moves a rotated node by up to a device pixel, so only small device pixels leave a quarter px to measure in.
  { engine: 'webkit', start: () => startWebKit({ pixelRatio: 16 }), checks: RANDOM_LAYOUTS },
  { engine: 'webkit', start: startWebKit, checks: { ...CONTAINERS_AND_INPUT, ...SCRIPT_PATH, ...PICTURES } },
  { engine: 'webkit', start: () => startWebKit({ pixelRatio: 2 }), checks: PIXELS },
  { engine: 'chromium', start: startChromium, checks: EVERYTHING },
  { engine: 'chromium', start: () => startChromium({ pixelRatio: 1.75 }), checks: PIXELS },
  { engine: 'chromium', start: () => startChromium({ gpu: true }), checks: GPU_PIXELS },
  { engine: 'wpe', start: startWpe, checks: SCRIPT_ONLY },
];

const engines = process.argv.length > 2 ? process.argv.slice(2) : ['firefox', 'firefox128', 'webkit', 'chromium'];
for (const name of engines) {
  assert.ok(
    RUNS.some(({ engine }) => engine === name),
    `No engine is called "${name}". Choose firefox, firefox128, webkit, chromium or wpe.`,
  );
}

/** @returns {Promise<typeof import('./server.tsx')>} */
async function loadServer() {
  const entry = join(projectRoot, 'test/engines/server.tsx');
  const file = join(temporaryFolder(), 'server.mjs');
  writeFileSync(file, (await bundle(entry, { ssr: { noExternal: true }, build: { ssr: true } })).code);
  return import(pathToFileURL(file).href);
}

const server = await loadServer();
const page = await bundle(join(projectRoot, 'test/engines/page/index.ts'));
const origin = await serve({ '/': htmlPage(''), '/preloading': PRELOADING_PAGE, '/page.js': page.code });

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
        await check({ driver, call, server, engine, origin }, subtest);
        assert.deepEqual(await call('takeComplaints'), []);
      });
    }
  });
}
