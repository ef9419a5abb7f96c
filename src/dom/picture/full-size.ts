import { isSliced, type PictureProps } from '../../core/picture/props.ts';
import { COVERING, type Layer } from './layer.ts';

/*
 * On a GPU, Chromium cuts what it draws under half size from a shrunken copy of the picture, in which neighbours have
 * run together, unless a drawing in the same place has asked for the full size. Tiles never ask. A pixelated drawing
 * asks in vain if the app called `decode()` before the page's first frame.
 */

/** Asks, by stretching one px over the rect, unseen. */
const ASKS_FOR_FULL_SIZE: Layer = {
  style: {
    ...COVERING,
    borderImageSlice: 1,
    borderImageWidth: '100% 0 0 100%',
    imageRendering: 'auto',
    // With `opacity: 0` it would be skipped.
    filter: 'opacity(0)',
  },
};

/** Keeps the px around a sprite or a slice out of it. */
export function cutAtFullSize(layer: Layer, picture: PictureProps): Layer {
  const mayBleed = (picture.tile || picture.pixelated) && (picture.frame || isSliced(picture));
  return mayBleed ? { ...layer, inside: [...(layer.inside ?? []), ASKS_FOR_FULL_SIZE] } : layer;
}
