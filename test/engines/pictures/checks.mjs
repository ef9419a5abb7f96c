import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { CASES, HEIGHT, WIDTH } from './cases.mjs';

/** @import { Tools } from '../checks.mjs' */

/** Between pictures, in canvas units. It puts each at another fraction of a pixel. */
const GAP = 9.37;
/** Of 255. A seam takes 16 or more. */
const TOLERANCE = 4;

const STEPS = [-1, -0.5, 0, 0.5, 1];
const AROUND = STEPS.flatMap((x) => STEPS.map((y) => /** @type {const} */ ([x, y])));

/**
 * The first pixel whose colour is not among those that belong near it. Browsers move edges to whole pixels and blur
 * them, but where all around is one colour there is no excuse.
 * @param {PNG} shot
 * @param {import('./cases.mjs').Case} picture
 * @param {readonly [number, number]} offset In canvas units.
 * @param {number} zoom Pixels of the screenshot for each unit.
 */
function firstWrongPixel(shot, { expected, wraps }, [left, top], zoom) {
  const reach = 1 + 1 / zoom;
  const colourAt = /** @type {typeof expected} */ (x, y) =>
    x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT ? [0, 0, 0] : expected(x, y);
  for (let row = Math.floor((top - 3) * zoom); row < (top + HEIGHT + 3) * zoom; row++) {
    for (let column = Math.floor((left - 3) * zoom); column < (left + WIDTH + 3) * zoom; column++) {
      const [x, y] = [(column + 0.5) / zoom - left, (row + 0.5) / zoom - top];
      if (wraps && Math.min(Math.abs(x), Math.abs(y)) < reach) continue;
      const at = (row * shot.width + column) * 4;
      /** @param {import('./cases.mjs').Colour[]} colours */
      const isAmong = (colours) =>
        [0, 1, 2].every((channel) => {
          const value = Number(shot.data[at + channel]);
          return (
            colours.some((colour) => Number(colour[channel]) <= value + TOLERANCE) &&
            colours.some((colour) => Number(colour[channel]) >= value - TOLERANCE)
          );
        });
      if (isAmong([colourAt(x, y)]) || isAmong(AROUND.map(([dx, dy]) => colourAt(x + dx * reach, y + dy * reach))))
        continue;
      return `[${[...shot.data.subarray(at, at + 3)]}] at ${x.toFixed(1)}, ${y.toFixed(1)}, not [${colourAt(x, y)}]`;
    }
  }
}

/**
 * @param {Tools} tools
 * @param {'mounted' | 'server HTML'} way
 * @param {number[]} scales
 */
export async function checkPictures({ call, driver, server }, way, scales) {
  const [width, height] = await call('windowSize');
  const faults = [];
  for (const scale of scales) {
    const columns = Math.floor((width / scale - GAP) / (WIDTH + GAP));
    const rows = Math.floor((height / scale - GAP) / (HEIGHT + GAP));
    const waiting = Object.entries(CASES).filter(([, { needsSize }]) => way === 'mounted' || !needsSize);
    while (waiting.length) {
      const shown = waiting.splice(0, columns * rows).map(([name, picture], index) => {
        const offset = /** @type {const} */ ([
          GAP + (index % columns) * (WIDTH + GAP),
          GAP + Math.floor(index / columns) * (HEIGHT + GAP),
        ]);
        return { name, picture, offset, props: { ...picture.props, offset, width: WIDTH, height: HEIGHT } };
      });
      const gallery = { scale, images: shown.map(({ props }) => props) };
      await call('showGallery', gallery, way === 'mounted' ? '' : server.galleryHtml(gallery));
      const shot = PNG.sync.read(Buffer.from(await driver.screenshot()));
      const ratio = Number(await driver.evaluate('devicePixelRatio'));
      assert.ok(Math.abs(shot.width - width * ratio) < 4, 'The screenshot is in device pixels.');
      for (const { name, picture, offset } of shown) {
        const wrong = firstWrongPixel(shot, picture, offset, scale * ratio);
        if (wrong) faults.push(`${name}, at scale ${scale}: ${wrong}`);
      }
    }
  }
  assert.ok(faults.length === 0, faults.join('\n'));
}

/** @param {Tools} tools */
export async function checkFillTransition({ call }) {
  assert.ok(Math.abs(Number(await call('fillInTransition')) - 0.6) < 0.01);
}
