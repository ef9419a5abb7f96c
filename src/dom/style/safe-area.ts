import { SIDES, type Sides } from '../../core/geometry.ts';
import { isScaled, type Scaling } from '../../core/placement/scale.ts';
import type { Flow } from '../node/flow.ts';
import type { PartName } from '../node/parts.ts';
import type { NodeOptions } from '../node/record.ts';
import type { Style } from './lengths.ts';
import { placementStyles } from './placement.ts';
import { CANVAS_SIZE_STYLE, cssScale } from './stage.ts';

export const env = (side: keyof Sides): string => `env(safe-area-inset-${side}, 0px)`;

/**
 * The device's insets in canvas units with no script, for a canvas taken to fill the screen.
 * `gaps` are how far the safe area's parent already is from each edge of the stage.
 */
export function guessedStyle(scaling: Scaling, gaps: Sides, edges: readonly (keyof Sides)[]): Style {
  const inset = SIDES.map((side) => {
    if (!edges.includes(side)) return 0;
    const scale = isScaled(scaling) ? cssScale(scaling) : 1;
    const [length, dimension] = side === 'left' || side === 'right' ? ['50cqw', 0] : ['50cqh', 1];
    const covered =
      isScaled(scaling) && scaling.scaleMode === 'letterbox'
        ? `(${env(side)} - ${length}) / ${scale} + ${scaling.referenceSize![dimension]! / 2}px`
        : `${env(side)} / ${scale}`;
    return `max(0px, ${covered} - ${gaps[side]}px)`;
  }).join(' ');
  return { ...(isScaled(scaling) && CANVAS_SIZE_STYLE), inset };
}

/** A frame that a container places. */
export function frameInFlow({ rotation, scale, fit, ...props }: NodeOptions, flow: Flow): [PartName, Style] {
  const { own, frame = own } = placementStyles({ ...props, fit }, flow);
  return ['safe', { ...frame, containerType: undefined, display: 'grid', alignSelf: 'stretch' }];
}
