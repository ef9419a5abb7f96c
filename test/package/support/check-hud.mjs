import assert from 'node:assert/strict';
import { launchChromium } from '../../../scripts/lib/browsers.mjs';
import { launchFirefox128 } from '../../support/firefox.mjs';
import { assertClose, boxOf } from './page-boxes.mjs';

/** test/package/apps/common/hud.tsx in a window of half its reference size. */
const VIEWPORT = { width: 640, height: 360 };
const EXPECTED_BOXES = {
  bar: [8, 8, 624, 32],
  score: [618, 19, 10, 10],
  half: [0, 350, 320, 10],
  // `when` moves one of these to the right, and `mirror` the other.
  stick: [600, 160, 40, 40],
  fire: [590, 310, 40, 40],
};
const PIN = { selector: '[data-rect-node="pin"]', box: [130, 160, 60, 40] };
const IN_THE_BUTTONS_MARGIN = /** @type {const} */ ([614, 24]);

/** @param {import('./page-boxes.mjs').Page} page */
async function checkBoxes(page) {
  for (const [name, expected] of Object.entries(EXPECTED_BOXES)) {
    assertClose(name, await boxOf(page, `[data-rect-node="${name}"]`), expected);
  }
}

/**
 * The served HUD is right with script off in the oldest Firefox that this is promised for.
 * @param {string} url
 */
export async function checkScriptlessHudInFirefox128(url) {
  const browser = await launchFirefox128({ viewport: VIEWPORT, prefs: { 'javascript.enabled': false } });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    assert.equal(await page.evaluate(`matchMedia('(scripting: none)').matches`), true, 'Script is not off.');
    await checkBoxes(page);
  } finally {
    await browser.close();
  }
}

/**
 * The served HUD is right with script off, hydrates without a complaint or a move, and takes a click in a margin.
 * Its marker shows once there is script, and takes a click too.
 * @param {string} url
 */
export async function checkHud(url) {
  const browser = await launchChromium();
  try {
    const scriptless = await browser.newPage({ viewport: VIEWPORT, javaScriptEnabled: false });
    await scriptless.goto(url);
    await checkBoxes(scriptless);
    await scriptless.locator(PIN.selector).waitFor({ state: 'hidden' });

    const page = await browser.newPage({ viewport: VIEWPORT });
    /** @type {string[]} */
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => ['warning', 'error'].includes(message.type()) && complaints.push(message.text()));
    await page.goto(url);
    await page.locator('[data-hydrated="true"]').waitFor();
    await checkBoxes(page);
    await page.mouse.click(...IN_THE_BUTTONS_MARGIN);
    await page.getByRole('button', { name: 'Score 1' }).waitFor();
    await page.locator(PIN.selector).click();
    await page.getByRole('button', { name: 'Visits 1' }).waitFor();
    assertClose('pin', await boxOf(page, PIN.selector), PIN.box);
    assert.deepEqual(complaints, []);
  } finally {
    await browser.close();
  }
}
