import { toVec2 } from '../../core/geometry.ts';
import { placementOf, type PlacementModel } from '../../core/placement/read.ts';
import type { Flow } from '../node/flow.ts';
import type { NodeOptions } from '../node/record.ts';
import { anchoredStyle } from './anchored.ts';
import { childStyle } from './flow.ts';
import { percent, type Style } from './lengths.ts';

/** For a node with `fit`, inside a size container that has the rect the node would have had. */
function fittedStyle({ x, y, fit, aspectRatio }: PlacementModel): Style {
  const pick = fit === 'cover' ? 'max' : 'min';
  const width = `${pick}(100cqw, 100cqh * ${aspectRatio})`;
  const height = `${pick}(100cqh, 100cqw / ${aspectRatio})`;
  const left = `calc((100% - ${width}) * ${x.pivot})`;
  const top = `calc((100% - ${height}) * ${y.pivot})`;
  // Resets cap an image at its parent's width, which `cover` must pass.
  return { position: 'absolute', left, top, width, height, maxWidth: 'none' };
}

export interface PlacementStyles {
  own: Style;
  /** For the frame that `fit` puts around the node. */
  frame: Style | undefined;
}

/** The one writer of placement: the styles that put a node where its props say, in the given container. */
export function placementStyles(props: NodeOptions, around: Flow | undefined): PlacementStyles {
  const placement = placementOf(props);
  const { x, y, fit, rotation, scale } = placement;
  const outer = around ? childStyle(placement, props, around) : anchoredStyle(placement, props.as);
  const own = fit ? fittedStyle(placement) : outer;
  if (rotation != null) own.rotate = `${rotation}deg`;
  if (scale != null) own.scale = toVec2(scale).join(' ');
  if ((rotation ?? scale) != null) own.transformOrigin = `${percent(x.pivot)} ${percent(y.pivot)}`;
  return { own, frame: fit && { ...outer, containerType: 'size' } };
}
