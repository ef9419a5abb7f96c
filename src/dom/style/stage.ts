import type { Box } from '../../core/box.ts';
import { isScaled, referenceOf, STEP_TOLERANCE, type Scaling } from '../../core/placement/scale.ts';
import type { Style } from './lengths.ts';

/**
 * Inside `atan2`, Firefox up to 151 refuses container units, and WebKit and Chromium up to 133 drop them. A registered
 * property has been turned into px by then. It does not inherit, so a resize restyles nothing inside the stage.
 */
export const CANVAS_PROPERTIES =
  '@property --rect-canvas-width{syntax:"<length>";inherits:false;initial-value:0px}' +
  '@property --rect-canvas-height{syntax:"<length>";inherits:false;initial-value:0px}';

/** What an element must declare to use `cssScale`. */
export const CANVAS_SIZE_STYLE: Style = { '--rect-canvas-width': '100cqw', '--rect-canvas-height': '100cqh' };

/** `stageBox`'s scale as a CSS number, inside the size container of a scaled canvas. */
export function cssScale(scaling: Scaling): string {
  const { scaleMode, match, scaleStep, minScale, maxScale, uiScale } = scaling;
  // CSS divides one length by another only from Chromium 140, Firefox 158 and Safari 26.
  const [x, y] = referenceOf(scaling)?.map(
    (px, i) => `tan(atan2(var(--rect-canvas-${i ? 'height' : 'width'}), ${px}px))`,
  ) ?? [1, 1];
  let scale =
    scaleMode === 'match'
      ? `pow(${x}, ${1 - (match ?? 0.5)}) * pow(${y}, ${match ?? 0.5})`
      : `${scaleMode === 'shrink' ? 'max' : 'min'}(${x}, ${y})`;
  if (scaleStep) scale = `max(1, round(down, ${scale} / ${scaleStep} + ${STEP_TOLERANCE}, 1)) * ${scaleStep}`;
  return `calc(clamp(${minScale ?? 0}, ${scale}, ${maxScale ?? 1e9}) * ${uiScale ?? 1})`;
}

/** The style of the box that a canvas's children anchor to. It needs no script. */
export function stageStyle(scaling: Scaling): Style {
  const origin: Style = { position: 'absolute', inset: 0 };
  if (!isScaled(scaling)) return origin;
  const scale = cssScale(scaling);
  const scaled: Style = {
    ...origin,
    ...CANVAS_SIZE_STYLE,
    transform: `scale(${scale})`,
    // What is parked outside adds nothing to scroll to, and is still drawn.
    contain: 'layout',
  };
  if (scaling.scaleMode === 'letterbox' && scaling.referenceSize) {
    const [width, height] = scaling.referenceSize;
    return { ...scaled, inset: '50% auto auto 50%', width, height, marginLeft: -width / 2, marginTop: -height / 2 };
  }
  return {
    ...scaled,
    // Where the formula does not work the sizes are auto, and the stage fills the canvas unscaled until script runs.
    marginRight: 'auto',
    transformOrigin: '0 0',
    width: `calc(100cqw / ${scale})`,
    height: `calc(100cqh / ${scale})`,
  };
}

/** The core's numbers in place of the formulas. */
export const fixedStageStyle = ({ width, height, a: scale }: Box): Style => ({
  width: `${width}px`,
  height: `${height}px`,
  transform: `scale(${scale})`,
});

/** The style of a canvas's own element. */
export function canvasStyle(props: Scaling & { width?: number | string; height?: number | string }): Style {
  const { width, height, referenceSize } = props;
  const containerType = isScaled(props) ? 'size' : undefined;
  if ((width ?? height) == null) return { position: 'absolute', inset: 0, containerType };
  const aspectRatio = height == null ? referenceSize?.join('/') : undefined;
  return { position: 'relative', width: width ?? '100%', height, aspectRatio, containerType };
}
