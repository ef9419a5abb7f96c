import type { Rect } from '../../../core/geometry.ts';

const known = new Map<string, boolean>();

/** A picture is judged by this many samples each way. Those at its edge are left out, since corners are often cut. */
const SAMPLES = 8;

const OPAQUE = 230;

function isOpaque(image: HTMLImageElement, frame?: Rect): boolean {
  const pixels = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  if (frame) pixels.drawImage(image, frame.x, frame.y, frame.width, frame.height, 0, 0, SAMPLES, SAMPLES);
  else pixels.drawImage(image, 0, 0, SAMPLES, SAMPLES);
  try {
    const { data } = pixels.getImageData(1, 1, SAMPLES - 2, SAMPLES - 2);
    return data.every((value, index) => index % 4 < 3 || value >= OPAQUE);
  } catch {
    // The browser hides the pixels of a picture from another origin.
    return false;
  }
}

/** A picture that the page has loaded is complete at once. */
function loaded(url: string): HTMLImageElement | undefined {
  const image = Object.assign(new Image(), { src: url });
  return image.complete && image.naturalWidth ? image : undefined;
}

/** Whether a picture that the page shows, or one sprite of it, is known to hide what lies behind its middle. */
export function isOpaquePicture(url: string, frame?: Rect): boolean {
  const id = `${Object.values(frame ?? {})} ${url}`;
  const image = !known.has(id) && loaded(url);
  if (image) known.set(id, isOpaque(image, frame));
  return known.get(id) ?? false;
}

/** Its width over its height, if that is known. */
export function shapeOfPicture(url: string, frame?: Rect): number | undefined {
  const size = frame ?? loaded(url);
  return size && size.width / size.height;
}
