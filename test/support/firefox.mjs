import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { findOnPath } from '../../scripts/lib/browsers.mjs';
import { TOOLS_FOLDER } from './tools-folder.mjs';

/** @typedef {{ viewport: { width: number, height: number }, prefs?: Record<string, unknown> }} Options */

const PREFIX_128 = join(TOOLS_FOLDER, 'firefox-128');

/**
 * @param {string} executablePath
 * @param {Options} options
 */
function launchAt(executablePath, { viewport, prefs }) {
  return launch({ browser: 'firefox', executablePath, defaultViewport: viewport, extraPrefsFirefox: prefs });
}

/** @param {Options} options */
export function launchFirefox(options) {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox'])[0];
  if (!executablePath) throw new Error('No Firefox found. Install it (Debian: firefox-esr), or set FIREFOX_PATH.');
  return launchAt(executablePath, options);
}

/** @param {Options} options */
export async function launchFirefox128(options) {
  const executablePath = process.env.FIREFOX_128_PATH || join(PREFIX_128, 'bin/firefox');
  if (!existsSync(executablePath)) {
    throw new Error(
      `No Firefox 128 at ${executablePath}. Set FIREFOX_128_PATH to one, or unset it and run: ` +
        `micromamba create -y -p ${PREFIX_128} -c conda-forge firefox=128`,
    );
  }
  const browser = await launchAt(executablePath, options);
  try {
    const version = await browser.version();
    assert.match(version, /^firefox\/128\./i, `${executablePath} is ${version}, not Firefox 128.`);
  } catch (error) {
    await browser.close();
    throw error;
  }
  return browser;
}

/**
 * Resizes the window, and waits for the next frame.
 * @param {import('puppeteer-core').Page} page
 * @param {Options['viewport']} viewport
 */
export async function resizeWindow(page, viewport) {
  // Along with the size, Puppeteer sends emulation commands that Firefox 128 does not have.
  await page.setViewport(viewport).catch((error) => {
    if (!/unknown command emulation\./.test(error.message)) throw error;
  });
  await page.waitForFunction(`innerWidth === ${viewport.width} && innerHeight === ${viewport.height}`);
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
}
