/** Image and RawImage. */
import { perAxis, ZERO, type Vec2 } from '../../core/geometry.ts';
import { round } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import { merged, type Draft, type Style } from '../draft.ts';
import { assetOf, colorOf, flagOf, isBuiltIn, type Color, type Fields } from '../read/fields.ts';
import { componentOf, type GameObject } from '../read/hierarchy.ts';
import type { Sprite } from '../read/sprites.ts';
import { CORNER_RADIUS, STAND_INS } from './built-in.ts';
import { multiply, shadowFilters, shadowList, shadowsOf } from './color.ts';
import { byState, paintOf, STATES, type State } from './paint.ts';
import { cssLayerOf, isSliced, spriteDraft, typeOf, unitsPerPixel } from './sprite.ts';

/** A missing picture, or a shader's, is a faint box. A solid one would hide whatever a frame or an overlay lies on. */
const MISSING: Color = [1, 1, 1, 0.3];

/** The sprite, the words for a missing one, or nothing if none is set. */
export function spriteAt(reference: unknown, context: Context): Sprite | string | undefined {
  const asset = assetOf(reference);
  if (!asset) return;
  return isBuiltIn(asset) ? (STAND_INS.get(asset.fileID) ?? `built-in ${asset.fileID}`) : context.sprites(asset);
}

export const sourceOf = ({ m_Sprite, m_Texture }: Fields, context: Context): ReturnType<typeof spriteAt> =>
  spriteAt(m_Sprite ?? m_Texture, context);

export function preferredImageSize(fields: Fields, context: Context): Vec2 {
  const source = sourceOf(fields, context);
  if (typeof source !== 'object') return ZERO;
  const { border, frame } = source;
  const pixels = /sliced|tiled/.test(typeOf(fields))
    ? [border.left + border.right, border.top + border.bottom]
    : [frame.width, frame.height];
  return perAxis((i) => (pixels[i]! * context.pixelsPerUnit) / source.pixelsPerUnit);
}

export function customMaterialOf({ m_Material }: Fields): string | undefined {
  const material = assetOf(m_Material);
  return material && !isBuiltIn(material) ? material.guid : undefined;
}

export const imageComponentOf = (object: GameObject) => componentOf(object, 'Image', 'RawImage');

/** A Mask may keep its picture for its shape alone. */
export const shownImageOf = (object: GameObject) =>
  flagOf(componentOf(object, 'Mask')?.fields.m_ShowMaskGraphic, true) ? imageComponentOf(object) : undefined;

/** An image's colour, before any control tints it. */
export function imageColorOf(fields: Fields, context: Context): Color {
  const source = sourceOf(fields, context);
  const isMissing = typeof source === 'string' || (!source && !!customMaterialOf(fields));
  return isMissing ? multiply(colorOf(fields.m_Color), MISSING) : colorOf(fields.m_Color);
}

/** How an object's Image or RawImage is drawn, yet to be placed. Each other sprite of a Sprite Swap comes after it. */
export function imageDrafts(object: GameObject, context: Context): Draft[] {
  const fields = shownImageOf(object)?.fields;
  if (!fields) return [];
  const own = sourceOf(fields, context);
  if (typeof own === 'string') context.leave('sprite', own, object);
  const paint = paintOf(object, imageColorOf(fields, context), context);
  if (!paint.opacity) return [];

  function draftOf(source: typeof own, opacity: number | string): Draft {
    const faded = opacity === 1 ? undefined : opacity;
    // With no sprite, Unity draws a whole quad whatever the type.
    if (typeof source !== 'object') {
      const boxShadow = shadowList(shadowsOf(object, paint.alpha));
      return { tag: 'RectNode', style: { backgroundColor: paint.color, boxShadow, opacity: faded } };
    }
    const draft = spriteDraft(object, source, fields!, context);
    const tint = draft.tag === 'RectImage' ? paint.tint : undefined;
    if (tint !== paint.tint) context.leave('setting', 'the colour of a RawImage that repeats', object);
    const filter = shadowFilters(shadowsOf(object, 1)).join(' ') || undefined;
    return { ...draft, ...merged(draft, { props: { tint }, style: { filter, opacity: faded } }) };
  }

  const swaps = context.wiring.get(object)?.sprites;
  if (!swaps) return [draftOf(own, typeof own === 'object' ? paint.opacity : 1)];
  const sourceIn = (state: State) => swaps[state] ?? own;
  return [...new Set(STATES.map(sourceIn))].map((source) => {
    const alpha = typeof source === 'object' ? paint.alpha : 1;
    const opacity = byState((state) => (sourceIn(state) === source ? alpha : 0));
    return draftOf(source, opacity);
  });
}

/** The shape that a Mask's picture gives to its clip. */
export function maskStyle(object: GameObject, context: Context): Style {
  const fields = imageComponentOf(object)?.fields ?? {};
  const source = sourceOf(fields, context);
  if (typeof source !== 'object') return {};
  if (isSliced(source, fields) && [...STAND_INS.values()].includes(source)) {
    return { borderRadius: round(CORNER_RADIUS * unitsPerPixel(source, fields, context)) };
  }
  if (isSliced(source, fields) || /tiled|filled/.test(typeOf(fields))) {
    context.leave('setting', 'the shape of a mask that is sliced, tiled or filled (it is a rectangle)', object);
    return {};
  }
  const { image, size, position } = cssLayerOf(source, source.frame, context);
  return { WebkitMaskImage: image, WebkitMaskSize: size, WebkitMaskPosition: position };
}
