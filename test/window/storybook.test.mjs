/** Our own stories in Storybook's own window, where its shortcuts, focus and panel compete with them. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launchChromium } from '../../scripts/lib/browsers.mjs';
import { builtStorybook, serveStorybook } from '../support/built-storybook.mjs';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContextOptions } from 'playwright' */

const storybook = await serveStorybook();
const browser = await launchChromium();
after(() => browser.close());

const GAME = 'examples-game-hud--playable';
const WHOLE_HUD = /^import [^]*export default function App[^]*function FirstHud[^]*\.lesson \.sky \{/;
const DESKTOP = { viewport: { width: 1280, height: 800 } };

/**
 * @param {TestContext} context
 * @param {string} path A story's id, and the rest of its link.
 * @param {BrowserContextOptions} screen
 */
async function open(context, path, screen) {
  const page = await browser.newPage(screen);
  context.after(() => page.close());
  page.setDefaultTimeout(60_000);
  await page.goto(`${storybook}/?path=/story/${path}`);
  const story = page.frameLocator('#storybook-preview-iframe');
  const node = (/** @type {string} */ name, state = '') => story.locator(`[data-rect-node="${name}"]${state}`);
  return { page, story, node };
}

test('the game takes the keys with no click, and key 1 casts without going to the sidebar', async (context) => {
  const { page, story, node } = await open(context, GAME, DESKTOP);
  await node('next', ':focus').waitFor();
  await page.keyboard.press('Escape');
  await node('Firebolt', ':focus').waitFor();
  assert.equal(await node('stick').isVisible(), false);

  // The cost comes back in about a second, so the page itself watches for it.
  const mana = await node('mana').evaluateHandle((bar) => ({
    spent: new Promise((resolve) => {
      setTimeout(resolve, 20_000, 100);
      new MutationObserver(() => resolve(Number(bar.ariaValueNow))).observe(bar, { attributes: true });
    }),
  }));
  await page.keyboard.press('1');
  assert.ok((await mana.evaluate(({ spent }) => spent)) < 100);
  await page.keyboard.press('3');
  await node('health', '[aria-valuenow="100"]').waitFor();

  await page.keyboard.down('ArrowRight');
  await node('quest').getByText('1 / 6').waitFor();
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Escape');
  await node('resume', ':focus').waitFor();
  await page.keyboard.press('1');
  await page.keyboard.press('ArrowDown');
  await node('restart', ':focus').waitFor();
  assert.equal(await page.evaluate(() => document.activeElement?.id), 'storybook-preview-iframe');

  await node('settings').click();
  await story.getByRole('button', { name: 'Deutsch' }).press('Enter');
  await page.reload();
  await node('quest').getByText('Mondsplitter').waitFor();
  await node('Firebolt', ':focus').waitFor();
});

test('on a sideways phone the game has the window, and a finger can play it', async (context) => {
  const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
  const { node } = await open(context, GAME, phone);
  await node('skip').tap();
  const world = await node('world').boundingBox();
  // All but the toolbar.
  assert.ok(world && world.height >= 340 && world.y + world.height <= 390, JSON.stringify(world));
  await node('Heal').tap({ force: true });
  await node('health', '[aria-valuenow="100"]').waitFor();
});

test('a phone from the toolbar gives a desktop the stick', async (context) => {
  const { node } = await open(context, `${GAME}&globals=rectDevice:Phone`, DESKTOP);
  await node('stick').waitFor();
  assert.equal(await node('Heal key').isVisible(), false);
});

test('a lesson opens untouched, and Copy gives the whole of it', async (context) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, story } = await open(context, 'layout-rectcanvas--a-first-hud', { ...DESKTOP, permissions });
  await page.getByRole('tab', { name: 'Code' }).click();
  await page
    .getByText(/^Copy( code)?$/)
    .filter({ visible: true })
    .click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), WHOLE_HUD);
  assert.equal(await story.getByRole('status').textContent(), 'Score 0');
});

test("on a phone, where the panel mounts late, a playground's code is whole too", async (context) => {
  const phone = { viewport: { width: 390, height: 844 } };
  const { page, node } = await open(context, 'containers-rectscroll--playground&args=axis:x', phone);
  await node('levels').waitFor();
  await page.getByRole('button', { name: 'Open addon panel' }).click();
  await page.getByRole('tab', { name: 'Code' }).click();
  await page
    .getByText(/export default function App[^]*axis="x"/)
    .first()
    .waitFor();
});

test("the Introduction's HUD shows the same code", async (context) => {
  const { story } = await open(context, 'introduction--docs', DESKTOP);
  await story.getByText('Show code').first().click();
  assert.match(await story.locator('.sbdocs-preview pre.prismjs').innerText(), WHOLE_HUD);
});

test('the playground follows a link, and its marks and code follow "Set object" on anchorMin', async (context) => {
  const { page, story, node } = await open(context, 'layout-rectnode--playground&args=width:240', DESKTOP);
  assert.equal((await node('node').boundingBox())?.width, 240);
  await page.locator('#set-anchorMin').click();
  await page.getByRole('tab', { name: 'Code' }).click();
  await page.getByRole('tabpanel').getByText('anchorMin={[0.25, 0.25]}').waitFor();
  const [frame, anchors] = [
    await story.getByTestId('frame').boundingBox(),
    await story.locator('.guide').boundingBox(),
  ];
  assert.ok(frame && anchors);
  assert.deepEqual([anchors.x - frame.x, anchors.y - frame.y], [600 / 4, 320 / 4]);
});

test('links to the examples of earlier releases still lead somewhere', () => {
  const { entries } = JSON.parse(readFileSync(join(builtStorybook, 'index.json'), 'utf8'));
  const ids = Object.entries({
    'game-hud': 'heal-walk-and-pause',
    inventory: 'read-and-equip',
    'product-cards': 'add-hide-and-restore',
    'video-player': 'play-scrub-and-set-speed',
  }).flatMap(([example, story]) => [`examples-${example}--playable`, `examples-${example}--${story}`]);
  assert.deepEqual(
    ids.filter((id) => !entries[id]),
    [],
  );
});
