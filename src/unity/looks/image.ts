/** Image and RawImage. */
import { perAxis, ZERO, type Vec2 } from '../../core/geometry.ts';
import { round } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import { merged, type Draft, type Style } from '../draft.ts';
import type { Length } from '../layout/slot.ts';
import { assetOf, colorOf, flagOf, isBuiltIn, type Color, type Fields } from '../read/fields.ts';
import { componentOf, type GameObject } from '../read/hierarchy.ts';
import type { Sprite } from '../read/sprites.ts';
import { BLANK, CORNER_RADIUS, FAINT, STAND_INS } from './built-in.ts';
import { copiesOf, multiply, shadowFilters, shadowList, shadowsOf, type Shadow } from './color.ts';
import { byState, paintOf, plainPaint, STATES, type Paint, type State } from './paint.ts';
import { cssLayerOf, cutsTiles, isSliced, spriteDraft, typeOf, unitsPerPixel } from './sprite.ts';

/** What a shader draws is a faint box, as a missing picture is. */
const UNKNOWN: Color = [1, 1, 1, 0.3];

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
  const isShaded = !sourceOf(fields, context) && !!customMaterialOf(fields);
  return isShaded ? multiply(colorOf(fields.m_Color), UNKNOWN) : colorOf(fields.m_Color);
}

/** An image with no sprite is a box of colour, unless it is left white for a sprite to come. */
function drawnSpriteOf(object: GameObject, fields: Fields, context: Context): Sprite | undefined {
  const source = sourceOf(fields, context);
  if (typeof source === 'object') return source;
  if (source) context.leave('sprite', source, object);
  const isWhite = colorOf(fields.m_Color).every((channel) => channel === 1) && !customMaterialOf(fields);
  return source ? FAINT : isWhite ? BLANK : undefined;
}

const unlessWhole = (opacity: number | string) => (opacity === 1 ? undefined : opacity);

/** The layers of an object's Image or RawImage, yet to be placed. */
export interface ImageDrafts {
  /** Its own picture, and then each other sprite of a Sprite Swap. */
  images: Draft[];
  /** What its Shadow and Outline draw behind it, where CSS cannot. */
  shadows: Draft[];
}

const NOTHING: ImageDrafts = { images: [], shadows: [] };

export function imageDrafts(object: GameObject, height: Length, context: Context): ImageDrafts {
  const fields = shownImageOf(object)?.fields;
  if (!fields) return NOTHING;
  const own = drawnSpriteOf(object, fields, context);
  // With no sprite, Unity draws a whole quad whatever the type.
  const settingsFor = (sprite: Sprite): Fields => (sprite === BLANK || sprite === FAINT ? {} : fields);
  const paint = paintOf(object, imageColorOf(fields, context), context);
  if (!paint.opacity) return NOTHING;
  if (own && cutsTiles(own, settingsFor(own), height, context))
    context.leave('setting', 'tiles that start at the bottom (they start at the top)', object);

  function draftOf(source: typeof own, { color, tint, opacity }: Paint, shadows: Shadow[] = []): Draft {
    if (!source) return { tag: 'RectNode', style: { backgroundColor: color, boxShadow: shadowList(shadows) } };
    const draft = spriteDraft(object, source, settingsFor(source), context);
    const isTinted = draft.tag === 'RectImage';
    if (tint && !isTinted) context.leave('setting', 'the colour of a RawImage that repeats', object);
    const style = { filter: shadowFilters(shadows).join(' ') || undefined, opacity: unlessWhole(opacity) };
    return { ...draft, ...merged(draft, { props: { tint: isTinted ? tint : undefined }, style }) };
  }
  // A picture's opacity fades its shadows with it.
  const shadowsFor = (source: typeof own) => shadowsOf(object, source ? 1 : paint.alpha);

  const swaps = context.wiring.get(object)?.sprites;
  if (swaps) {
    const sourceIn = (state: State) => swaps[state] ?? own;
    const images = [...new Set(STATES.map(sourceIn))].map((source) => {
      const alpha = source ? paint.alpha : 1;
      const opacity = unlessWhole(byState((state) => (sourceIn(state) === source ? alpha : 0)));
      const draft = draftOf(source, paint, shadowsFor(source));
      return { ...draft, style: { ...draft.style, opacity } };
    });
    return { images, shadows: [] };
  }
  // Unity's copies show through a graphic that is translucent. CSS's shadows do not.
  const showsThrough = typeof paint.opacity === 'number' && paint.opacity < 1 && own !== FAINT;
  if (!showsThrough) return { images: [draftOf(own, paint, shadowsFor(own))], shadows: [] };
  const shadows = copiesOf(shadowsOf(object, paint.alpha)).map(({ x, y, color }) => {
    const draft = draftOf(own, plainPaint(color));
    return { ...draft, props: { ...draft.props, offset: [x + 0, y + 0] } };
  });
  return { images: [draftOf(own, paint)], shadows };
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
