import type { Style } from '../style/lengths.ts';

/** One box of a painted picture. */
export interface Layer {
  style: Style;
  inside?: Layer[];
}

export const COVERING: Style = { top: 0, right: 0, bottom: 0, left: 0 };

export const styled = (layer: Layer, style: Style): Layer => ({ ...layer, style: { ...layer.style, ...style } });
