import { launchFirefox, launchFirefox128 } from '../../support/firefox.mjs';
import { dragThrough } from './drag-through.mjs';

const OPTIONS = { viewport: { width: 1024, height: 768 }, prefs: { 'dom.w3c_touch_events.enabled': 1 } };

/**
 * @param {import('puppeteer-core').Browser} browser
 * @returns {Promise<import('./driver.ts').Driver>}
 */
async function drive(browser) {
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    mouse: (...path) => dragThrough(page.mouse, ...path),
    wheel: (point, deltaY) => page.mouse.move(...point).then(() => page.mouse.wheel({ deltaY })),
    async key(name) {
      const keys = /** @type {import('puppeteer-core').KeyInput[]} */ (name.split('+'));
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.reverse()) await page.keyboard.up(key);
    },
    tap: (point) => page.touchscreen.tap(...point),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export async function startFirefox({ pixelRatio = 1 } = {}) {
  const prefs = { ...OPTIONS.prefs, 'layout.css.devPixelsPerPx': String(pixelRatio) };
  return drive(await launchFirefox({ ...OPTIONS, prefs }));
}

export const startFirefox128 = async () => drive(await launchFirefox128(OPTIONS));
