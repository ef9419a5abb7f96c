import { casesOver } from '../../core/adapt/cases.ts';
import { mapSides, SIDES, type Sides, type Viewport } from '../../core/geometry.ts';
import { isScaled, type Scaling } from '../../core/placement/scale.ts';
import { assumedViewport, createPredictor, predictLayoutRect } from '../measure/predict.ts';
import { edgesOf, screenOf, unsafeSides, type Side } from '../measure/safe-area.ts';
import type { Flow } from '../node/flow.ts';
import type { PartName } from '../node/parts.ts';
import { canvasOf, type NodeOptions, type NodeRecord } from '../node/record.ts';
import { cssSides, type Style } from './lengths.ts';
import { placementStyles } from './placement.ts';
import { CANVAS_SIZE_STYLE, cssScale } from './stage.ts';
import { switchedStyle } from './switches.ts';

export const env = (side: Side): string => `env(safe-area-inset-${side}, 0px)`;

/**
 * The device's insets in canvas units with no script, for a canvas taken to fill the screen.
 * `gaps` are how far the safe area's parent already is from each edge of the stage.
 */
function guessedStyle(scaling: Scaling, gaps: Sides, edges: readonly Side[]): Style {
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

/** An anchored frame before the page can be measured, so that server HTML is right. */
export function firstFrame(
  parent: NodeRecord | undefined,
  environment: Viewport | undefined,
  edges: readonly Side[],
): [PartName, Style] {
  const viewport = environment ?? assumedViewport(parent);
  const boxOf = createPredictor(viewport);
  const stage = boxOf(canvasOf(parent));
  if (environment?.safeArea != null) {
    const inset = cssSides(unsafeSides(boxOf(parent), stage, screenOf(viewport), edges));
    return ['safe', { position: 'absolute', inset }];
  }
  const { x, y, width, height } = predictLayoutRect(parent, viewport);
  const gaps = { top: y, right: stage.width - x - width, bottom: stage.height - y - height, left: x };
  // What a safe area further out has cleared must not be cleared twice.
  let open = edges;
  for (let above = parent; above; above = above.parent) {
    const cleared = above.kind === 'safe-area' ? edgesOf(above.props) : [];
    open = open.filter((side) => !cleared.includes(side));
  }
  const clearance = mapSides((side) => Math.max(0, gaps[side]));
  const { adaptation, props = {} } = canvasOf(parent) ?? {};
  const guesses = casesOver((answers) => guessedStyle(adaptation?.under(answers) ?? props, clearance, open));
  return ['guess', { position: 'absolute', ...switchedStyle(guesses) }];
}

/** A frame that a container places. */
export function frameInFlow({ rotation, scale, fit, ...props }: NodeOptions, flow: Flow): [PartName, Style] {
  const { own, frame = own } = placementStyles({ ...props, fit }, flow);
  return ['safe', { ...frame, containerType: undefined, display: 'grid', alignSelf: 'stretch' }];
}
