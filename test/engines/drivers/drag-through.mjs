/** @import { Point } from './driver.ts' */

/**
 * A driver's `mouse`, from the mouse object that Playwright and Puppeteer both have.
 * @param {Pick<import('playwright').Mouse, 'move' | 'down' | 'up'>} mouse
 * @param {Point} first
 * @param {...Point} others
 */
export async function dragThrough(mouse, first, ...others) {
  await mouse.move(...first);
  await mouse.down();
  for (const point of others) await mouse.move(...point);
  await mouse.up();
}
