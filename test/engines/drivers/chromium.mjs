import { launchChromium } from '../../../scripts/lib/browsers.mjs';
import { dragThrough } from './drag-through.mjs';

/** Paints as nearly every real device does, with a GPU that is simulated. */
const GPU = ['--enable-gpu', '--enable-gpu-rasterization', '--ignore-gpu-blocklist', '--use-angle=swiftshader'];

/**
 * Tells a fault of one engine from a fault in all. Mouse only: Chromium nudges a finger toward whatever is clickable.
 * @returns {Promise<import('./driver.ts').Driver>}
 */
export async function startChromium({ pixelRatio = 1, gpu = false } = {}) {
  // An emulated ratio alone would still move edges to whole CSS px, which a real screen does not.
  const browser = await launchChromium([`--force-device-scale-factor=${pixelRatio}`, ...(gpu ? GPU : [])]);
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, deviceScaleFactor: pixelRatio });
  return {
    version: `Chromium ${browser.version()} at pixel ratio ${pixelRatio}${gpu ? ', painting as on a GPU' : ''}`,
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    mouse: (...path) => dragThrough(page.mouse, ...path),
    wheel: (point, deltaY) => page.mouse.move(...point).then(() => page.mouse.wheel(0, deltaY)),
    key: (name) => page.keyboard.press(name),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
