/** Text over a picture has WCAG's contrast against every pixel behind it. axe cannot tell, so the stories ask this. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { launchChromium } from '../../scripts/lib/browsers.mjs';
import { listStories, serveStorybook } from '../support/built-storybook.mjs';

const LEAST_CONTRAST = 4.5;

const storybook = await serveStorybook();
const browser = await launchChromium(['--enable-unsafe-swiftshader']);
after(() => browser.close());
const page = await browser.newPage({ viewport: { width: 900, height: 600 }, reducedMotion: 'reduce' });

/** @param {Iterable<number>} rgb */
function luminance([red = 0, green = 0, blue = 0]) {
  const linear = (/** @type {number} */ part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** Runs in the page. Each line of text that shows, with its colour. */
function linesOfText() {
  const range = document.createRange();
  return [...document.querySelectorAll('#storybook-root *')]
    .filter((element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .flatMap((element) =>
      [...element.childNodes].flatMap((node) => {
        if (!(node instanceof Text) || !node.data.trim()) return [];
        range.selectNode(node);
        const color = (getComputedStyle(element).color.match(/[\d.]+/g) ?? []).map(Number);
        return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => {
          // A line's box is taller than its letters.
          return { text: node.data, color, left, right, top: top + height / 5, bottom: bottom - height / 5 };
        });
      }),
    );
}

for (const { id } of (await listStories(page, storybook)).filter(({ isOverAPicture }) => isOverAPicture)) {
  test(`the text of ${id} stands out from its picture`, async () => {
    await page.goto(`${storybook}/iframe.html?viewMode=story&id=${id}`);
    await page.waitForFunction(() => Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__')?.last('storyFinished'));
    // A marker is hidden until its picture has been drawn.
    if (await page.locator('[data-rect-marker]').count())
      await page.locator('[data-rect-marker]:visible').first().waitFor();
    const lines = await page.evaluate(linesOfText);
    assert.ok(lines.length > 3);
    const style = '* { -webkit-text-fill-color: transparent !important }';
    const { data, width, height } = PNG.sync.read(await page.screenshot({ style }));

    const faint = lines.flatMap(({ text, color, left, right, top, bottom }) => {
      let worst = Infinity;
      for (let y = Math.max(0, Math.ceil(top)); y < Math.min(height, bottom); y++) {
        for (let x = Math.max(0, Math.ceil(left)); x < Math.min(width, right); x++) {
          const behind = data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3);
          const ratio = (luminance(color) + 0.05) / (luminance(behind) + 0.05);
          worst = Math.min(worst, Math.max(ratio, 1 / ratio));
        }
      }
      return worst < LEAST_CONTRAST ? `"${text}" has ${worst.toFixed(1)}` : [];
    });
    assert.deepEqual(faint, []);
  });
}
