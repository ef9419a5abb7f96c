/** What a text's font and material make of its letters. */
import { round } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import type { Style } from '../draft.ts';
import { nameAsset } from '../read/assets.ts';
import { assetOf, colorOf, fieldsOf, isBuiltIn, numberOf, type Color } from '../read/fields.ts';
import type { Font } from '../read/fonts.ts';
import type { GameObject } from '../read/hierarchy.ts';
import { cssColor, multiply, WHITE } from './color.ts';
import { LINE_HEIGHT, type TextSettings } from './text-settings.ts';

const fontOf = ({ font }: TextSettings, context: Context): Font | undefined =>
  font && !isBuiltIn(font) ? context.fonts(font.guid) : undefined;

/** What a font size is to be multiplied by, and the line height in ems. */
export function metricsOf(text: TextSettings, context: Context): { scale: number; lineHeight: number } {
  const { scale = 1, lineHeight = LINE_HEIGHT } = fontOf(text, context) ?? {};
  return { scale, lineHeight: Math.max(round(text.lineHeightFor(lineHeight), 3), 0) };
}

export function fontStyle(object: GameObject, text: TextSettings, context: Context): Style {
  const { face: found, leansOnOthers } = fontOf(text, context) ?? {};
  if (leansOnOthers)
    context.leave('setting', `the fallbacks and weights of ${nameAsset(context.assets, text.font!.guid)}`, object);
  if (typeof found === 'string')
    context.leave('font', `${nameAsset(context.assets, text.font!.guid)} (${found})`, object);
  const face = typeof found === 'object' ? found : undefined;
  if (face) context.declare(face);
  const weight = Math.max(text.weight ?? (face ? 0 : 400), face?.weight ?? 0);
  const { lineHeight } = metricsOf(text, context);
  return {
    fontFamily: face && `'${face.family}', Arial, sans-serif`,
    fontWeight: weight === 400 ? undefined : weight,
    fontStyle: text.isItalic || face?.isItalic ? 'italic' : undefined,
    lineHeight: lineHeight === LINE_HEIGHT ? undefined : lineHeight,
  };
}

const materialOf = ({ material }: TextSettings, context: Context) => material && context.materials(material.guid);

/** A text's colour, before any control tints it. */
export function textColorOf(text: TextSettings, context: Context): Color {
  const face = materialOf(text, context)?.values._FaceColor;
  return multiply(text.color, face ? colorOf(face) : WHITE);
}

const UNDRAWN: Record<string, string> = { GLOW_ON: 'glow', BEVEL_ON: 'lighting', UNDERLAY_INNER: 'inner underlay' };

/** The outline and the underlay of a TextMeshPro material. */
export function materialStyle(object: GameObject, text: TextSettings, alpha: number, context: Context): Style {
  const material = materialOf(text, context);
  const name = text.material && nameAsset(context.assets, text.material.guid);
  if (!material) {
    // A font's own material has no effects unless someone gave it some, and a missing font is listed already.
    if (name && text.material!.guid !== text.font?.guid)
      context.leave('setting', `the material ${name} (not found)`, object);
    return {};
  }
  const { values, keywords } = material;
  for (const [keyword, effect] of Object.entries(UNDRAWN)) {
    if (keywords.includes(keyword)) context.leave('setting', `the ${effect} of the material ${name}`, object);
  }
  if ([values._FaceTex, values._OutlineTex].some((slot) => assetOf(fieldsOf(slot).m_Texture)))
    context.leave('setting', `the texture of the material ${name}`, object);

  // A value of 1 is as far as the letters' distance field reaches: with 10 px of it at 90 pt, that is 0.111 em.
  const reach = numberOf(values._GradientScale, 10) / (fontOf(text, context)?.pointSize ?? 90);
  const ems = (key: string, ratio: string): number =>
    round(numberOf(values[key]) * numberOf(values[ratio], 1) * reach, 4);
  const color = (key: string): string => cssColor(multiply(colorOf(values[key]), [1, 1, 1, alpha]));
  const [width, dilation] = [ems('_OutlineWidth', '_ScaleRatioA'), ems('_FaceDilate', '_ScaleRatioA')];
  const [x, y, softness] = ['OffsetX', 'OffsetY', 'Softness'].map((key) => ems(`_Underlay${key}`, '_ScaleRatioC'));
  if (dilation && width <= 0) context.leave('setting', `the face dilation of the material ${name}`, object);
  return {
    // The outline straddles each letter's edge, unless dilation has moved it outward.
    WebkitTextStroke:
      width > 0 ? `${round(2 * (width + Math.max(dilation, 0)), 4)}em ${color('_OutlineColor')}` : undefined,
    paintOrder: width > 0 && dilation > width / 2 ? 'stroke' : undefined,
    textShadow: keywords.includes('UNDERLAY_ON')
      ? `${x}em ${-y! + 0}em ${Math.max(2 * softness!, 0)}em ${color('_UnderlayColor')}`
      : undefined,
  };
}
