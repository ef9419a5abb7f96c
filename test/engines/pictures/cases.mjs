/** Pictures, and the colour that geometry gives each of their points. Everything lies on black. */
import { PNG } from 'pngjs';

/**
 * @typedef {readonly number[]} Colour Red, green, blue and perhaps alpha, to 255.
 * @typedef {(x: number, y: number) => Colour} Painter
 * @typedef {object} Case
 * @property {import('rectnode').RectImageProps} props
 * @property {Painter} expected For a point of the node, in canvas units.
 * @property {boolean} [wraps] The pixels along its edge may show the next tile.
 * @property {boolean} [needsSize] It may wait for script to learn the picture's size.
 */

export const [WIDTH, HEIGHT] = [83.3, 57.6];

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const GREY = [128, 128, 128];
const GLASS = [255, 255, 255, 128];
const GREEN = [0, 255, 0];
const MAGENTA = [255, 0, 255];

/** @param {number} width @param {number} height @param {Painter} painter */
function png(width, height, painter) {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    image.data.set([...painter(at % width, Math.floor(at / width)), 255].slice(0, 4), at * 4);
  }
  return `data:image/png;base64,${PNG.sync.write(image).toString('base64')}`;
}

const FRAME = { x: 13, y: 7, width: 36, height: 36 };

/** A sprite alone, and the same in a sheet that is magenta right up to its edges. @param {Painter} painter */
function sprite(painter) {
  const inSheet = /** @type {Painter} */ (x, y) =>
    x >= 13 && x < 49 && y >= 7 && y < 43 ? painter(x - 13, y - 7) : MAGENTA;
  return { alone: { src: png(36, 36, painter) }, framed: { src: png(64, 56, inSheet), frame: FRAME } };
}

/** Nine squares of 12 px, each of its own colour. @type {Painter} */
const nine = (x, y) => [55 + 100 * Math.floor(x / 12), 55 + 100 * Math.floor(y / 12), 0];

/** As `nine`, with the first half of the middle column and row in blue, to show where tiles begin. @type {Painter} */
const marked = (x, y) => [...nine(x, y).slice(0, 2), (x >= 12 && x < 18 ? 100 : 0) + (y >= 12 && y < 18 ? 150 : 0)];

const ART = {
  white: sprite(() => WHITE),
  glass: sprite(() => GLASS),
  green: sprite(() => GREEN),
  marked: sprite(marked),
};

/** A white square. @param {number} opacity */
const svg = (opacity) =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="36" height="36" viewBox="0 0 36 36"><path d="M0 0h36v36H0z" fill="rgb(255,255,255)" opacity="${opacity}"/></svg>`;

/**
 * Which px of a 36 px sprite a point of a sliced axis shows.
 * @param {number} at @param {number} length @param {number} border In canvas units. @param {number} [tile] The same.
 */
function sliced(at, length, border, tile) {
  if (at < border) return (at / border) * 12;
  if (at >= length - border) return 36 - ((length - at) / border) * 12;
  return 12 + 12 * (((at - border) / (tile ?? length - 2 * border)) % 1);
}

/** @param {(x: number, y: number) => boolean} isShown @returns {Painter} */
const whiteWhere = (isShown) => (x, y) => (isShown(x, y) ? WHITE : BLACK);

/** Clockwise from twelve o'clock. @param {number} x @param {number} y */
const degrees = (x, y) => ((Math.atan2(x - WIDTH / 2, HEIGHT / 2 - y) * 180) / Math.PI + 360) % 360;

const SIDE = (WIDTH - HEIGHT) / 2;

/** @type {Record<string, Omit<Case, 'props'> & { art: keyof typeof ART, props: object }>} */
const ALONE_AND_FRAMED = {
  'opaque slices': { art: 'white', props: { slice: 12 }, expected: () => WHITE },
  'translucent slices': {
    art: 'glass',
    props: { slice: { x: 11, top: 5, bottom: 14 }, imageScale: 0.7 },
    expected: () => GREY,
  },
  'squeezed slices': { art: 'glass', props: { slice: 12, imageScale: 3 }, expected: () => GREY },
  'borders that meet': { art: 'glass', props: { slice: 18 }, expected: () => GREY, needsSize: true },
  'translucent tiles': { art: 'glass', props: { slice: 12, tile: true, imageScale: 0.7 }, expected: () => GREY },
  'large tiles': { art: 'white', props: { slice: 7, tile: true, imageScale: 2.3 }, expected: () => WHITE },
  'small tiles': { art: 'white', props: { tile: true, imageScale: 0.6 }, expected: () => WHITE },
  'a tiled bar': { art: 'white', props: { slice: { left: 9, bottom: 7 }, tile: true }, expected: () => WHITE },
  'smooth, and enlarged': { art: 'green', props: {}, expected: () => GREEN },
  'smooth slices': { art: 'green', props: { slice: 4, imageScale: 3 }, expected: () => GREEN },
  'smooth tiles': { art: 'green', props: { tile: true, imageScale: 0.6 }, expected: () => GREEN },
  'smooth, and covering': { art: 'green', props: { objectFit: 'cover' }, expected: () => GREEN },
  stretched: {
    art: 'marked',
    props: { pixelated: true },
    expected: (x, y) => marked((x / WIDTH) * 36, (y / HEIGHT) * 36),
  },
  'each slice in its place': {
    art: 'marked',
    props: { slice: 12, pixelated: true },
    expected: (x, y) => marked(sliced(x, WIDTH, 12), sliced(y, HEIGHT, 12)),
  },
  'each axis shrinks on its own': {
    art: 'marked',
    props: { slice: 12, imageScale: 2.5, pixelated: true },
    expected: (x, y) => marked(sliced(x, WIDTH, 30), sliced(y, HEIGHT, HEIGHT / 2)),
  },
  'whole tiles': {
    art: 'marked',
    props: { tile: true, imageScale: 1.5, pixelated: true },
    expected: (x, y) => marked((x / 1.5) % 36, (y / 1.5) % 36),
    wraps: true,
  },
  covering: {
    art: 'marked',
    props: { objectFit: 'cover', pixelated: true },
    expected: (x, y) => marked((x / WIDTH) * 36, ((y + SIDE) / WIDTH) * 36),
  },
  contained: {
    art: 'white',
    props: { objectFit: 'contain' },
    expected: whiteWhere((x) => x > SIDE && x < WIDTH - SIDE),
  },
  'contained and filled': {
    art: 'white',
    props: { objectFit: 'contain', fill: 0.3 },
    expected: whiteWhere((x) => x > SIDE && x < SIDE + 0.3 * HEIGHT),
    needsSize: true,
  },
  'everything at once': {
    art: 'marked',
    props: {
      slice: 12,
      tile: true,
      imageScale: 1.5,
      pixelated: true,
      objectFit: 'contain',
      fill: 0.75,
      fillFrom: 'clockwise',
      tint: 'rgb(255 128 255)',
    },
    expected(x, y) {
      const [red = 0, green = 0, blue = 0] = marked(sliced(x, WIDTH, 18, 18), sliced(y, HEIGHT, 18, 18));
      return degrees(x, y) < 270 ? [red, green / 2, blue] : BLACK;
    },
    needsSize: true,
  },
};

const { white, glass } = ART;

/** The same PNG, under a URL that could be an SVG's. @param {{ src: string }} art */
const untyped = (art) => ({ ...art, src: art.src.replace('image/png', 'application/octet-stream') });

/** @type {Record<string, Case>} */
export const CASES = {
  ...Object.fromEntries(
    Object.entries(ALONE_AND_FRAMED).flatMap(([name, { art, props, ...rest }]) => [
      [name, { ...rest, props: { ...ART[art].alone, ...props } }],
      [`${name}, from a sheet`, { ...rest, props: { ...ART[art].framed, ...props }, needsSize: true }],
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(ALONE_AND_FRAMED)
      .filter(([name]) => /slice|borders/.test(name))
      .map(([name, { art, props, ...rest }]) => [
        `${name}, from a sheet of no known type`,
        { ...rest, props: { ...untyped(ART[art].framed), ...props }, needsSize: true },
      ]),
  ),
  'from the left': { props: { ...white.alone, fill: 0.3, slice: 12 }, expected: whiteWhere((x) => x < 0.3 * WIDTH) },
  'from the right': {
    props: { ...white.alone, fill: 0.3, fillFrom: 'right' },
    expected: whiteWhere((x) => x > 0.7 * WIDTH),
  },
  'from the top': {
    props: { ...white.alone, fill: 0.6, fillFrom: 'top' },
    expected: whiteWhere((_, y) => y < 0.6 * HEIGHT),
  },
  'from the bottom': {
    props: { ...white.alone, fill: 0.6, fillFrom: 'bottom' },
    expected: whiteWhere((_, y) => y > 0.4 * HEIGHT),
  },
  empty: { props: { ...white.alone, fill: 0 }, expected: () => BLACK },
  'an empty sweep': { props: { ...white.alone, fill: 0, fillFrom: 'anticlockwise' }, expected: () => BLACK },
  'a whole sweep': { props: { ...white.alone, fillFrom: 'clockwise', fillStart: 30 }, expected: () => WHITE },
  clockwise: {
    props: { ...white.alone, fill: 0.35, fillFrom: 'clockwise', fillStart: 90 },
    expected: whiteWhere((x, y) => degrees(x, y) > 90 && degrees(x, y) < 216),
  },
  anticlockwise: {
    props: { ...white.alone, fill: 0.35, fillFrom: 'anticlockwise', fillStart: 90 },
    expected: whiteWhere((x, y) => degrees(x, y) < 90 || degrees(x, y) > 324),
  },
  'tinted glass': { props: { ...glass.alone, slice: 12, tint: 'rgb(255 128 0)' }, expected: () => [128, 64, 0] },
  'tinted tiles': { props: { ...white.alone, tile: true, tint: 'rgb(255 128 0)' }, expected: () => [255, 128, 0] },
  'a faint tint': { props: { ...white.alone, tint: 'rgb(255 0 0 / 0.5)' }, expected: () => [255, 128, 128] },
  'an SVG with quotes and brackets in its URL': {
    props: { src: svg(1), slice: 12 },
    expected: () => WHITE,
  },
  'a translucent SVG': {
    props: { src: svg(0.5), slice: 12 },
    expected: () => GREY,
  },
  'a stretched SVG': { props: { src: svg(1) }, expected: () => WHITE },
  'a button': {
    props: { ...glass.alone, slice: 12, as: /** @type {'div'} */ ('button'), clip: true },
    expected: () => GREY,
  },
};

/** @type {Omit<Case, 'props'> & { props: object }} */
const NO_ROOM = {
  props: { slice: 12, imageScale: 4, pixelated: true },
  expected: (x, y) => marked(sliced(x, WIDTH, WIDTH / 2), sliced(y, HEIGHT, HEIGHT / 2)),
};

/** Borders of different colours that are squeezed until they meet. @type {[string, Case][]} */
export const SQUEEZED = Object.entries({
  'no room for a middle': NO_ROOM,
  'each axis shrinks on its own': /** @type {typeof NO_ROOM} */ (ALONE_AND_FRAMED['each axis shrinks on its own']),
}).flatMap(([name, { props, expected }]) =>
  Object.entries({ ...ART.marked, untyped: untyped(ART.marked.framed) }).map(
    ([form, art]) => /** @type {[string, Case]} */ ([`${name}, ${form}`, { props: { ...art, ...props }, expected }]),
  ),
);
