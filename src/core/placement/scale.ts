import { uprightBox, type Box } from '../box.ts';
import type { Vec2, Viewport } from '../geometry.ts';

export type ScaleMode = 'none' | 'expand' | 'shrink' | 'match' | 'letterbox';

/** How a canvas turns its units into screen px. */
export interface Scaling {
  /**
   * The size that the layout was designed at, in canvas units.
   * @default none
   */
  referenceSize?: Vec2 | undefined;
  /**
   * `expand` keeps the whole design in view, `shrink` fills the screen with it, `match` blends the two axes,
   * and `letterbox` is exactly the reference size, centred.
   * @default 'expand' with a reference size, else 'none'
   */
  scaleMode?: ScaleMode | undefined;
  /**
   * For `scaleMode="match"`: 0 follows the width, 1 the height.
   * @default 0.5
   */
  match?: number | undefined;
  /**
   * The scale mode's scale is rounded down to a multiple of this, but never below one step. 1 suits pixel art.
   * @default none
   */
  scaleStep?: number | undefined;
  /**
   * The least scale, in CSS px per canvas unit.
   * @default none
   */
  minScale?: number | undefined;
  /**
   * The greatest scale, in CSS px per canvas unit.
   * @default none
   */
  maxScale?: number | undefined;
  /**
   * A factor on top of the scale and its limits, such as a player's setting.
   * @default 1
   */
  uiScale?: number | undefined;
}

/** In steps. It keeps a scale of 1.9999999 from being rounded down to 1. */
export const STEP_TOLERANCE = 1e-6;

/** The size that the scale follows, if it follows the screen at all. */
export const referenceOf = ({ referenceSize, scaleMode }: Scaling): Vec2 | undefined =>
  scaleMode === 'none' ? undefined : referenceSize;

export const isScaled = (scaling: Scaling): boolean =>
  !!(referenceOf(scaling) ?? scaling.scaleStep ?? scaling.minScale ?? scaling.maxScale ?? scaling.uiScale);

/** The box that a canvas's children anchor to: canvas units, mapped to the viewport's px. It expects checked props. */
export function stageBox({ width, height }: Viewport, scaling: Scaling): Box {
  const { scaleMode, match, scaleStep, minScale, maxScale, uiScale } = scaling;
  const reference = referenceOf(scaling);
  const [designWidth, designHeight] = reference ?? [width, height];
  const [ratioX, ratioY] = reference ? [width / designWidth, height / designHeight] : [1, 1];
  // A geometric mean, so twice as wide and half as tall cancel out: 2^0.5 · 0.5^0.5 = 1.
  let scale =
    scaleMode === 'match'
      ? ratioX ** (1 - (match ?? 0.5)) * ratioY ** (match ?? 0.5)
      : Math[scaleMode === 'shrink' ? 'max' : 'min'](ratioX, ratioY);
  if (scaleStep) scale = Math.max(1, Math.floor(scale / scaleStep + STEP_TOLERANCE)) * scaleStep;
  scale = Math.max(minScale ?? 0, Math.min(scale, maxScale ?? scale)) * (uiScale ?? 1);
  // A viewport with no area has scale 0, and no size follows from that, so the stage keeps the reference size.
  const fills = scale && !(reference && scaleMode === 'letterbox');
  // Scaling the design, not dividing the viewport, keeps the axis that set the scale exact.
  const size = fills
    ? { x: 0, y: 0, width: designWidth * (ratioX / scale), height: designHeight * (ratioY / scale) }
    : {
        x: (width - designWidth * scale) / 2,
        y: (height - designHeight * scale) / 2,
        width: designWidth,
        height: designHeight,
      };
  return uprightBox(size, scale);
}
