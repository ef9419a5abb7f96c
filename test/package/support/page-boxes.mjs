import assert from 'node:assert/strict';

/** @typedef {{ evaluate(expression: string): Promise<unknown> }} Page Playwright's or Puppeteer's. */

/**
 * An element's x, y, width and height on the screen.
 * @param {Page} page
 * @param {string} selector
 */
export async function boxOf(page, selector) {
  const rect = `document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect()`;
  const box = await page.evaluate(`(({ x, y, width, height }) => [x, y, width, height])(${rect})`);
  return /** @type {[number, number, number, number]} */ (box);
}

/**
 * @param {string} label
 * @param {number[]} actual
 * @param {number[]} expected
 */
export function assertClose(label, actual, expected) {
  const isClose = expected.every((value, index) => Math.abs(value - Number(actual[index])) <= 0.25);
  assert.ok(isClose, `${label}: expected ${expected}, got ${actual}`);
}
