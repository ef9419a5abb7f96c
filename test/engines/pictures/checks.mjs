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

/** @type {import('react').CSSProperties[]} */
const SCROLLERS = [
  {},
  { padding: '7px 11px 3px 19px' },
  { direction: 'rtl', padding: '7px 11px 3px 19px' },
  { display: 'flex', flexDirection: 'column-reverse', padding: 5 },
  { display: 'grid' },
];

/** @satisfies {Record<string, (tools: Tools, gallery: import('./gallery.tsx').GalleryProps) => Promise<unknown>>} */
const WAYS = {
  mounted: ({ call }, gallery) => call('showGallery', gallery),
  'server HTML': ({ call, server }, gallery) => call('showGallery', gallery, server.galleryHtml(gallery)),
  async scrolled({ call }, { scale, images }) {
    const scrolling = images.map((props, index) => ({
      ...props,
      // Firefox 128 scrolls no `<button>`.
      ...(props.as && { as: undefined, role: 'button', clip: false }),
      style: { overflow: 'hidden', ...SCROLLERS[index % SCROLLERS.length] },
      dangerouslySetInnerHTML: { __html: '<div style="flex: none; width: 9000px; height: 9000px"></div>' },
    }));
    await call('showGallery', { scale, images: scrolling });
    await call('scrollGallery', 40);
    await call('scrollGallery', 5000);
  },
  async preloaded({ driver, origin }, gallery) {
    // A new hash alone would not load the page again.
    await driver.goto(origin);
    await driver.goto(`${origin}/preloading#${encodeURIComponent(JSON.stringify(gallery))}`);
    await driver.evaluate('shown');
  },
};

/** Decodes the gallery in its hash before its first frame, as an app does that preloads its art, and then shows it. */
export const PRELOADING_PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="module" blocking="render">
  import { showGallery } from '/page.js';
  const gallery = JSON.parse(decodeURIComponent(location.hash.slice(1)));
  const decoded = gallery.images.map(({ src }) => Object.assign(new Image(), { src }).decode());
  window.shown = Promise.all(decoded).then(() => showGallery(gallery));
</script><body style="margin: 0">`;

let copies = 0;

/**
 * The same picture under a new data URL. A browser keeps one decoded copy for each, so one case could hide another's fault.
 * @param {string} [src]
 */
const copyOf = (src) => src?.replace(/[;,]/, `;copy=${copies++}$&`);

/**
 * @param {Tools} tools
 * @param {keyof typeof WAYS} way
 * @param {number[]} scales
 */
export async function checkPictures(tools, way, scales, cases = Object.entries(CASES)) {
  const { call, driver } = tools;
  const [width, height] = await call('windowSize');
  const faults = [];
  for (const scale of scales) {
    const columns = Math.floor((width / scale - GAP) / (WIDTH + GAP));
    const rows = Math.floor((height / scale - GAP) / (HEIGHT + GAP));
    const waiting = cases.filter(([, { needsSize }]) => way !== 'server HTML' || !needsSize);
    while (waiting.length) {
      const shown = waiting.splice(0, columns * rows).map(([name, picture], index) => {
        const offset = /** @type {const} */ ([
          GAP + (index % columns) * (WIDTH + GAP),
          GAP + Math.floor(index / columns) * (HEIGHT + GAP),
        ]);
        const props = { ...picture.props, src: copyOf(picture.props.src), offset, width: WIDTH, height: HEIGHT };
        return { name, picture, offset, props };
      });
      await WAYS[way](tools, { scale, images: shown.map(({ props }) => props) });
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

/**
 * Pictures that go wrong only in some places: where an edge or a sweep lies exactly on the centres of pixels, or where
 * much of the window is left for tiles to run on in. So each is shown in many.
 * @param {Tools} tools
 */
export function checkManyPlaces(tools) {
  const cases = Object.entries(CASES).filter(([name]) => /translucent SVG|clockwise|tinted tiles/.test(name));
  return checkPictures(tools, 'mounted', [0.305, 0.5, 0.625, 1.5], Array(12).fill(cases).flat());
}

/**
 * Where two plain boxes each cover half of a pixel, one is laid over the other and they cover three quarters of it.
 * Two pictures must do no worse.
 * @param {Tools} tools
 * @param {string[]} names Of cases that are white.
 */
export async function checkJoins({ call, driver }, names) {
  const faults = [];
  for (const scale of [0.305, 0.54, 1.067]) {
    // Each kind has a row of its own, and a column.
    const lines = names.flatMap((name, line) => [
      { name, start: [GAP + 2 * line * WIDTH, 9 * HEIGHT], step: [0, -HEIGHT], count: 5 },
      { name, start: [GAP, GAP + line * (HEIGHT + GAP)], step: [WIDTH, 0], count: 9 },
    ]);
    /** @param {(typeof lines)[number]} line @param {number} along @returns {[number, number]} */
    const cornerAt = ({ start: [x = 0, y = 0], step: [dx = 0, dy = 0] }, along) => [x + along * dx, y + along * dy];
    const images = lines.flatMap((line) =>
      Array.from({ length: line.count }, (_, index) => ({
        ...CASES[line.name]?.props,
        offset: cornerAt(line, index),
        width: WIDTH,
        height: HEIGHT,
      })),
    );
    await call('showGallery', { scale, images });
    const shot = PNG.sync.read(Buffer.from(await driver.screenshot()));
    const zoom = scale * Number(await driver.evaluate('devicePixelRatio'));
    for (const line of lines) {
      let darkest = 255;
      for (let along = 0; along < line.count - 1; along += 0.002) {
        const [x, y] = cornerAt(line, along);
        const at = Math.floor((y + HEIGHT / 2) * zoom) * shot.width + Math.floor((x + WIDTH / 2) * zoom);
        darkest = Math.min(darkest, Number(shot.data[at * 4]));
      }
      if (darkest < 0.75 * 255 - TOLERANCE) faults.push(`${line.name}, by ${line.step}, at scale ${scale}: ${darkest}`);
    }
  }
  assert.ok(faults.length === 0, faults.join('\n'));
}

/** @param {Tools} tools */
export async function checkFillTransition({ call }) {
  assert.ok(Math.abs(Number(await call('fillInTransition')) - 0.6) < 0.01);
}
