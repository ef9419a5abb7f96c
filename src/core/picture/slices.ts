import { endEdge, startEdge, type Dimension, type Edges, type Rect, type Vec2 } from '../geometry.ts';

/** A stretch of the picture along one axis, in its px. */
export interface Span {
  from: number;
  length: number;
}

/** A column or a row of a nine-slice. */
export interface Band {
  place: 'start' | 'middle' | 'end';
  /** Unknown until the picture's size is. */
  source: Span | undefined;
}

/** The part of the picture that is shown. A frame ends where the picture does, and one that lies outside has no size. */
export function spriteOf(frame: Rect | undefined, [width, height]: Vec2): Rect {
  if (!frame) return { x: 0, y: 0, width, height };
  const within = (from: number, length: number, whole: number): number => Math.max(0, Math.min(length, whole - from));
  return { ...frame, width: within(frame.x, frame.width, width), height: within(frame.y, frame.height, height) };
}

/**
 * Borders that overlap share the sprite in proportion. Where they meet, the px between them is what stretches:
 * a 32 px disc with borders of 16 makes a pill.
 */
function spansOf({ from, length }: Span, start: number, end: number): Record<Band['place'], Span> {
  const first = start + end > length ? (length * start) / (start + end) : start;
  const last = Math.min(end, length - first);
  const between = length - first - last;
  const meeting = { from: from + Math.max(0, Math.min(Math.floor(first), length - 1)), length: Math.min(1, length) };
  return {
    start: { from, length: first },
    middle: between >= 1 ? { from: from + first, length: between } : meeting,
    end: { from: from + length - last, length: last },
  };
}

/** The columns or the rows of a nine-slice, less the borders that have no width. */
export function bandsOf(slice: Edges | undefined, sprite: Rect | undefined, vertical: Dimension): Band[] {
  const [start, end] = [startEdge(slice, vertical), endEdge(slice, vertical)];
  const whole = sprite && { from: vertical ? sprite.y : sprite.x, length: vertical ? sprite.height : sprite.width };
  const spans = whole && spansOf(whole, start, end);
  const places: Band['place'][] = ['middle'];
  if (start) places.unshift('start');
  if (end) places.push('end');
  return places.map((place) => ({ place, source: spans?.[place] }));
}
