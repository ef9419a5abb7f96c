import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import type { Rect, Sides, Vec2 } from '../../core/geometry.ts';
import { copiedFile, nameAsset, readAsset, remembered, type Assets, type CopiedFile } from './assets.ts';
import { decodeText, parseYaml } from './documents.ts';
import { clamp, fieldsOf, listOf, numberOf, quadOf, type AssetReference, type Fields } from './fields.ts';
import { pictureSize } from './picture-size.ts';
import { needsPng, toPng } from './to-png.ts';

/** All in pixels. */
export interface Sprite {
  picture: CopiedFile;
  pictureSize: Vec2;
  /** Its part of the picture, from the top-left. */
  frame: Rect;
  border: Sides;
  pixelsPerUnit: number;
  isPixelated: boolean;
}

/** Gives a sprite or a whole texture, or the words for why it cannot. */
export type Sprites = (reference: AssetReference) => Sprite | string;

interface Texture {
  picture: CopiedFile;
  size: Vec2;
  importer: Fields;
}

const WHOLE_TEXTURE = '2800000';
const SHEET_MODE = '2';

function readTexture(assets: Assets, guid: string): Texture | string {
  const asset = readAsset(assets, guid);
  if (typeof asset === 'string') return asset;
  const { name, ext } = parse(asset.path);
  const extension = ext.slice(1).toLowerCase();
  const bytes = needsPng(extension) ? toPng(extension, asset.bytes) : asset.bytes;
  if (typeof bytes === 'string') return bytes;
  const size = pictureSize(bytes);
  if (!size?.every((pixels) => pixels > 0)) return 'not a PNG, JPEG, GIF, BMP, PSD or TGA';
  const picture = copiedFile(name, needsPng(extension) ? 'png' : extension, bytes);
  const meta = decodeText(readFileSync(`${asset.path}.meta`));
  try {
    return { picture, size, importer: fieldsOf(parseYaml(meta).TextureImporter) };
  } catch {
    return 'its .meta file is damaged';
  }
}

/** Each generation of Unity keeps the ids of a sheet's sprites in another place. */
function findInSheet(
  { spriteSheet, fileIDToRecycleName, internalIDToNameTable }: Fields,
  id: string,
): Fields | undefined {
  const sprites = listOf(fieldsOf(spriteSheet).sprites).map(fieldsOf);
  const row = listOf(internalIDToNameTable)
    .map(fieldsOf)
    .find(({ first }) => fieldsOf(first)[213] === id);
  const name = row?.second ?? fieldsOf(fileIDToRecycleName)[id];
  return sprites.find(({ internalID }) => internalID === id) ?? sprites.find((sprite) => name && sprite.name === name);
}

/** Unity measures from the bottom. */
function rectInSheet(saved: unknown, [sheetWidth, sheetHeight]: Vec2): Rect {
  const read = (key: string, least: number, most: number): number =>
    clamp(Math.round(numberOf(fieldsOf(saved)[key])), least, most);
  const [x, bottom] = [read('x', 0, sheetWidth - 1), read('y', 0, sheetHeight - 1)];
  const [width, height] = [read('width', 1, sheetWidth - x), read('height', 1, sheetHeight - bottom)];
  return { x, y: sheetHeight - bottom - height, width, height };
}

function borderOf(saved: unknown): Sides {
  const [left, bottom, right, top] = quadOf(saved).map((pixels) => Math.max(pixels, 0)) as ReturnType<typeof quadOf>;
  return { top, right, bottom, left };
}

function readSprite({ picture, size, importer }: Texture, id: string): Sprite | string {
  const whole: Sprite = {
    picture,
    pictureSize: size,
    frame: { x: 0, y: 0, width: size[0], height: size[1] },
    border: borderOf(importer.spriteBorder),
    pixelsPerUnit: Math.max(numberOf(importer.spritePixelsToUnits, 100), 0.001),
    isPixelated: fieldsOf(importer.textureSettings).filterMode === '0',
  };
  if (id === WHOLE_TEXTURE || importer.spriteMode !== SHEET_MODE) return whole;
  const saved = findInSheet(importer, id);
  if (!saved) return `it has no sprite ${id}`;
  return { ...whole, frame: rectInSheet(saved.rect, size), border: borderOf(saved.border) };
}

export function openSprites(assets: Assets): Sprites {
  const spritesOf = remembered((guid: string) => {
    const texture = readTexture(assets, guid);
    return remembered((id: string) => {
      const sprite = typeof texture === 'string' ? texture : readSprite(texture, id);
      return typeof sprite === 'string' ? `${nameAsset(assets, guid)} (${sprite})` : sprite;
    });
  });
  return ({ guid, fileID }) => spritesOf(guid)(fileID);
}
