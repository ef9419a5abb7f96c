import type { ReactElement } from 'react';
import type { Item, Kind } from './items.ts';

const WOOD = '#8a5a3c';
const GOLD = '#f0cd7a';
const DARK = '#1c1517';
const SHADE = '#00000038';
const TINT = 'currentColor';

/** Paths on a 64 by 64 grid, back to front. Weapons stand upright. */
const ART: Record<Kind, [fill: string, path: string][]> = {
  Sword: [
    [TINT, 'M32-2l6 9v36H26V7z'],
    [SHADE, 'M32-2l6 9v36h-6z'],
    [WOOD, 'M29 46h6v13h-6z'],
    [GOLD, 'M18 40q14 4 28 0v6q-14 4-28 0zM32 56l5 5-5 5-5-5z'],
  ],
  Axe: [
    [WOOD, 'M29 2h6v62h-6z'],
    [TINT, 'M28 11q-7 0-11-7-13 14 0 29 4-8 11-8h8q7 0 11 8 13-15 0-29-4 7-11 7z'],
    [SHADE, 'M28 11h8v14h-8zM47 4q13 14 0 29 6-15 0-29z'],
    [GOLD, 'M28 48h8v3h-8zM28 55h8v3h-8z'],
  ],
  Staff: [
    [WOOD, 'M29.5 26h5l-1 40h-3z'],
    [GOLD, 'M19 10q3 13 13 14 10-1 13-14 3 16-9 20v4h-8v-4q-12-4-9-20z'],
    [TINT, 'M32-3l8 12-8 12-8-12z'],
    [SHADE, 'M32-3l8 12-8 12z'],
  ],
  Bow: [
    ['#e9e0d0', 'M22 3h1.5v58H22zM12 31h38v2H12z'],
    [TINT, 'M20 0q26 10 22 32 4 22-22 32v-4q18-10 15-28 3-18-15-28z'],
    [GOLD, 'M48 27l10 5-10 5zM8 27h6l5 5-5 5H8l4-5z'],
    [WOOD, 'M34 27h9v10h-9z'],
  ],
  Helm: [
    [TINT, 'M13 33a19 21 0 0 1 38 0v17l-13 7H26l-13-7z'],
    [SHADE, 'M32 12a19 21 0 0 1 19 21v17l-13 7h-6z'],
    [DARK, 'M18 32h28v6l-9 3v16H27V41l-9-3z'],
    [GOLD, 'M32 4l4 8-1 27-3 4-3-4-1-27z'],
  ],
  Hat: [
    [TINT, 'M3 46a29 9 0 1 0 58 0 29 9 0 1 0-58 0'],
    [SHADE, 'M3 46a29 9 0 1 0 58 0 29 9 0 1 0-58 0'],
    [TINT, 'M17 45q8-20 1-39 22 5 29 39-15 6-30 0z'],
    [GOLD, 'M17 45l2-6q13 4 26.5 0l1.5 6q-15 6-30 0zM31 22l3 5-3 5-3-5z'],
  ],
  Mail: [
    [TINT, 'M23 9q9 8 18 0l14 5 5 14-13 2-2 15 4 12H15l4-12-2-15-13-2 5-14z'],
    [SHADE, 'M32 13q5 0 9-4l14 5 5 14-13 2-2 15 4 12H32zM17 30l2-19 2-1-1 22z'],
    [WOOD, 'M19 43h26l1 6H18z'],
    [GOLD, 'M28 42h8v8h-8zM32 21l5 6-5 6-5-6z'],
  ],
  Robe: [
    [TINT, 'M24 7h16l10 6 11 24-10 4-7-13 6 32H14l6-32-7 13-10-4 11-24z'],
    [SHADE, 'M32 7h8l10 6 11 24-10 4-7-13 6 32H32z'],
    [GOLD, 'M22 7h20l-8 17v36h-4V24zM19 33h26v4H19z'],
    [DARK, 'M26 7h12l-6 12z'],
  ],
  Buckler: [
    [WOOD, 'M7 32a25 25 0 1 0 50 0 25 25 0 1 0-50 0'],
    [TINT, 'M12 32a20 20 0 1 0 40 0 20 20 0 1 0-40 0'],
    [SHADE, 'M32 32V12a20 20 0 0 1 20 20H12a20 20 0 0 0 20 20z'],
    [GOLD, 'M25 32a7 7 0 1 0 14 0 7 7 0 1 0-14 0'],
  ],
  Aegis: [
    [GOLD, 'M32 4q10 6 23 6 2 36-23 51Q7 46 9 10q13 0 23-6z'],
    [TINT, 'M32 9q9 4 19 5 0 29-19 42-19-13-19-42 10-1 19-5z'],
    [SHADE, 'M32 9q9 4 19 5 0 29-19 42z'],
    ['#fff6e0', 'M32 18l3 9 9 3-9 3-3 11-3-11-9-3 9-3z'],
  ],
};

/** Fills its parent. A weapon leans across its square unless it is `upright`. */
export function ItemArt({ item, upright }: { item: Item; upright?: boolean }): ReactElement {
  return (
    <svg className="inventory-art" viewBox="-6 -6 76 76" color={item.color} aria-hidden>
      <g transform={item.slot === 'Weapon' && !upright ? 'rotate(45 32 32)' : undefined}>
        {ART[item.kind].map(([fill, path], index) => (
          <path key={index} fill={fill} d={path} />
        ))}
      </g>
    </svg>
  );
}
