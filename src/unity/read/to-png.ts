/** Pictures that Unity reads and browsers do not, as PNG. */
import psd from 'ag-psd';
import { PNG } from 'pngjs';
import Tga from 'tga-js';
import type { Vec2 } from '../../core/geometry.ts';

/** Unity's own limit on a texture's side. */
const MAX_SIDE = 16_384;
const MAX_PIXELS = 8192 ** 2;

interface Format {
  /** From the header, so that no file can claim more memory than a picture may have. */
  sizeOf(bytes: Buffer): Vec2;
  decode(bytes: Buffer, into: PNG): void;
}

const PSD: Format = {
  sizeOf: (bytes) => [bytes.readUInt32BE(18), bytes.readUInt32BE(14)],
  // As in Unity, the picture is the merged one that Photoshop saves beside the layers.
  decode(bytes, into) {
    const createImageData = (width: number, height: number) =>
      ({ width, height, data: new Uint8ClampedArray(width * height * 4) }) as never;
    psd.initializeCanvas(undefined as never, undefined, createImageData);
    const options = { useImageData: true, skipLayerImageData: true, skipThumbnail: true, skipLinkedFilesData: true };
    // It would take what is cut off for black, and say so only in its log. It sees the end only of a buffer of its own.
    function log(message: string): void {
      if (message.includes('exceeding buffer')) throw new Error(message);
    }
    const { data } = psd.readPsd(new Uint8Array(bytes).buffer, { ...options, debug: true, log }).imageData!;
    const most = data instanceof Uint16Array ? 0xffff : data instanceof Float32Array ? 1 : 0xff;
    for (let i = 0; i < into.data.length; i++) into.data[i] = Math.min(Math.round((data[i]! * 0xff) / most), 0xff);
  },
};

/** Where a TGA's pixels end. The decoder would take what is cut off for black. */
function tgaEnd(bytes: Buffer, pixelCount: number): number {
  const pixelBytes = Math.ceil(bytes[16]! / 8);
  let end = 18 + bytes[0]! + bytes.readUInt16LE(5) * Math.ceil(bytes[7]! / 8);
  const isCompressed = bytes[2]! > 8;
  if (!isCompressed) return end + pixelCount * pixelBytes;
  for (let left = pixelCount; left > 0;) {
    const packet = bytes.readUInt8(end);
    const count = (packet & 0x7f) + 1;
    end += 1 + (packet & 0x80 ? 1 : count) * pixelBytes;
    left -= count;
  }
  return end;
}

const TGA: Format = {
  sizeOf: (bytes) => [bytes.readUInt16LE(12), bytes.readUInt16LE(14)],
  decode(bytes, into) {
    if (tgaEnd(bytes, into.width * into.height) > bytes.length) throw new Error('It is cut off.');
    const tga = new Tga();
    tga.load(bytes);
    tga.getImageData(into);
  },
};

const FORMATS = new Map([
  ['psd', PSD],
  ['psb', PSD],
  ['tga', TGA],
]);

export const needsPng = (extension: string): boolean => FORMATS.has(extension);

/** The PNG, or why there is none. */
export function toPng(extension: string, bytes: Buffer): Buffer | string {
  const { sizeOf, decode } = FORMATS.get(extension)!;
  try {
    const [width, height] = sizeOf(bytes);
    if (Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS)
      return `${width} × ${height} px is too large`;
    const image = new PNG({ width, height });
    decode(bytes, image);
    return PNG.sync.write(image);
  } catch {
    return 'damaged, or in a colour mode that is not read: save it as PNG';
  }
}
