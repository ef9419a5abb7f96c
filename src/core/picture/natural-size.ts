import type { Vec2 } from '../geometry.ts';
import type { PlacementProps } from '../placement/props.ts';
import { placementOf } from '../placement/read.ts';

/**
 * What a picture does on an axis that nothing sizes.
 * - `shape`: it keeps its proportions, as an `<img>` does.
 * - `length`: it has its own length there, whatever the other axis has. Slices and tiles are made to be stretched.
 * - `least`: the same, but it grows with its content, and a container may stretch it.
 */
export type Keeps = 'shape' | 'length' | 'least';

const AXES = [
  ['x', 'width', 'minWidth', 'maxWidth'],
  ['y', 'height', 'minHeight', 'maxHeight'],
] as const;

function keepingShape(props: PlacementProps, [width, height]: Vec2, isSized: boolean): PlacementProps {
  const aspectRatio = width / height;
  if (isSized) return { aspectRatio };
  if ((props.minWidth ?? props.maxWidth) != null) return { width, aspectRatio };
  if ((props.minHeight ?? props.maxHeight) != null) return { height, aspectRatio };
  return { width, height };
}

/** Checked props, with a picture's size in canvas units wherever they give none. */
export function withNaturalSize<Props extends PlacementProps>(props: Props, size: Vec2, keeps: Keeps): Props {
  const placement = placementOf(props);
  const { x, y } = placement;
  if (x.sized && y.sized) return props;
  if (props.aspectRatio) return x.sized || y.sized ? props : { ...props, width: size[0] };
  if (keeps === 'shape') return { ...props, ...keepingShape(props, size, x.sized || y.sized) };

  const sized = { ...props };
  AXES.forEach(([axis, length, min, max], dimension) => {
    if (placement[axis].sized) return;
    const [natural, most] = [size[dimension]!, props[max]];
    if (keeps === 'length') sized[length] = natural;
    // A minimum would beat the maximum.
    else sized[min] ??= typeof most === 'number' ? Math.min(natural, most) : natural;
  });
  return sized;
}
