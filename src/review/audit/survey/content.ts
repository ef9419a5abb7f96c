import { boundsOf, cornersOf, type Rect } from '../../../core/geometry.ts';
import { isControl } from '../../../core/hit/touch.ts';
import { nativeRole } from '../../../dom/node/roles.ts';
import { closest, type Part } from '../../../dom/measure/survey.ts';

const TRANSPARENT = /^(transparent|rgba\(.*, 0\)|.*\/ 0\))$/;
const PICTURE = /^(img|svg|canvas|video|iframe|embed|object|input|select|textarea|progress|meter|hr)$/;

const hasPseudoElement = (element: Element): boolean =>
  ['::before', '::after'].some((pseudo) => !/^(none|normal)$/.test(getComputedStyle(element, pseudo).content));

/** Whether an element draws anything of its own. */
function paints({ element, style, seen, texts }: Part): boolean {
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

/** About how tall a font is, in ems. */
const FONT_HEIGHT = 1.2;

/** The rect around all of the rects that have any size. */
export function around(rects: Rect[]): Rect {
  const shown = rects.filter(({ width, height }) => width || height);
  return shown.length > 1 ? boundsOf(shown.flatMap(cornersOf)) : (shown[0] ?? { x: 0, y: 0, width: 0, height: 0 });
}

/** Returns the way to measure a run of text, in client px. The range is shared, as each live one slows the DOM. */
function textGauge(text: Text, { lineHeight, fontSize }: CSSStyleDeclaration, range: Range): () => Rect {
  // A line's rect is as tall as the font's tallest glyphs, which hardly any text is, and a tight line cannot be.
  const em = parseFloat(fontSize);
  const spareShare = 1 - Math.min(parseFloat(lineHeight) || em, em) / (FONT_HEIGHT * em) || 0;
  return () => {
    // White space that hangs off the end of a line shows nothing.
    range.setStart(text, text.length - text.data.trimStart().length);
    range.setEnd(text, text.data.trimEnd().length);
    const lines = [...range.getClientRects()];
    const { x, y, width, height } = around(lines);
    const spare = (lines[0]?.height ?? 0) * spareShare;
    return { x, y: y + spare / 2, width, height: height - spare };
  };
}

/** A part that lies in its parent's flow, and is not moved from there on purpose. */
function isContent({ node, style }: Part): boolean {
  const { rotation, scale, offset } = node?.props ?? {};
  const isMoved = node ? (rotation ?? scale ?? offset) : style.transform !== 'none';
  return !isMoved && !/absolute|fixed/.test(style.position);
}

export interface Label {
  part: Part;
  rect(): Rect;
}

/** What the ordinary HTML and the text in a node add up to. */
interface Contents {
  shows: boolean;
  flow: (() => Rect)[];
  readables: (() => Rect)[];
  /** Each element whose text is there to be seen, with the way to measure that text. */
  labels: Label[];
}

export function gatherContents(parts: Part[], range: Range): Map<Part, Contents> {
  const contents = new Map<Part, Contents>();
  for (const part of parts) if (part.node) contents.set(part, { shows: false, flow: [], readables: [], labels: [] });
  for (const part of parts) {
    const owner = closest(part, (at) => at.node);
    if (!owner || !part.seen) continue;
    const own = contents.get(owner)!;
    const bounds = (): Rect => part.element.getBoundingClientRect();
    const texts = part.texts.map((text) => textGauge(text, part.style, range));
    if (!own.shows && paints(part)) {
      own.shows = true;
      // To its neighbours, a scroller shows its rows.
      for (const clip of part.clips) if (clip.scrolls && clip.node) contents.get(clip)!.shows = true;
    }
    // Text for screen readers alone is clipped to a px.
    const clippedInside = part !== owner && closest(part, (at) => at === owner || at.clipsChildren) !== owner;
    const isForEyes = () => !closest(part, (at) => at.parent && at.clipsChildren && at.element.clientHeight <= 1);
    if (texts.length && isForEyes()) own.labels.push({ part, rect: () => around(texts.map((text) => text())) });
    if (!clippedInside) own.readables.push(...texts);
    else if (texts.length && part.element.clientHeight > 1) own.readables.push(bounds);
    if (!part.node && part.takes && isControl(nativeRole(part.element))) own.readables.push(bounds);

    const flowsIn = (from: Part | undefined): Part | undefined =>
      closest(from, (at) => at.node || at.clipsChildren || !isContent(at));
    contents.get(flowsIn(part)!)?.flow.push(...texts);
    if (isContent(part) && part.style.display !== 'inline') contents.get(flowsIn(part.parent)!)?.flow.push(bounds);
  }
  return contents;
}
