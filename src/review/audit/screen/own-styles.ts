import { ROOM } from '../../../dom/follow/frame.ts';
import { FOLLOWER, part } from '../../../dom/node/parts.ts';
import { textOf } from '../../../dom/text/handle.ts';

const FONT_SIZE = /font-size:[^;]*/;
const FRAME_RECT = new RegExp(`(left|top|width|height|${ROOM}):[^;]*`, 'g');
const TARGET_POINT = /--rect-target-[xy]:[^;]*/g;

/** The declarations that the library keeps rewriting in an element's style. */
function rewrittenIn(element: Element): RegExp | undefined {
  if (textOf(element)) return FONT_SIZE;
  if (element.matches(part('follow'))) return FRAME_RECT;
  if (element.matches(FOLLOWER)) return TARGET_POINT;
}

/** Whether it is the library fitting a text or moving a follower. Each frame measures those, so they need no new model. */
export function onlyMoves({ target, attributeName, oldValue }: MutationRecord): boolean {
  const element = target as Element;
  const rewritten = attributeName === 'style' && rewrittenIn(element);
  return !!rewritten && oldValue?.replace(rewritten, '') === element.getAttribute('style')?.replace(rewritten, '');
}
