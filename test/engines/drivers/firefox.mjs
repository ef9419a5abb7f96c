import { launch } from 'puppeteer-core';
import { findOnPath } from '../../../scripts/lib/browsers.mjs';
import { dragThrough } from './drag-through.mjs';

/** @returns {Promise<import('./driver.ts').Driver>} */
export async function startFirefox() {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox'])[0];
  if (!executablePath) throw new Error('No Firefox found. Install it (Debian: firefox-esr), or set FIREFOX_PATH.');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1024, height: 768 },
    extraPrefsFirefox: { 'dom.w3c_touch_events.enabled': 1 },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    mouse: (...path) => dragThrough(page.mouse, ...path),
    tap: (point) => page.touchscreen.tap(...point),
    close: () => browser.close(),
  };
}
