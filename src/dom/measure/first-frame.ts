import { casesOver } from '../../core/adapt/cases.ts';
import { mapSides, type Viewport } from '../../core/geometry.ts';
import type { PartName } from '../node/parts.ts';
import { canvasOf, type NodeRecord } from '../node/record.ts';
import { cssSides, type Style } from '../style/lengths.ts';
import { guessedStyle } from '../style/safe-area.ts';
import { switchedStyle } from '../style/switches.ts';
import { assumedViewport, createPredictor, predictLayoutRect } from './predict.ts';
import { edgesOf, screenOf, unsafeSides, type Side } from './safe-area.ts';

/** An anchored safe area's frame before the page can be measured, so that server HTML is right. */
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
