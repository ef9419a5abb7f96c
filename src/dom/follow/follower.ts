import { boxBounds, localPoint, partOf, relativeTo, uprightBox, type Box } from '../../core/box.ts';
import { distance, type Rect, type Vec2 } from '../../core/geometry.ts';
import { placementOf } from '../../core/placement/read.ts';
import { show as showValue } from '../../core/validate/messages.ts';
import { anchoringBox, canvasBox, isOnTop, screenBox, shared, sizeOf, styleOf } from '../measure/boxes.ts';
import { edgesOf, liveScreen, safePart, screenOf, simulatedScreens, type InsetScreen } from '../measure/safe-area.ts';
import { canvasAround, liveProps } from '../measure/screen.ts';
import { lacksLayout } from '../measure/without-layout.ts';
import { isElement, outermost, pathOf } from '../node/ancestry.ts';
import { CANVAS } from '../node/parts.ts';
import { recordOf, type NodeRecord, type Traits } from '../node/record.ts';
import { warn } from '../node/warn.ts';
import { reportResizesIn } from '../observe/resize.ts';
import { isShown, moveTo, px, rectOf, ROOM, show, spaceOf } from './frame.ts';
import { isDisplayed, isInView, windowRect } from './in-view.ts';
import { boxOn, keepInside } from './keep-inside.ts';
import { elementOf, heldBy, type FollowerOptions } from './target.ts';

const FLIPPED = 'data-flipped';
const TARGET_X = '--rect-target-x';
const TARGET_Y = '--rect-target-y';

export interface Follower {
  node: NodeRecord;
  options: FollowerOptions;
  /** Set once it has mounted. */
  frame?: HTMLElement | undefined;
  /** Its size just before it flipped, and just after. */
  sizes?: { unflipped: Vec2; flipped?: Vec2 } | undefined;
}

export const followerOfFrame = new WeakMap<Element, Follower>();

/** Whether an element moves with a follower: because it lies in that, or in another that follows something that does. */
function movesWith(follower: Follower, element: Element | undefined, seen = new Set<Follower>()): boolean {
  return (element ? pathOf(element) : []).some((at) => {
    const other = followerOfFrame.get(at);
    if (!other || seen.has(other)) return false;
    return other === follower || movesWith(follower, elementOf(other.options.target), seen.add(other));
  });
}

/** The element to follow, if there is one that can be. */
export function targetOf(follower: Follower): Element | undefined {
  const target = elementOf(follower.options.target);
  return target?.ownerDocument === follower.frame?.ownerDocument && !movesWith(follower, target) ? target : undefined;
}

function warnOfMisuse(follower: Follower): void {
  const { node, options } = follower;
  const held = heldBy(options.target);
  if (held != null && !isElement(held)) {
    warn(node.props, `the target's ref holds ${showValue(held)}, so the follower is hidden. Give it an element`);
  } else if (elementOf(options.target) && !targetOf(follower)) {
    const problem = 'the target moves with the follower or is in another document, so the follower is hidden';
    warn(node.props, `${problem}. Give it another target`);
  }
  if (!lacksLayout() && isOnTop(node.element!)) {
    warn(node.props, 'in the top layer a follower cannot follow. Write it inside the dialog or the popover');
  }
}

const rectIn = (space: Box, box: Box): Rect => boxBounds(relativeTo(space, box));

/** The browser's own rect is exact for any element. Only where the follower is turned does the target's turn matter. */
const drawnBox = (target: Element, space: Box): Box =>
  space.b || space.c || lacksLayout() ? screenBox(target) : uprightBox(target.getBoundingClientRect());

const stageBoxOf = shared(canvasBox);

/** Less what the device covers, on the sides that the safe areas around a follower keep clear. */
function safePartOf(stage: Box, frame: HTMLElement, screen: () => InsetScreen): Box {
  const safeAreas = pathOf(frame).flatMap((at) => (recordOf(at)?.kind === 'safe-area' ? recordOf(at)! : []));
  const edges = safeAreas.flatMap((node) => edgesOf(liveProps(node)));
  return edges.length ? safePart(stage, stage, screen(), edges) : stage;
}

/** What a follower stays inside: a modal dialog or a popover that would cut it off, else its canvas, else the screen. */
function boundsOf(frame: HTMLElement): Box {
  const dialog = !lacksLayout() && pathOf(frame).find(isOnTop);
  if (dialog && styleOf(dialog).overflow !== 'visible') return anchoringBox(dialog);
  const canvas = canvasAround(frame);
  if (canvas) return stageBoxOf(canvas);
  const simulated = pathOf(frame).find((at) => simulatedScreens.has(at));
  return simulated ? screenBox(simulated) : uprightBox(windowRect(frame));
}

/**
 * Reading through a transform adds noise, and writing rounds. Less than this is no change. Firefox's noise can be more,
 * and would send a follower to and fro until its tries were used up, so after a few steps it is less exact.
 */
const slackAfter = (steps: number): number => (steps < 3 ? 0.012 : 0.1);

/** While it is flipped, the size that it would have if it were not, for as long as its content stays the same. */
function unflippedSize({ sizes }: Follower, size: Vec2): Vec2 {
  return sizes && distance((sizes.flipped ??= size), size) < 0.05 ? sizes.unflipped : size;
}

const shifted = (rect: Rect, [x, y]: Vec2): Rect => ({ ...rect, x: rect.x + x, y: rect.y + y });

function planPlace(follower: Follower, frame: HTMLElement, target: Element, slack: number): (() => void) | undefined {
  const { node, options } = follower;
  const element = node.element!;
  const space = spaceOf(frame, node);
  const on = rectIn(space, drawnBox(target, space));
  // Its parent is scaled to nothing.
  if (!Number.isFinite(on.width + on.height)) return;
  const screen = (): InsetScreen => liveScreen(frame, node.environment?.viewport);
  const bounds = rectIn(space, safePartOf(boundsOf(frame), frame, screen));
  const placement = placementOf(liveProps(node));
  const size = sizeOf(element);
  const limits = options.keepInside === false ? undefined : bounds;
  const { shift, isFlipped } = keepInside(on, limits, placement, size, unflippedSize(follower, size));
  const rect = shifted(on, shift);
  const centre = localPoint(boxOn(rect, placement, size), [on.x + on.width / 2, on.y + on.height / 2]);

  const was = rectOf(frame);
  const isOff = (one: number, other: number): boolean => !(Math.abs(one - other) < slack);
  const lacks = ({ style }: HTMLElement, name: string, length: number): boolean =>
    isOff(parseFloat(style.getPropertyValue(name)), length);
  const switches = isFlipped !== element.hasAttribute(FLIPPED);
  const resizes = isOff(was.width, rect.width) || isOff(was.height, rect.height) || lacks(frame, ROOM, bounds.width);
  const moves = isOff(was.x, rect.x) || isOff(was.y, rect.y);
  const points = lacks(element, TARGET_X, centre[0]) || lacks(element, TARGET_Y, centre[1]);
  if (!switches && !resizes && !moves && !points) return;
  return () => {
    moveTo(frame, rect);
    if (resizes) frame.style.setProperty(ROOM, px(bounds.width));
    element.style.setProperty(TARGET_X, px(centre[0]));
    element.style.setProperty(TARGET_Y, px(centre[1]));
    if (switches) element.toggleAttribute(FLIPPED, isFlipped);
    // A size that was read in a frame of another size says nothing of the next.
    if (switches || resizes) follower.sizes = isFlipped && switches && !resizes ? { unflipped: size } : undefined;
    if (switches || resizes) reportResizesIn(frame);
  };
}

/**
 * Reads the page, and returns the next thing to write, if the follower is not as it should be.
 * @param steps How many it has just taken.
 */
export function planStep(follower: Follower, target: Element | undefined, steps: number): (() => void) | undefined {
  const frame = follower.frame!;
  if (process.env.NODE_ENV !== 'production') warnOfMisuse(follower);
  const shows = !!target && isInView(target);
  if (shows === isShown(frame)) {
    return shows && isDisplayed(frame) ? planPlace(follower, frame, target, slackAfter(steps)) : undefined;
  }
  return () => {
    show(frame, shows);
    reportResizesIn(frame);
  };
}

/** Where the frame would be on another screen. On plain HTML, or in another canvas, it keeps its place in its parent. */
export function traitsOf(follower: Follower): Traits {
  return {
    anchorsWithin(parent, stage, viewport, props, boxOf) {
      const { frame, node, options } = follower;
      const target = frame && targetOf(follower);
      const record = recordOf(target);
      if (!frame || !record || outermost(frame, CANVAS) !== outermost(target!, CANVAS)) {
        return partOf(parent, frame ? rectOf(frame) : { x: 0, y: 0, width: 0, height: 0 });
      }
      const on = rectIn(parent, boxOf(record));
      const bounds = safePartOf(stage, frame, () => screenOf(viewport));
      const limits = options.keepInside === false ? undefined : rectIn(parent, bounds);
      return partOf(parent, shifted(on, keepInside(on, limits, placementOf(props), sizeOf(node.element!)).shift));
    },
  };
}
