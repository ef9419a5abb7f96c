import { uprightBox, type Box } from '../../core/box.ts';
import { boundsOf, cornersOf, type Rect } from '../../core/geometry.ts';
import { styleOf } from '../../dom/elements.ts';
import type { Part } from '../scene/survey.ts';

const TRANSPARENT = /^(transparent|rgba\(.*, 0\)|.*\/ 0\))$/;
const PICTURE = /^(img|svg|canvas|video|iframe|embed|object|input|select|textarea|progress|meter|hr)$/;

const hasPseudoElement = (element: Element): boolean =>
  ['::before', '::after'].some((pseudo) => !/^(none|normal)$/.test(getComputedStyle(element, pseudo).content));

/** Whether an element draws anything of its own. */
export function paints({ element, style, seen, texts }: Part): boolean {
  return (
    seen &&
    (texts.length > 0 ||
      !TRANSPARENT.test(style.backgroundColor) ||
      PICTURE.test(element.localName) ||
      style.backgroundImage !== 'none' ||
      style.boxShadow !== 'none' ||
      (/[1-9]/.test(style.borderWidth) && !TRANSPARENT.test(style.borderColor)) ||
      hasPseudoElement(element))
  );
}

/** Returns the way to measure a run of text, in client px. */
export function textGauge(text: Text): () => Rect {
  const range = text.ownerDocument.createRange();
  const { lineHeight, fontSize } = styleOf(text.parentElement ?? ((text.parentNode as ShadowRoot).host as Element));
  // A range is as tall as the font's tallest glyphs, which a tight line of text is not.
  const kept = Math.min(parseFloat(lineHeight) || Infinity, parseFloat(fontSize));
  return () => {
    // White space that hangs off the end of a line shows nothing.
    range.setStart(text, text.data.length - text.data.trimStart().length);
    range.setEnd(text, text.data.trimEnd().length);
    const { x, y, width, height } = range.getBoundingClientRect();
    const line = range.getClientRects()[0]?.height ?? 0;
    const spare = line * Math.max(0, 1 - kept / (FONT_HEIGHT * parseFloat(fontSize)));
    return { x, y: y + spare / 2, width, height: height - spare };
  };
}

/** About how tall a font is, in ems. */
const FONT_HEIGHT = 1.2;

/** The box around all of the rects that have any size. */
export function around(rects: Rect[]): Box {
  const shown = rects.filter(({ width, height }) => width || height);
  return uprightBox(shown.length > 1 ? boundsOf(shown.flatMap(cornersOf)) : (shown[0] ?? rects[0]!));
}
