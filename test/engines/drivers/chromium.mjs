import { launchChromium } from '../../../scripts/lib/browsers.mjs';
import { dragThrough } from './drag-through.mjs';

/**
 * Tells a fault of one engine from a fault in all. Mouse only: Chromium nudges a finger toward whatever is clickable.
 * @returns {Promise<import('./driver.ts').Driver>}
 */
export async function startChromium() {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  return {
    version: `Chromium ${browser.version()}`,
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    mouse: (...path) => dragThrough(page.mouse, ...path),
    wheel: (point, deltaY) => page.mouse.move(...point).then(() => page.mouse.wheel(0, deltaY)),
    key: (name) => page.keyboard.press(name),
    close: () => browser.close(),
  };
}
