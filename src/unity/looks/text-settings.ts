/** Text and TextMeshPro, read into one shape. */
import { toSides, type Sides } from '../../core/geometry.ts';
import { round } from '../../core/print/jsx.ts';
import type { Style } from '../draft.ts';
import type { Entity } from '../read/entity.ts';
import { assetOf, clamp, colorOf, fieldsOf, flagOf, numberOf, quadOf, textOf } from '../read/fields.ts';
import type { AssetReference, Color, Fields } from '../read/fields.ts';
import type { Dialect } from './rich-text.ts';

export interface TextSettings {
  text: string;
  dialect: Dialect;
  font: AssetReference | undefined;
  /** TextMeshPro's, which may give it an outline and a shadow. */
  material?: AssetReference | undefined;
  color: Color;
  fontSize: number;
  /** The least and greatest size, for Best Fit and Auto Size. */
  fitsBetween: [number, number] | undefined;
  across: 'left' | 'center' | 'right' | 'justify';
  down: 'start' | 'center' | 'end';
  wraps: boolean;
  overflow: 'visible' | 'cut' | 'ellipsis';
  /** Unset for the font's own. */
  weight: number | undefined;
  isItalic: boolean;
  /** Its line height in ems, given its font's. */
  lineHeightFor(natural: number): number;
  /** Inside its rect. A side below zero reaches out of that. */
  margin: Sides;
  style: Style;
}

/** Arial's own, and near enough that of TextMeshPro's default font. */
export const LINE_HEIGHT = 1.15;

const BOLD = 700;

const fontSizeOf = (saved: unknown, fallback: number): number => Math.max(round(numberOf(saved, fallback)), 1);

function rangeOf(isOn: unknown, min: unknown, max: unknown): TextSettings['fitsBetween'] {
  const most = fontSizeOf(max, 40);
  return flagOf(isOn) ? [Math.min(fontSizeOf(min, 10), most), most] : undefined;
}

function readLegacy({ m_Text, m_Color, m_FontData }: Fields): TextSettings {
  const data = fieldsOf(m_FontData);
  const anchor = clamp(Math.round(numberOf(data.m_Alignment)), 0, 8);
  const fontStyle = numberOf(data.m_FontStyle);
  const fontSize = fontSizeOf(data.m_FontSize, 14);
  const range = rangeOf(data.m_BestFit, data.m_MinSize, data.m_MaxSize);
  return {
    text: textOf(m_Text),
    dialect: flagOf(data.m_RichText, true) ? 'legacy' : 'plain',
    font: assetOf(data.m_Font),
    color: colorOf(m_Color),
    fontSize,
    // Unity widens the range to hold the Font Size.
    fitsBetween: range && [Math.min(range[0], fontSize), Math.max(range[1], fontSize)],
    across: (['left', 'center', 'right'] as const)[anchor % 3]!,
    down: (['start', 'center', 'end'] as const)[Math.floor(anchor / 3)]!,
    wraps: !flagOf(data.m_HorizontalOverflow),
    overflow: flagOf(data.m_VerticalOverflow) ? 'visible' : 'cut',
    weight: fontStyle & 1 ? BOLD : undefined,
    isItalic: !!(fontStyle & 2),
    lineHeightFor: (natural) => natural * numberOf(data.m_LineSpacing, 1),
    margin: toSides(0),
    style: {},
  };
}

/** What `m_textAlignment` holds once the two axes have fields of their own. */
const SPLIT_ALIGNMENT = 0xffff;

const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t', v: '\n', '\\': '\\' };

/** Character codes are read even with Parse Escape Characters off. */
const unescaped = (text: string, parsesControls: boolean): string =>
  text.replace(/\\(?:([nrtv\\])|u([\dA-Fa-f]{4})|U(00(?:0[\dA-Fa-f]|10)[\dA-Fa-f]{4}))/g, (whole, key, short, long) =>
    key ? (parsesControls ? ESCAPES[key]! : whole) : String.fromCodePoint(parseInt(short ?? long, 16)),
  );

/** TextMeshPro's bits for both axes. */
export function alignmentOf({ m_textAlignment, m_HorizontalAlignment, m_VerticalAlignment }: Fields): number {
  const joined = numberOf(m_textAlignment, SPLIT_ALIGNMENT);
  return joined === SPLIT_ALIGNMENT ? numberOf(m_HorizontalAlignment) | numberOf(m_VerticalAlignment) : joined;
}

/** The OpenType features that are on. Unity saves each tag backwards, in hex. Older files have only a flag. */
function featuresOf({ m_ActiveFontFeatures: saved, m_enableKerning }: Fields): string[] {
  if (saved == null || /^0+$/.test(textOf(saved))) return flagOf(m_enableKerning, true) ? ['kern'] : [];
  return Buffer.from(textOf(saved), 'hex').reverse().toString('latin1').match(/.{4}/g) ?? [];
}

function readTextMeshPro(fields: Fields): TextSettings {
  const alignment = alignmentOf(fields);
  const features = featuresOf(fields);
  const fontStyle = numberOf(fields.m_fontStyle);
  const weight = numberOf(fields.m_fontWeight, 400);
  const ems = (hundredths: unknown) => (numberOf(hundredths) ? `${round(numberOf(hundredths) / 100, 4)}em` : undefined);
  const [left, top, right, bottom] = quadOf(fields.m_margin);
  const overflow = numberOf(fields.m_overflowMode);
  return {
    text: unescaped(textOf(fields.m_text), flagOf(fields.m_parseCtrlCharacters, true)),
    dialect: flagOf(fields.m_isRichText, true) ? 'tmp' : 'plain',
    font: assetOf(fields.m_fontAsset),
    material: assetOf(fields.m_sharedMaterial),
    color: colorOf(fields.m_fontColor),
    fontSize: fontSizeOf(fields.m_fontSize, 36),
    fitsBetween: rangeOf(fields.m_enableAutoSizing, fields.m_fontSizeMin, fields.m_fontSizeMax),
    across: alignment & 0x22 ? 'center' : alignment & 0x4 ? 'right' : alignment & 0x18 ? 'justify' : 'left',
    down: alignment & 0x400 ? 'end' : alignment & 0x3a00 ? 'center' : 'start',
    wraps: [1, 2].includes(numberOf(fields.m_TextWrappingMode ?? fields.m_enableWordWrapping, 1)),
    overflow: overflow === 0 ? 'visible' : overflow === 1 ? 'ellipsis' : 'cut',
    weight: fontStyle & 1 ? BOLD : weight === 400 ? undefined : weight,
    isItalic: !!(fontStyle & 2),
    lineHeightFor: (natural) => natural + numberOf(fields.m_lineSpacing) / 100,
    margin: { top, right, bottom, left },
    style: {
      fontVariantCaps: fontStyle & 32 ? 'small-caps' : undefined,
      fontVariantLigatures: features.includes('liga') ? 'normal' : undefined,
      fontKerning: features.includes('kern') ? undefined : 'none',
      textAlignLast: alignment & 0x10 ? 'justify' : undefined,
      textDecoration:
        [fontStyle & 4 && 'underline', fontStyle & 64 && 'line-through'].filter(Boolean).join(' ') || undefined,
      textTransform: fontStyle & 16 ? 'uppercase' : fontStyle & 8 ? 'lowercase' : undefined,
      letterSpacing: ems(fields.m_characterSpacing),
      wordSpacing: ems(fields.m_wordSpacing),
    },
  };
}

export const readText = ({ kind, fields }: Entity): TextSettings =>
  kind === 'Text' ? readLegacy(fields) : readTextMeshPro(fields);
