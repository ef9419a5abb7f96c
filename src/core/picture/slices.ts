import { endEdge, startEdge, type Dimension, type Edges, type Rect, type Vec2 } from '../geometry.ts';

/** A stretch of the picture along one axis, in its px. */
export interface Span {
  from: number;
  length: number;
}

/** A column or a row of a nine-slice. */
export interface Band {
  vertical: Dimension;
  place: 'start' | 'middle' | 'end';
  /** The two borders of its axis, in the picture's px. */
  borders: Vec2;
  /** Its own px, and those of the whole sprite. They are unknown until the picture's size is. */
  source: { own: Span; sprite: Span } | undefined;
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
function spanOf({ from, length }: Span, [start, end]: Vec2, place: Band['place']): Span {
  const first = start + end > length ? (length * start) / (start + end) : start;
  const last = Math.min(end, length - first);
  const between = length - first - last;
  if (place === 'start') return { from, length: first };
  if (place === 'end') return { from: from + length - last, length: last };
  if (between >= 1 || between === length) return { from: from + first, length: between };
  return { from: from + Math.max(0, Math.min(Math.floor(first), length - 1)), length: Math.min(1, length) };
}

/** The columns or the rows of a nine-slice, less the borders that have no width. */
export function bandsOf(slice: Edges | undefined, rect: Rect | undefined, vertical: Dimension): Band[] {
  const borders: Vec2 = [startEdge(slice, vertical), endEdge(slice, vertical)];
  const sprite = rect && { from: vertical ? rect.y : rect.x, length: vertical ? rect.height : rect.width };
  const places: Band['place'][] = ['middle'];
  if (borders[0]) places.unshift('start');
  if (borders[1]) places.push('end');
  return places.map((place) => ({
    vertical,
    place,
    borders,
    source: sprite && { own: spanOf(sprite, borders, place), sprite },
  }));
}
