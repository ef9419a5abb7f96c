/** Stand-ins for the sprites of Unity's default controls, which no project has as files. */
import { toSides } from '../../core/geometry.ts';
import { copiedFile } from '../read/assets.ts';
import type { Sprite } from '../read/sprites.ts';

/** In pixels, of which there are two to a canvas unit. */
export const CORNER_RADIUS = 8;

function standIn(name: string, size: number, border: number, shape: string): Sprite {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 ${size} ${size}">${shape}</svg>\n`;
  return {
    picture: copiedFile(name, 'svg', Buffer.from(svg)),
    pictureSize: [size, size],
    frame: { x: 0, y: 0, width: size, height: size },
    border: toSides(border),
    pixelsPerUnit: 200,
    isPixelated: false,
  };
}

const box = (fill: string, edge: string, radius = CORNER_RADIUS): string =>
  `<rect x="1" y="1" width="30" height="30" rx="${radius - 1}" fill="${fill}" stroke="${edge}" stroke-width="2"/>`;

const glyph = (points: string): string => `<polyline points="${points}" fill="none" stroke="#333" stroke-width="5"/>`;

/** By their fileIDs. */
export const STAND_INS = new Map<string, Sprite>([
  ['10901', standIn('Checkmark', 40, 0, glyph('10,19 17,26 31,12'))],
  ['10905', standIn('UISprite', 32, 10, box('#fff', '#b3b3b3'))],
  ['10907', standIn('Background', 32, 10, box('#e6e6e6', '#cacaca'))],
  ['10911', standIn('InputFieldBackground', 32, 10, box('#fff', '#999'))],
  ['10913', standIn('Knob', 32, 0, box('#fff', '#b3b3b3', 16))],
  ['10915', standIn('DropdownArrow', 40, 0, glyph('11,14 20,23 29,14'))],
  ['10917', standIn('UIMask', 32, 10, box('#fff', '#fff'))],
]);

/** Where the game will put a picture. They are pictures too, so that an override can do the same. */
export const BLANK = standIn('Blank', 32, 0, '<path d="M0 0h32v32H0z" fill="#fff"/>');

/** A solid one would hide whatever a frame or an overlay lies on. */
export const FAINT = standIn('Missing', 32, 0, '<path d="M0 0h32v32H0z" fill="#fff" opacity="0.3"/>');
