import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { run } from './consumer-app.mjs';
import { launchFirefox128, resizeWindow } from '../../support/firefox.mjs';
import { assertClose, boxOf } from './page-boxes.mjs';
import { manifest, projectRoot } from '../../../scripts/lib/project.mjs';

export const INSTALL_LINES = {
  inClone: 'npm install && npm pack',
  inApp: `npm install ../rectnode/rectnode-${manifest.version}.tgz`,
};

/** The example's reference size is 1280 by 720. Its `minScale` sets the first scale, and the height the second. */
const SMALL = { viewport: { width: 390, height: 220 }, scale: 0.8 };
const WIDE = { viewport: { width: 1200, height: 648 }, scale: 648 / 720 };

/** Longer than a browser holds a click back, so that a second call would be seen. */
const LATEST_CLICK = 600;

/**
 * The README's first code block in a language.
 * @param {string} language
 */
export function firstBlock(language) {
  const readme = readFileSync(join(projectRoot, 'README.md'), 'utf8');
  const code = readme.match(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'm'))?.[1];
  assert.ok(code, `The README has no ${language} block.`);
  return code;
}

/**
 * Runs the install lines word for word, with what a clone of the work tree would hold beside the app.
 * .ci/run has run the first line in its own clone already, so there its tarball is used.
 * @param {string} app
 */
export function installAsTheReadmeSays(app) {
  const clone = join(app, '../rectnode');
  const packed = process.env.RECTNODE_TARBALL;
  if (packed) cpSync(packed, join(clone, basename(packed)));
  else cloneAndPack(clone);
  run(app, 'sh', '-c', INSTALL_LINES.inApp);
}

/** @param {string} clone */
function cloneAndPack(clone) {
  const files = run(projectRoot, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files) {
    if (file && existsSync(join(projectRoot, file))) cpSync(join(projectRoot, file), join(clone, file));
  }
  run(clone, 'sh', '-c', INSTALL_LINES.inClone);
}

/**
 * The numbers are worked out from the example's props, not by the library.
 * @param {import('puppeteer-core').Page} page
 * @param {typeof SMALL} screen
 */
async function checkExample(page, { viewport: { width, height }, scale }) {
  const bar = await boxOf(page, '[data-rect-node]:has(> button)');
  assertClose('the bar', bar, [16 * scale, 16 * scale, width - 32 * scale, 64 * scale]);
  const button = await boxOf(page, 'button');
  assertClose('the button', button, [width - 60 * scale, 34 * scale, 28 * scale, 28 * scale]);
  const [x, y, across, down] = await boxOf(page, '[data-rect-node]:has(> button) ~ [data-rect-node]');
  assert.ok(across > 0 && down > 0, 'The score has no size.');
  assertClose("the score's far corner", [x + across, y + down], [width - 16 * scale, height - 16 * scale]);

  await page.mouse.click(Math.round(button[0] - 8 * scale), Math.round(48 * scale));
  await sleep(LATEST_CLICK);
  assert.deepEqual(await page.evaluate('calls.splice(0)'), ['close']);
}

/**
 * The served test/package/apps/readme is right, and takes a click in the button's margin, before and after a resize.
 * @param {string} url
 */
export async function checkExampleInFirefox128(url) {
  const browser = await launchFirefox128({ viewport: SMALL.viewport });
  try {
    const page = await browser.newPage();
    /** @type {string[]} */
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(String(error)));
    page.on('console', (message) => ['warn', 'error'].includes(message.type()) && complaints.push(message.text()));
    await page.goto(url);
    await page.waitForFunction(`!!document.querySelector('button')`);
    await checkExample(page, SMALL);
    await resizeWindow(page, WIDE.viewport);
    await checkExample(page, WIDE);
    assert.deepEqual(complaints, []);
  } finally {
    await browser.close();
  }
}
