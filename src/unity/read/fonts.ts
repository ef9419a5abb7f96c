/** Font files, and TextMeshPro's font assets, which name one. */
import { parse } from 'node:path';
import { create } from 'fontkitten';
import { Namer } from '../names.ts';
import { copiedFile, readAsset, remembered, type Assets, type CopiedFile } from './assets.ts';

/** A font file, as `@font-face` declares it. */
export interface Face {
  file: CopiedFile;
  /** Only letters, digits and spaces. */
  family: string;
  weight: number;
  isItalic: boolean;
}

export interface Font {
  /** Or why there is none. */
  face: Face | string;
  /** In ems. */
  lineHeight?: number;
  /** For TextMeshPro: what it multiplies every font size by. */
  scale?: number;
  /** For TextMeshPro: the font size at which its letters were drawn, in which its materials measure. */
  pointSize?: number;
  /** For TextMeshPro: whether it names other font assets, for other weights or for letters that it lacks. */
  leansOnOthers?: boolean;
}

export type Fonts = (guid: string) => Font;

function readFontFile(path: string, bytes: Buffer, faces: Namer): Font {
  const { name, ext } = parse(path);
  try {
    const opened = create(bytes);
    const font = opened.isCollection ? opened.fonts[0]! : opened;
    const weight = Math.min(Math.max(font['OS/2']?.usWeightClass || 400, 1), 1000);
    const isItalic = !!(font['OS/2']?.fsSelection.italic || font.italicAngle);
    const given = (font.getName('preferredFamily') ?? font.familyName).match(/[\p{L}\d]+/gu)?.join(' ') ?? 'Font';
    // Two files that claim one family, weight and slant, as a condensed cut may, must not hide one another.
    const family = faces.take(`${weight} ${isItalic} ${given}`).replace(/^\S+ \S+ /, '');
    const lineHeight = (font.ascent - font.descent + font.lineGap) / font.unitsPerEm;
    return { face: { file: copiedFile(name, ext.slice(1), bytes), family, weight, isItalic }, lineHeight };
  } catch {
    return { face: 'not a font that can be read' };
  }
}

/** A font asset holds its picture as text, often many MB of it. Only these few lines matter. */
function readFontAsset(text: string, fileOf: Fonts): Font {
  const metric = (name: string): number | undefined =>
    Math.abs(Number(new RegExp(`^ +(?:m_)?${name}: (\\S+)`, 'm').exec(text)?.[1])) || undefined;
  const guid = /(?:ourceFontFileGUID: |m_SourceFontFile(?:_EditorRef)?: \{[^}]{0,80}guid: )(\w+)/.exec(text)?.[1];
  const source = guid ? fileOf(guid) : { face: 'not found' };
  const [pointSize, line] = [metric('PointSize'), metric('LineHeight')];
  return {
    face: typeof source.face === 'string' ? `its font file is ${source.face}` : source.face,
    lineHeight: pointSize && line ? line / pointSize : source.lineHeight,
    scale: metric('Scale'),
    pointSize,
    leansOnOthers: /(?:Typeface:|allbackFontAsset(?:s|Table):\s+-) \{fileID: [1-9]/.test(text),
  };
}

export function openFonts(assets: Assets): Fonts {
  const faces = new Namer();
  const fileOf = remembered((guid: string): Font => {
    const asset = readAsset(assets, guid);
    return typeof asset === 'string' ? { face: asset } : readFontFile(asset.path, asset.bytes, faces);
  });
  return remembered((guid: string): Font => {
    if (!/\.asset$/i.test(assets(guid)?.path ?? '')) return fileOf(guid);
    const asset = readAsset(assets, guid);
    return typeof asset === 'string' ? { face: asset } : readFontAsset(asset.bytes.toString('latin1'), fileOf);
  });
}
