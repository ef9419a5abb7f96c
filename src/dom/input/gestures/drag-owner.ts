import { subtract, type Dimension, type Vec2 } from '../../../core/geometry.ts';
import { kindOf } from '../../../core/hit/touch.ts';
import { styleOf } from '../../measure/boxes.ts';
import { isScroller } from '../../measure/standing.ts';
import { panAxisFor, pans, type GestureProps } from '../../node/gesture-props.ts';
import { FIELD } from '../../node/interactive.ts';
import { isComponent, recordOf, type NodeRecord } from '../../node/record.ts';
import type { Track } from '../session.ts';

/* A drag has one owner: the innermost thing that can use it. */

/** Under this many screen px a movement has no direction yet. It is the default `panThreshold` too. */
export const DRAG_SLOP = 8;

const DRAGS_ITSELF = `${FIELD},[controls],[role=slider],[role=scrollbar]`;

const mainAxisOf = ([x, y]: Vec2): Dimension => (Math.abs(x) > Math.abs(y) ? 0 : 1);

/** How far an element scrolls along the main direction of a movement. */
export function scrollRange(element: Element, movement: Vec2): number {
  const { overflowX, overflowY } = styleOf(element);
  const [overflow, range] = mainAxisOf(movement)
    ? [overflowY, element.scrollHeight - element.clientHeight]
    : [overflowX, element.scrollWidth - element.clientWidth];
  return /auto|scroll/.test(overflow) || element === element.ownerDocument.scrollingElement ? range : 0;
}

/** Whether a scroller has somewhere to go, or keeps the drag to itself at its end. */
export function scrollsWith(element: Element, movement: Vec2): boolean {
  const range = scrollRange(element, movement);
  const axis = mainAxisOf(movement);
  const { direction, flexDirection, overscrollBehavior } = styleOf(element);
  // Offsets are negative in a scroller that starts from its far end.
  const isReversed = axis ? flexDirection === 'column-reverse' : direction === 'rtl';
  const behind = (axis ? element.scrollTop : element.scrollLeft) + (isReversed ? range : 0);
  return range > 0 && ((movement[axis] > 0 ? behind : range - behind) >= 1 || /contain|none/.test(overscrollBehavior));
}

/** Whether an element's `touch-action` lets the browser have a finger's movement, or a pinch. */
export function leavesToBrowser(element: Element, movement: Vec2 | 'pinch'): boolean {
  const action = movement === 'pinch' ? 'pinch-zoom' : mainAxisOf(movement) ? 'pan-y' : 'pan-x';
  return new RegExp(`auto|manipulation|${action}`).test(styleOf(element).touchAction);
}

/** Whether something that is not ours has a drag of its own. A script says so by capturing, or by `touch-action`. */
function hasOwnDrag(element: HTMLElement, { pointerId, pointerType }: Track, movement: Vec2): boolean {
  if (element.matches(DRAGS_ITSELF)) return true;
  if (pointerType !== 'touch' && element.hasPointerCapture?.(pointerId)) return true;
  const props = recordOf(element)?.props;
  const mayDrag = !props || isComponent(props) || /on(Pointer|Mouse|Touch)/.test(`${Object.keys(props)}`);
  // What the head has comes from a rule for every element, and says nothing about this one.
  const isOwn = styleOf(element).touchAction !== styleOf(element.ownerDocument.head).touchAction;
  return mayDrag && isOwn && !leavesToBrowser(element, movement);
}

/** The pan that a node offers this pointer, if any. */
export function panOf(node: NodeRecord | undefined, { pointerType }: Track): GestureProps | undefined {
  if (!node?.root || node.props.disabled) return;
  return pans(node.props) ? node.props : pointerType === 'mouse' ? node.traits.mouseDrag : undefined;
}

/** The node that a drag is for as things stand, and whether it has passed that node's threshold. */
export function findPanner(track: Track): [node: NodeRecord, hasBegun: boolean] | undefined {
  const movement = subtract(track.at, track.start);
  const [x, y] = movement.map(Math.abs) as [number, number];
  const isFinger = track.pointerType === 'touch';
  /** A scroller that is at its end. It gets a mouse's drag if nothing around it does, as the mouse may turn back. */
  let stuck: NodeRecord | undefined;
  for (const element of track.contenders) {
    const node = recordOf(element);
    const offered = panOf(node, track);
    const scrolls = offered ? offered === node!.traits.mouseDrag : isFinger;
    if (scrolls && element.scrollHeight + element.scrollWidth > element.clientHeight + element.clientWidth) {
      if (isScroller(element) && Math.hypot(x, y) < DRAG_SLOP) return;
      if (scrollsWith(element, movement)) return offered && [node!, true];
      if (offered && scrollRange(element, movement)) stuck ??= node;
    }
    if (!offered && hasOwnDrag(element, track, movement)) return;
    if (!offered || scrolls) continue;

    const isLifted = track.press === 'lifted' && node === track.control;
    const axis = isLifted ? 'both' : panAxisFor(offered, kindOf(track.pointerType));
    const travel = axis === 'x' ? x : axis === 'y' ? y : Math.hypot(x, y);
    const hasBegun = travel >= (offered.panThreshold ?? DRAG_SLOP);
    // The browser scrolls with a finger that mainly moves across the axis.
    if (travel >= Math.max(x, y) || (hasBegun && !isFinger)) {
      return [node!, hasBegun];
    }
  }
  return stuck && [stuck, true];
}
