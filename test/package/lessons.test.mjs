/** The code that each lesson shows is pasted into one new app, which must compile and look as the lesson does. */
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { launchChromium } from '../../scripts/lib/browsers.mjs';
import { listStories, serveStorybook } from '../support/built-storybook.mjs';
import { createApp, install, packTarball, pinned, run, whileServed } from './support/consumer-app.mjs';

/** @import { Page } from 'playwright' */

const WINDOWS = [
  { width: 900, height: 700 },
  { width: 390, height: 700 },
];

/** The sentence of what to try and the frame's grip are Storybook's part of the page. */
const FURNITURE = '.lesson > .hint, .lesson > .frame > .grip { display: none !important }';

/** Links with changed controls, which the code must follow. */
const EDITED = [
  'layout-rectnode--playground&args=anchor:left;mirror:!true;rotation:20',
  'layout-rectcanvas--playground&args=scaleMode:letterbox',
  'containers-rectstack--playground&args=direction:column;reverse:!true',
  'containers-rectscroll--playground&args=axis:x',
  'containers-rectsafearea--playground&args=orientation:landscape',
];

const storybook = await serveStorybook();
const browser = await launchChromium();
after(() => browser.close());
const [original, pasted] = [await browser.newPage(), await browser.newPage()];
// A matrix says when it was audited, and the two may end in different seconds.
for (const page of [original, pasted]) await page.addInitScript("Date.prototype.toLocaleTimeString = () => '12:00:00'");

/**
 * Opens a lesson, and returns what the Code panel is given: a parameter, or with controls a message.
 * @param {string} link
 * @returns {Promise<string>}
 */
async function openLesson(link) {
  await original.goto(`${storybook}/iframe.html?viewMode=story&id=${link}`);
  const code = await original.waitForFunction(() => {
    const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
    if (!channel?.last('storyRendered')) return;
    const { code } = channel.last('storyPrepared')[0].parameters.docs.source;
    return code ?? channel.last('storybook/docs/snippet-rendered')?.[0].source;
  });
  return code.jsonValue();
}

/**
 * How many pixels differ by more than anti-aliasing's rounding.
 * @param {Page[]} pages
 */
async function difference(...pages) {
  const [one, other] = await Promise.all(pages.map(async (page) => PNG.sync.read(await page.screenshot()).data));
  assert.ok(one && other);
  let pixels = 0;
  for (let at = 0; at < one.length; at += 4) {
    if ([0, 1, 2].some((part) => Math.abs(one.readUInt8(at + part) - other.readUInt8(at + part)) > 8)) pixels++;
  }
  return pixels;
}

/**
 * @param {string} link
 * @param {string} url
 */
async function expectAlike(link, url) {
  /** @type {string[]} */
  const problems = [];
  pasted.removeAllListeners('pageerror').on('pageerror', ({ message }) => problems.push(message));
  await Promise.all([openLesson(link), pasted.goto(url)]);
  await original.addStyleTag({ content: FURNITURE });
  await pasted.locator('.lesson [data-rect-node]').first().waitFor({ state: 'attached' });
  for (const size of WINDOWS) {
    await Promise.all([original, pasted].map((page) => page.setViewportSize(size)));
    // Some lessons go on to draw what they have measured or audited.
    const deadline = Date.now() + 20_000;
    let pixels;
    do pixels = await difference(original, pasted);
    while (pixels && Date.now() < deadline);
    assert.equal(pixels, 0, `${pixels} px differ at width ${size.width}.`);
  }
  assert.deepEqual(problems, []);
}

const stories = await listStories(original, storybook);
const links = [...stories.filter(({ isLesson }) => isLesson).map(({ id }) => id), ...EDITED];
const fileOf = (/** @type {string} */ link) => link.replace(/&.*/, '-edited');

test('every story that is no example or review tool is a lesson', () => {
  const others = stories.filter(({ isLesson, title }) => !isLesson && !/^(Examples|Review)\//.test(title));
  assert.deepEqual(others, []);
  assert.ok(links.includes('layout-rectcanvas--a-first-hud'));
});

test('no story has an empty Controls panel', () => {
  const empty = stories.filter(({ showsControls, hasControls }) => showsControls && !hasControls);
  assert.deepEqual(empty, []);
});

test('the lessons, pasted into a new app', async (context) => {
  const app = createApp('lessons');
  mkdirSync(join(app, 'pasted'));
  for (const link of links) writeFileSync(join(app, `pasted/${fileOf(link)}.tsx`), await openLesson(link));
  install(
    app,
    packTarball(),
    ...pinned('react', 'react-dom', '@types/react', '@types/react-dom', 'typescript', 'vite'),
  );

  await context.test('compile', () => void run(app, 'npx', 'tsc'));
  run(app, 'npx', 'vite', 'build');
  await whileServed(app, async (url) => {
    for (const link of links) {
      await context.test(`${link} looks as it did`, () => expectAlike(link, `${url}?${fileOf(link)}`));
    }
  });
});
