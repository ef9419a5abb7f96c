/** One picture in the formats that browsers do not read, written byte by byte from their specifications. */
import type { Files, Pixel } from './unity-files.ts';

const SIDE = 16;

/** Red and green above, blue and nothing below. */
function pixelAt(x: number, y: number): Pixel {
  const isLeft = x < SIDE / 2;
  if (y < SIDE / 2) return isLeft ? [255, 0, 0, 255] : [0, 255, 0, 255];
  return isLeft ? [0, 0, 255, 255] : [255, 255, 255, 0];
}

const pixels = Array.from({ length: SIDE * SIDE }, (_, i) => pixelAt(i % SIDE, Math.floor(i / SIDE)));

const hex = (text: string): Buffer => Buffer.from(text.replaceAll(' ', ''), 'hex');

/** Four channels of 8 bits, no colour table, resources or layers, and then each channel whole and uncompressed. */
const psd = Buffer.concat([
  hex('38425053 0001 000000000000 0004 00000010 00000010 0008 0003 00000000 00000000 00000000 0000'),
  ...[0, 1, 2, 3].map((channel) => Buffer.from(pixels.map((pixel) => pixel[channel]!))),
]);

/** Run-length encoded, from the bottom row up, as blue, green, red and alpha. Each run is half a row. */
const tga = Buffer.concat([
  hex('00 00 0a 0000 0000 00 0000 0000 1000 1000 20 08'),
  ...Array.from({ length: 2 * SIDE }, (_, run) => {
    const [r, g, b, a] = pixelAt((run % 2) * (SIDE - 1), SIDE - 1 - Math.floor(run / 2));
    return Buffer.from([0x80 + SIDE / 2 - 1, b, g, r, a]);
  }),
]);

export const OTHER_FORMATS = { 'Art/quarters.psd': psd, 'Art/quarters.tga': tga } satisfies Files;
