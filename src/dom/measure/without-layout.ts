import { childBox, type Box } from '../../core/box.ts';
import type { Viewport } from '../../core/geometry.ts';
import { vectorOf } from '../../core/placement/read.ts';
import { resolvePlacement } from '../../core/placement/resolve.ts';
import { expectsFlow } from '../node/flow.ts';
import { STAGE } from '../node/parts.ts';
import { parentOnPage, recordOf, type NodeRecord } from '../node/record.ts';
import { assumedViewport, carried, createPredictor, type Clues, type Predictor } from './predict.ts';

/* jsdom lays nothing out and applies no query. There, what a browser would say is worked out from props. */

/** A document with no timeline draws nothing. Unlike asking for a rect, this costs a browser no layout. */
export const lacksLayout = (): boolean => typeof document !== 'undefined' && !('timeline' in document);

/** A content size counts as 0, and a container's child lies at its top-left. */
const CLUES: Clues = {
  parentOf: parentOnPage,
  holderBox: carried,

  boxIn(holder, node, placement) {
    const rect = resolvePlacement(holder, placement);
    return childBox(
      holder,
      expectsFlow(node) ? { ...rect, x: 0, y: 0 } : rect,
      vectorOf(placement, 'pivot'),
      placement,
    );
  },
};

/** The environment's viewport, else the reference size, else the window. */
function viewportFor(node: NodeRecord): Viewport {
  const assumed = assumedViewport(node);
  return assumed.width || assumed.height ? assumed : { ...assumed, width: innerWidth, height: innerHeight };
}

export const assumedPredictor = (node: NodeRecord): Predictor => createPredictor(viewportFor(node), CLUES);

/** Where a browser would draw a node or a stage, in client px. A test that mocks the element's rect has its way. */
export function assumedBox(element: Element): Box | undefined {
  if (!lacksLayout()) return;
  const node = recordOf(element.matches(STAGE) ? element.parentElement : element);
  const { width, height } = element.getBoundingClientRect();
  return node && !width && !height && !element.closest('[hidden]') ? assumedPredictor(node)(node) : undefined;
}
