import { round } from '../../core/print/jsx.ts';
import type { Content, Draft, Style } from '../draft.ts';

/** `plain` is a text with rich text off. */
export type Dialect = 'plain' | 'legacy' | 'tmp';

const TAG = /<(\/?)(#[\da-f]{3,8}|[a-z][a-z-]*)(?:=([^<>]{0,200})| [^<>]{0,200})?>/gi;

const LEGACY_TAG = /^(b|i|size|color|material|quad)$/;

/** Tags that Unity knows and that have no place here. Any tag that it does not know is text, there as here. */
const DROPPED =
  /^(material|quad|a|align|alpha|cspace|font|font-weight|gradient|indent|line-height|line-indent|link|margin(-left|-right)?|mspace|page|pos|rotate|space|sprite|style|voffset|width)$/;

const COLOR_NAME =
  /^(aqua|black|blue|brown|cyan|darkblue|fuchsia|green|grey|lightblue|lime|magenta|maroon|navy|olive|orange|purple|red|silver|teal|white|yellow)$/;

/** Where TextMeshPro's names differ from those of legacy text and of CSS. */
const TMP_COLORS: Record<string, string> = { green: '#00ff00', orange: '#ff8000', purple: '#a020f0' };

/** TextMeshPro's tags that stand for one character. */
const CHARACTERS = new Map(
  Object.entries({ br: '\n', cr: '', nbsp: '\u00a0', shy: '\u00ad', zwsp: '\u200b', zwj: '\u200d' }),
);

const STYLING_TAG = /^(b|i|u|s|sub|sup|color|mark|size|nobr|smallcaps|lowercase|uppercase|allcaps)$/;

const MAX_NESTING = 32;

const span = (label: string, style: Style): Draft => ({ tag: 'span', label, style });

const colorIn = (value: string): string | undefined =>
  /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(value) || COLOR_NAME.test(value) ? value : undefined;

function sizeIn(value: string): string | number | undefined {
  const [, sign, digits, unit] = /^([+-]?)(\d{1,5}(?:\.\d+)?)(px|%|em)?$/.exec(value) ?? [];
  if (!digits) return;
  const size = round(Number(digits));
  return sign ? `calc(1em ${sign} ${size}px)` : unit ? `${size}${unit}` : size;
}

function elementFor(name: string, value: string): Draft | undefined {
  if (/^(b|i|u|s|sub|sup)$/.test(name)) return { tag: name };
  if (name === 'color' && colorIn(value)) return span('colored', { color: value });
  if (name === 'mark') return span('marked', { backgroundColor: colorIn(value) ?? '#ffff0040' });
  if (name === 'size' && sizeIn(value) != null) return span('sized', { fontSize: sizeIn(value) });
  if (name === 'nobr') return span('unbroken', { whiteSpace: 'pre' });
  if (name === 'smallcaps') return span(name, { fontVariant: 'small-caps' });
  if (name === 'lowercase') return span(name, { textTransform: name });
  if (name === 'uppercase' || name === 'allcaps') return span('uppercase', { textTransform: 'uppercase' });
}

/** A text as strings and elements. No part of it becomes markup, but for the tags and values that are checked here. */
export function parseRichText(text: string, dialect: Dialect, onDropped: (tag: string) => void): Content[] {
  const root: Content[] = [];
  /** The tags in force. Each has `children` once something has been put in it. */
  const open: { name: string; element: Draft; children?: Content[] }[] = [];
  function add(text: string): void {
    if (!text) return;
    let siblings = root;
    for (const tag of open) {
      if (!tag.children) siblings.push({ ...tag.element, children: (tag.children = []) });
      siblings = tag.children;
    }
    siblings.push(typeof siblings.at(-1) === 'string' ? `${siblings.pop() as string}${text}` : text);
  }

  /** Tags need not nest: those that were opened later go on, in elements of their own. */
  function close(name: string): boolean {
    const index = open.findLastIndex((tag) => tag.name === name);
    if (index < 0) return dialect === 'tmp' && STYLING_TAG.test(name);
    open.splice(index, 1);
    for (const later of open.slice(index)) later.children = undefined;
    return true;
  }

  let isLiteral = false;
  function obey(isClosing: boolean, name: string, value: string): boolean {
    if (dialect === 'legacy' && !LEGACY_TAG.test(name)) return false;
    if (name === 'noparse') isLiteral = !isClosing;
    else if (isLiteral) return false;
    else if (CHARACTERS.has(name)) add(CHARACTERS.get(name)!);
    else if (DROPPED.test(name)) onDropped(name);
    else if (isClosing) return close(name);
    else {
      const known = dialect === 'tmp' && Object.hasOwn(TMP_COLORS, value) ? TMP_COLORS[value]! : value;
      const element = open.length < MAX_NESTING && elementFor(name, known);
      if (!element) return false;
      open.push({ name, element });
    }
    return true;
  }

  let end = 0;
  for (const { 0: whole, 1: slash, 2: word = '', 3: given = '', index } of dialect === 'plain'
    ? []
    : text.matchAll(TAG)) {
    add(text.slice(end, index));
    end = index + whole.length;
    const [name, value] = word.startsWith('#') && dialect === 'tmp' ? ['color', word] : [word, given];
    if (!obey(!!slash, name.toLowerCase(), value.replaceAll('"', '').toLowerCase())) add(whole);
  }
  add(text.slice(end));
  return root;
}
