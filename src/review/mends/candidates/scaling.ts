/* Steps that change how large a canvas, or its text, is drawn. */
import type { Dimension } from '../../../core/geometry.ts';
import { referenceOf } from '../../../core/placement/scale.ts';
import type { Cause } from '../../audit/checks/check.ts';
import type { Props } from '../props.ts';
import { restyled } from './contents.ts';
import type { Spot } from './spot.ts';
import type { Step } from './step.ts';

/** Keeps a canvas from being drawn smaller than it must be, by some factor of its scale now. */
export function* leastScales(canvas: Spot, factor: number): Generator<Step> {
  if (!referenceOf(canvas.props)) return;
  const needed = (canvas.unit * factor) / (canvas.props.uiScale ?? 1);
  // A rounder number is a larger one, which reaches screens that had no fault.
  const scales = new Set([20, 100, 1000, 10_000].map((parts) => Math.ceil(needed * parts - 1e-3) / parts));
  for (const [index, minScale] of [...scales].entries()) {
    yield {
      spot: canvas,
      way: 'least-scale',
      patch: { minScale },
      reach: index ? 'plain' : 'either',
      upset: index ** 2 / 20,
    };
  }
}

/** Draws a canvas smaller, so that it has `factor` times the units along an axis. */
export function* roomierCanvas(canvas: Spot, dimension: Dimension, factor: number): Generator<Step> {
  const { props, unit, screen } = canvas;
  const step = (way: Step['way'], patch: Step['patch'], reach: Step['reach']): Step => ({
    spot: canvas,
    way,
    patch,
    reach,
  });
  if (props.minScale && Math.abs(props.minScale * (props.uiScale ?? 1) - unit) < 0.005) {
    const minScale = Math.floor((props.minScale / factor) * 20) / 20;
    yield { ...step('resize', { minScale }, 'where-faulty'), upset: 2 * (1 - 1 / factor) };
  }
  if (props.scaleMode === 'shrink' || props.scaleMode === 'match')
    yield step('rearrange', { scaleMode: 'expand' }, 'where-faulty');
  if (factor > 1.6) return;
  const units = Math.ceil(((dimension ? screen.height : screen.width) * factor) / unit / 20) * 20;
  if (referenceOf(props) || props.scaleMode) {
    yield step('scale-canvas', { uiScale: Math.floor(((props.uiScale ?? 1) / factor) * 20) / 20 }, 'where-faulty');
  } else {
    // A design of that size, which is never drawn larger than it was written.
    const other = Math.min(units, 320);
    yield step(
      'scale-canvas',
      { referenceSize: dimension ? [other, units] : [units, other], maxScale: 1 },
      'where-faulty',
    );
  }
}

/** React loses part of a shorthand when a longhand comes and goes beside it, so a `font` is changed itself. */
function fontOf({ written }: Spot, fontSize: number): Props | undefined {
  const { font } = (written.style ?? {}) as Props;
  if (font == null) return { fontSize };
  return typeof font === 'string' && /\dpx/.test(font)
    ? { font: font.replace(/[\d.]+px/, `${fontSize}px`) }
    : undefined;
}

export function* fontSteps(
  around: Spot[],
  { px, scale }: Extract<Cause, { is: 'small-font' }>,
  least: number,
): Generator<Step> {
  const [spot] = around;
  const canvas = around.find(({ kind }) => kind === 'canvas');
  if (canvas && canvas.unit < 1) yield* leastScales(canvas, least / px);
  for (const scaled of around.filter(({ props }) => typeof props.scale === 'number' && props.scale < 1)) {
    const patch = { scale: Math.min(1, Math.ceil((Number(scaled.props.scale) * least * 20) / px) / 20) };
    yield { spot: scaled, way: 'resize', patch, reach: 'where-faulty' };
  }
  if (!spot || spot.kind === 'canvas') return;
  const fontSize = Math.ceil(least / scale - 0.01);
  if (spot.target.component !== 'RectText') {
    const font = fontOf(spot, fontSize);
    if (font) yield { spot, way: 'font', patch: restyled(spot, font), reach: 'plain', upset: 0.2 };
    // A condition cannot change a font.
    const patch = { scale: Math.ceil((20 * least) / px) / 20 };
    if (spot.props.scale == null && patch.scale <= 1.5) yield { spot, way: 'font', patch, reach: 'when', upset: 0.3 };
    return;
  }
  const most = Number(spot.written.maxFontSize ?? Infinity) < fontSize ? { maxFontSize: fontSize } : {};
  yield { spot, way: 'limit', patch: { minFontSize: fontSize, ...most }, reach: 'plain' };
}
