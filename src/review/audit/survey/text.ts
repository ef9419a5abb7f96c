import { boxBounds, partOf, scaleOf, uprightBox, type Box } from '../../../core/box.ts';
import { boundsOf, cornersOf, type Dimension, type Rect } from '../../../core/geometry.ts';
import { paddingRectIn, screenBox, sidesOf } from '../../../dom/measure/boxes.ts';
import { closest, type Part } from '../../../dom/measure/survey.ts';
import type { Space } from '../../scene/measure-part.ts';
import { alphaOf } from './paint.ts';

/** A font size is measured as a line this many ems long, so that it is known as finely as any edge. */
export const RULER_EMS = 50;

/** About how tall a font is, in ems. */
const FONT_HEIGHT = 1.2;

/** An inline element has no transform of its own, and no exact size to tell a scale by. */
export const blockOf = (part: Part): Part => closest(part, (at) => at.style.display !== 'inline') ?? part;

/** The rect around all of the rects that have any size. */
export function around(rects: Rect[]): Rect {
  const shown = rects.filter(({ width, height }) => width || height);
  return shown.length > 1 ? boundsOf(shown.flatMap(cornersOf)) : (shown[0] ?? { x: 0, y: 0, width: 0, height: 0 });
}

/** Whether a part has text that is there to be seen. That for screen readers alone is clipped to a px. */
export function showsText(part: Part): boolean {
  const { texts, style } = part;
  if (!texts.length || !parseFloat(style.fontSize)) return false;
  const isInked =
    alphaOf(style.color) > 0 ||
    style.backgroundClip === 'text' ||
    style.textShadow !== 'none' ||
    !!parseFloat(style.webkitTextStrokeWidth);
  return isInked && !closest(part, (at) => at.parent && at.clipsChildren && at.element.clientHeight <= 1);
}

/** Text of this many lines is a paragraph. */
const PARAGRAPH = 3;

/** How far short of its column a paragraph's longest line may stop, and still fill it, in lines' heights. */
const RAG = 2;

function contentRect(element: Element): Rect {
  const box = screenBox(element);
  const { x, y, width, height } = paddingRectIn(box, element);
  const { left, right } = sidesOf(element, 'padding-%');
  return boxBounds(partOf(box, { x: x + left, y, width: width - left - right, height }));
}

/**
 * The rect around some lines. A paragraph's ragged side is taken to be the side of its column, as the eye takes it.
 * Its longest line changes every few px of width, and each change would have to be searched for.
 */
function aroundLines(lines: DOMRect[], block: Part): Rect {
  const ink = around(lines);
  if (lines.length < PARAGRAPH || block.turned || /flex|grid/.test(block.style.display)) return ink;
  const column = contentRect(block.element);
  function fill(side: 'left' | 'right', gap: number): number {
    const isRagged = lines.some((line) => Math.abs(line[side] - lines[0]![side]) > 1);
    return isRagged && gap > 0 && gap < RAG * lines[0]!.height ? gap : 0;
  }
  const [left, right] = [fill('left', ink.x - column.x), fill('right', column.x + column.width - ink.x - ink.width)];
  return { ...ink, x: ink.x - left, width: ink.width + left + right };
}

/** Returns the way to measure a part's own text, in client px. The range is shared, as each live one slows the DOM. */
export function textGauge(part: Part, range: Range): () => Rect {
  const { texts, style } = part;
  const { lineHeight, fontSize } = style;
  // A line's rect is as tall as the font's tallest glyphs, which hardly any text is, and a tight line cannot be.
  const em = parseFloat(fontSize);
  const spareShare = 1 - Math.min(parseFloat(lineHeight) || em, em) / (FONT_HEIGHT * em) || 0;
  function measure(text: Text): Rect {
    // White space that hangs off the end of a line shows nothing.
    range.setStart(text, text.length - text.data.trimStart().length);
    range.setEnd(text, text.data.trimEnd().length);
    const lines = [...range.getClientRects()];
    const { x, y, width, height } = aroundLines(lines, blockOf(part));
    const spare = (lines[0]?.height ?? 0) * spareShare;
    return { x, y: y + spare / 2, width, height: height - spare };
  }
  return () => around(texts.map(measure));
}

/** The nearest element that may be drawn at another scale than its parent. All that it holds share its scale. */
export const scalerOf = (part: Part): Part =>
  closest(
    blockOf(part),
    ({ parent, style: { transform, scale = 'none', zoom = '1' } }) =>
      !parent || transform !== 'none' || scale !== 'none' || zoom !== '1',
  )!;

/** A line of `RULER_UNITS` of an element's own units each way, as it is drawn. */
export function rulerOf({ element }: Part, space: Space): Box {
  const [across, down] = scaleOf(space(screenBox(element)));
  return uprightBox({ x: 0, y: 0, width: RULER_UNITS * across, height: RULER_UNITS * down });
}

export const RULER_UNITS = 100;

/** A line of `RULER_EMS` in a part's font, given the ruler of its scaler. Its height is that of a line of one unit. */
export const fontRuler = ({ style }: Part, { height }: Box): Box =>
  uprightBox({
    x: 0,
    y: 0,
    width: (RULER_EMS * parseFloat(style.fontSize) * height) / RULER_UNITS,
    height: (RULER_EMS * height) / RULER_UNITS,
  });

/** All that clips a part's own text, innermost last. */
export const clipsOfText = (part: Part): Part[] =>
  [...part.clips, ...(part.clipsChildren ? [part] : [])].filter((clip) => clip.parent);

/** What lies outside a scroller cuts only what can be scrolled past it. */
export const fromLastScroller = (clips: Part[]): Part[] =>
  clips.slice(
    Math.max(
      0,
      clips.findLastIndex((clip) => clip.scrolls),
    ),
  );

/** What could cut a part's text off with nothing to show for it, and along which axis if only one. */
export function cuttersOf(part: Part): { clips: Part[]; dimension?: Dimension } {
  const all = clipsOfText(part);
  if (!all.length || all.some(({ style }) => parseInt(style.webkitLineClamp))) return { clips: [] };
  const clips = fromLastScroller(all);
  const { style, clipsChildren } = blockOf(part);
  const hasEllipsis = clipsChildren && style.textOverflow !== 'clip' && !/flex|grid/.test(style.display);
  return hasEllipsis ? { clips, dimension: 1 } : { clips };
}
