import { mapSides, type Sides } from '../../core/geometry.ts';
import { round } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import { defined, isDraft, type Content, type Draft, type Style } from '../draft.ts';
import { followsContent, type Slot } from '../layout/slot.ts';
import { componentOf, type GameObject } from '../read/hierarchy.ts';
import { shadowList, shadowsOf } from './color.ts';
import { fontStyle, materialStyle, metricsOf, textColorOf } from './font.ts';
import { paintOf } from './paint.ts';
import { parseRichText } from './rich-text.ts';
import { readText, type TextSettings } from './text-settings.ts';

export const textComponentOf = (object: GameObject) => componentOf(object, 'Text', 'TextMeshProUGUI');

/** What an object's text says, less its tags. */
export function plainTextOf(object: GameObject): string {
  const component = textComponentOf(object);
  return component ? unstyledIn(object, readText(component).text).trim() : '';
}

const flatten = (run: Content): string =>
  typeof run === 'string' ? run : ((run as Draft).children ?? []).map(flatten).join('');

/** Some other text as this object would show it, less the styles of its tags. */
export function unstyledIn(object: GameObject | undefined, text: string): string {
  const component = object && textComponentOf(object);
  return parseRichText(text, component ? readText(component).dialect : 'plain', () => {})
    .map(flatten)
    .join('');
}

function cssSides({ top, right, bottom, left }: Sides): string | undefined {
  const sides = [top, right, bottom, left].map((side) => round(side));
  return sides.some(Boolean) ? sides.map((side) => `${side}px`).join(' ') : undefined;
}

/** No letter of a common font is wider, in ems. */
const WIDEST_LETTER = 0.8;

/** The width to reckon with where the screen decides it. */
const NARROW = 200;

/** Whether a text may come to more than one line. Most are short labels, which are spared a box. */
function mayBreak(object: GameObject, { wraps, fontSize }: TextSettings, [width]: Slot['lengths']): boolean {
  const text = plainTextOf(object);
  return (
    text.includes('\n') ||
    (wraps && text.length * fontSize * WIDEST_LETTER > (typeof width === 'number' ? width : NARROW))
  );
}

/** For the box around a text that is cut off: it shows only whole lines. `lines` is how many fit, if that is known. */
function wholeLinesStyle(object: GameObject, text: TextSettings, lines: number | undefined, context: Context): Style {
  if (text.overflow === 'ellipsis' && lines) {
    return { display: '-webkit-box', WebkitBoxOrient: 'vertical', WebkitLineClamp: lines, overflow: 'hidden' };
  }
  if (text.overflow === 'ellipsis') context.leave('setting', 'the ellipsis of a wrapping text that stretches', object);
  // The lines that are left are aligned. A browser without `round` keeps to `maxHeight`, and shows them at the top.
  const isAligned = text.down !== 'start' && !/<size/i.test(text.text);
  const maxBlockSize = isAligned ? 'min(100%, max(1lh, round(down, 100%, 1lh) + 1px))' : undefined;
  // The lines that do not fit go to further columns, which are out of sight.
  return {
    maxHeight: '100%',
    maxBlockSize,
    columnWidth: '100000px',
    columnFill: 'auto',
    orphans: 1,
    widows: 1,
    overflow: 'clip',
  };
}

/** A grid would make a row of each run, and a plain element in a node takes input unless it is told not to. */
const boxed = (runs: Content[], style: Style): Content[] =>
  !runs.some(isDraft) && !Object.keys(style).length
    ? runs
    : [
        {
          tag: 'span',
          label: 'lines',
          style: { display: 'block', pointerEvents: 'inherit', ...style },
          children: runs,
        },
      ];

const VERTICAL_ALIGN = { start: undefined, center: 'center', end: 'bottom' };

/** An object's Text or TextMeshPro, as a `RectNode` or a `RectText` that has yet to be placed. */
export function textDraft(object: GameObject, lengths: Slot['lengths'], context: Context): Draft | undefined {
  const component = textComponentOf(object);
  if (!component) return;
  const text = readText(component);
  const { fitsBetween, across, down, wraps, overflow, margin } = text;
  const { content } = context.wiring.get(object) ?? {};
  const { color, alpha } = paintOf(object, textColorOf(text, context), context);
  const { scale, lineHeight } = metricsOf(text, context);
  const fontSize = round((fitsBetween?.[1] ?? text.fontSize) * scale);
  const dropTag = (tag: string): void => context.leave('setting', `the rich-text tag <${tag}>`, object);
  const runs = parseRichText(text.text.replace(/\r\n?/g, '\n'), text.dialect, dropTag);

  // A box that hugs its text gives it nothing to fit, or to be aligned in.
  const [width, height] = lengths;
  const range = content || height === 'hugs' || width === 'hugs' ? undefined : fitsBetween;
  const sharesBox = object.children.length > 0 && followsContent(lengths);
  const isCut = overflow !== 'visible' && height !== 'hugs' && !range && !sharesBox;
  const hasEllipsis = isCut && overflow === 'ellipsis' && !wraps;
  const cutsLines = isCut && !hasEllipsis && (content ? wraps && content.length > 0 : mayBreak(object, text, lengths));
  const room = typeof height === 'number' ? height - margin.top - margin.bottom : undefined;
  const lines = room && Math.max(Math.floor(room / (fontSize * lineHeight || 1) + 0.01), 1);
  const reach = cssSides(mapSides((side) => Math.min(margin[side], 0)));

  const look: Style = {
    color,
    ...fontStyle(object, text, context),
    ...text.style,
    // TextMeshPro takes no notice of Outline and Shadow components.
    ...(component.kind === 'Text'
      ? { textShadow: shadowList(shadowsOf(object, alpha)) }
      : materialStyle(object, text, alpha, context)),
    padding: cssSides(mapSides((side) => Math.max(margin[side], 0))),
    textAlign: across === 'left' ? undefined : across,
    whiteSpace: wraps ? undefined : 'pre',
  };
  const box = defined({ ...(cutsLines && wholeLinesStyle(object, text, lines, context)), margin: reach });
  const children = content?.length === 0 ? content : boxed(content ?? runs, box);
  if (range) {
    const [minFontSize, maxFontSize] = range.map((size) => round(size * scale));
    const props = { minFontSize, maxFontSize, verticalAlign: VERTICAL_ALIGN[down] };
    // A long word should shrink the font, and not break.
    return { tag: 'RectText', props, style: { ...look, overflowWrap: 'normal' }, children };
  }

  const place = down === 'start' ? undefined : isCut ? `safe ${down}` : down;
  // Text that overflows its line does so on both sides if it is centred.
  const justifyContent = !wraps && !hasEllipsis && /center|right/.test(across) ? across : undefined;
  const style: Style = {
    ...look,
    fontSize,
    // Newer browsers align a block's content without a grid.
    display: (place ?? justifyContent) && !hasEllipsis ? 'grid' : undefined,
    ...(cutsLines && place ? { gridTemplateRows: '100%', alignItems: place } : { alignContent: place }),
    justifyContent,
    [hasEllipsis ? 'overflow' : 'overflowY']: isCut && !reach ? 'clip' : undefined,
    textOverflow: hasEllipsis ? 'ellipsis' : undefined,
  };
  return { tag: 'RectNode', style, children };
}
