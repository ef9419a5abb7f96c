import { partOf, ownRect, type Box } from '../../core/box.ts';
import type { Rect } from '../../core/geometry.ts';
import { screenBox, shared } from '../measure/boxes.ts';
import { assumedPredictor, lacksLayout } from '../measure/without-layout.ts';
import { parentOnPage, type NodeRecord } from '../node/record.ts';

/*
 * A follower is an ordinary node, anchored to a frame that script keeps on its target. The frame is moved by its insets.
 * A transform would trap the node's `z-index`.
 */

/** Until it is placed, as in server HTML. */
export const FRAME_STYLE = { position: 'absolute', display: 'none', transition: 'none' } as const;

/** On a frame: how wide its canvas is. */
export const ROOM = '--rect-room';

/** A follower's text wraps at the width of the canvas, which is this much more than its target's. */
export const MORE_ROOM = `(var(${ROOM}, 100vw) - 100%)`;

export const isShown = ({ style }: HTMLElement): boolean => style.display !== 'none';

export function show({ style }: HTMLElement, shows: boolean): void {
  style.display = shows ? '' : 'none';
}

/** As last written. */
export const rectOf = ({ style }: HTMLElement): Rect => ({
  x: parseFloat(style.left) || 0,
  y: parseFloat(style.top) || 0,
  width: parseFloat(style.width) || 0,
  height: parseFloat(style.height) || 0,
});

/** Layout comes in steps of 1/64 px. On one of those, a frame is just where it was told to be. */
export const px = (length: number): string => `${Math.round(length * 64) / 64}px`;

export function moveTo({ style }: HTMLElement, { x, y, width, height }: Rect): void {
  Object.assign(style, { left: px(x), top: px(y), width: px(width), height: px(height) });
}

/** The frame itself shows them, whatever it is laid out in. */
function measureSpace(frame: HTMLElement): Box {
  const box = screenBox(frame);
  const { x, y } = rectOf(frame);
  return partOf(box, { ...ownRect(box), x: -x, y: -y });
}

/** Frames with one parent have the same. */
const knownIn = shared((): { space?: Box } => ({}));

/** The coordinates of a frame's insets, mapped to client px. */
export function spaceOf(frame: HTMLElement, node: NodeRecord): Box {
  if (lacksLayout()) return assumedPredictor(node)(parentOnPage(node));
  return (knownIn(frame.parentElement ?? frame).space ??= measureSpace(frame));
}
