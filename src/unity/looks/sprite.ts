/** A sprite as the props of a `RectImage`. */
import { mapSides, perAxis, SIDES, type Rect, type Sides } from '../../core/geometry.ts';
import { round } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import { Constant, merged, type Draft, type Style } from '../draft.ts';
import { shortestEdges } from '../layout/group.ts';
import { spansOf } from '../layout/rect.ts';
import type { Length } from '../layout/slot.ts';
import { fieldsOf, flagOf, numberOf, type Fields } from '../read/fields.ts';
import type { GameObject } from '../read/hierarchy.ts';
import type { Sprite } from '../read/sprites.ts';
import { fillPart } from './fill.ts';

const TYPES = ['simple', 'sliced', 'tiled', 'filled'] as const;

export const typeOf = (fields: Fields): (typeof TYPES)[number] => TYPES[numberOf(fields.m_Type)] ?? 'simple';

export const isSliced = ({ border }: Sprite, fields: Fields): boolean =>
  /sliced|tiled/.test(typeOf(fields)) && Object.values(border).some(Boolean);

export const unitsPerPixel = (sprite: Sprite, fields: Fields, context: Context): number =>
  context.pixelsPerUnit / sprite.pixelsPerUnit / Math.max(numberOf(fields.m_PixelsPerUnitMultiplier, 1), 0.01);

/** Where the borders meet, Unity stretches the line between them, so a pixel is left for that. */
const slicesOf = ({ border, frame }: Sprite): Sides =>
  mapSides((side) => {
    const [length, sum] = /top|bottom/.test(side)
      ? [frame.height, border.top + border.bottom]
      : [frame.width, border.left + border.right];
    return sum < length ? border[side] : Math.floor((border[side] * (length - 1)) / sum);
  });

/** Whether a row of tiles may be cut. Unity cuts the top one, and a `RectImage` the bottom one. */
export function cutsTiles(sprite: Sprite, fields: Fields, height: Length, context: Context): boolean {
  if (typeOf(fields) !== 'tiled') return false;
  if (typeof height !== 'number') return true;
  const borders = sprite.border.top + sprite.border.bottom;
  const rows = (height / unitsPerPixel(sprite, fields, context) - borders) / (sprite.frame.height - borders);
  return rows > 0 && Math.abs(rows - Math.round(rows)) > 0.01;
}

/** Cuts the middle out of a nine-slice. */
function hollowStyle(slices: Sides, scale: number): Style {
  const [top, right, bottom, left] = SIDES.map((side) => `${round(slices[side] * scale)}px`);
  const [end, foot] = [`calc(100% - ${right})`, `calc(100% - ${bottom})`];
  const hole = `${left} ${top}, ${left} ${foot}, ${end} ${foot}, ${end} ${top}, ${left} ${top}`;
  return { clipPath: `polygon(0 0, 100% 0, 100% 100%, 0 100%, 0 0, ${hole})` };
}

/** A RawImage's UV Rect in pixels, or else the sprite's own frame. */
function frameOf({ frame, pictureSize: [across, down] }: Sprite, { m_UVRect }: Fields): Rect {
  if (!m_UVRect) return frame;
  const { x, y, width, height } = fieldsOf(m_UVRect);
  const [wide, high] = [width, height].map((length) => Math.max(Math.abs(numberOf(length, 1)), 1e-4));
  const top = 1 - numberOf(y) - high!;
  return { x: round(numberOf(x) * across), y: round(top * down), width: wide! * across, height: high! * down };
}

const percent = (fraction: number): string => `${round(fraction * 100, 3)}%`;

/** As a CSS background or mask: the URL, size and position that stretch a frame over the box, with the picture repeated. */
export function cssLayerOf(sprite: Sprite, frame: Rect, context: Context) {
  const [across, down] = sprite.pictureSize;
  const shift = (start: number, spare: number): string => percent(spare && start / spare);
  return {
    image: new Constant(`\`url("\${${context.urlOf(sprite.picture).source}}")\``),
    size: `${percent(across / frame.width)} ${percent(down / frame.height)}`,
    position: `${shift(frame.x, across - frame.width)} ${shift(frame.y, down - frame.height)}`,
  };
}

/** How a sprite is drawn, but for its colour. With a `fit` among its props, it needs a node of its own. */
export function spriteDraft(object: GameObject, sprite: Sprite, fields: Fields, context: Context): Draft {
  const type = typeOf(fields);
  const frame = frameOf(sprite, fields);
  const [across, down] = sprite.pictureSize;
  if (Math.min(frame.x, frame.y, across - frame.x - frame.width, down - frame.y - frame.height) < -0.01) {
    const { image, size, position } = cssLayerOf(sprite, frame, context);
    return { tag: 'RectNode', style: { backgroundImage: image, backgroundSize: size, backgroundPosition: position } };
  }

  const slices = isSliced(sprite, fields) ? slicesOf(sprite) : undefined;
  const scale = slices || type === 'tiled' ? round(unitsPerPixel(sprite, fields, context), 4) : 1;
  const isWhole = frame.width === across && frame.height === down;
  const props = {
    src: context.urlOf(sprite.picture),
    frame: isWhole ? undefined : { ...frame, width: round(frame.width, 4), height: round(frame.height, 4) },
    slice: slices && shortestEdges(slices),
    imageScale: scale === 1 ? undefined : Math.max(scale, 0.0001),
    tile: type === 'tiled',
    pixelated: sprite.isPixelated,
  };
  // Unity keeps such a picture at its pivot, and `objectFit` in the middle.
  const pivot = perAxis((i) => round(spansOf(object)[i].pivot, 4));
  const kept = pivot.every((fraction) => fraction === 0.5)
    ? { objectFit: 'contain' }
    : { pivot, aspectRatio: round(frame.width / frame.height, 5), fit: 'contain' };
  return {
    tag: 'RectImage',
    ...merged(
      { props },
      flagOf(fields.m_PreserveAspect) && /simple|filled/.test(type) ? { props: kept } : undefined,
      slices && !flagOf(fields.m_FillCenter, true) ? { style: hollowStyle(slices, scale) } : undefined,
      type === 'filled' ? fillPart(fields, context.wiring.get(object)?.fillAmount) : undefined,
    ),
  };
}
