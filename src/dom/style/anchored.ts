import type { Dimension } from '../../core/geometry.ts';
import type { Axis, Extent, PlacementModel } from '../../core/placement/read.ts';
import { writeContentPivot } from './content-pivot.ts';
import { cssLength, percent, writeEdge, type Style } from './lengths.ts';

const cssLimit = ({ share, units }: Extent): string => cssLength(share, units);

/** Leaves the limits and the aspect ratio to the browser, for a size that only it knows. */
export function writeLimits(
  style: Style,
  axis: Axis,
  dimension: Dimension,
  { aspectRatio, fit }: PlacementModel,
): void {
  const [min, max] = dimension ? ['minHeight', 'maxHeight'] : ['minWidth', 'maxWidth'];
  if (aspectRatio && !fit && !axis.sized) {
    style.aspectRatio = `${aspectRatio}`;
    // Otherwise content that does not fit would stretch the box out of shape.
    style[min] = 0;
  }
  if (axis.atLeast) style[min] = cssLimit(axis.atLeast);
  if (axis.atMost) style[max] = cssLimit(axis.atMost);
}

function writeAxis(style: Style, axis: Axis, dimension: Dimension, placement: PlacementModel): void {
  const { reference, position, pivot, share, delta, atMost } = axis;
  const [length, start, margin] = dimension ? ['height', 'top', 'marginTop'] : ['width', 'left', 'marginLeft'];
  // The frame of a `fit` keeps its pivot as it shrinks to nothing.
  const atLeast = axis.atLeast ?? (placement.fit && { share: 0, units: 0 });
  if (!axis.sized) {
    writeLimits(style, axis, dimension, placement);
  } else if (atLeast || atMost) {
    let size = cssLength(share, delta);
    if (atMost) size = `min(${size}, ${cssLimit(atMost)})`;
    if (atLeast) size = `max(${size}, ${cssLimit(atLeast)})`;
    style[start] = `calc(${percent(reference)} + ${position}px - ${pivot} * ${size})`;
    style[length] = size;
  } else {
    writeEdge(style, start, margin, reference - pivot * share, position - pivot * delta);
    // Never `auto` between two edges: a transition cannot start or end there.
    style[length] = cssLength(share, delta);
  }
}

/**
 * The same function of the parent's size that `resolvePlacement` computes, for the browser to evaluate.
 * The stylesheet resets the insets and margins that are left out.
 */
export function anchoredStyle(placement: PlacementModel, tag: unknown): Style {
  const { x, y } = placement;
  const style: Style = { position: 'absolute' };
  writeAxis(style, x, 0, placement);
  writeAxis(style, y, 1, placement);
  // WebKit lets a limit on the height cross `aspect-ratio` and change the width. This stops all that CSS can.
  if (style.aspectRatio && x.sized) {
    const width = (style.minWidth = style.width) as string;
    if (!width.includes('%')) style.height = `calc(${width} / ${style.aspectRatio})`;
  }
  // Resets cap a picture at its parent's width, but a size that props give is placement's.
  if (x.sized && (tag === 'img' || tag === 'video')) style.maxWidth = 'none';
  if (!x.sized || !y.sized) writeContentPivot(style, [x, y]);
  return style;
}
