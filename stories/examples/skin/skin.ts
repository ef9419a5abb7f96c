/** The art of the game and its inventory. Each entry is props for a `RectImage`. */
import type { Edges } from 'rectnode';
import icons from './icons.svg';
import panels from './panels.svg';
import '../shared/example.css';
import './skin.css';

const CELL = 128;

/** One cell of a sheet of squares. */
export const sprite = (src: string, column: number, row: number) => ({
  src,
  frame: { x: column * CELL, y: row * CELL, width: CELL, height: CELL },
});

const sliced = (x: number, y: number, width: number, height: number, slice: Edges) => ({
  src: panels,
  frame: { x, y, width, height },
  slice,
});

export const PANELS = {
  window: sliced(0, 0, 128, 128, 40),
  parchment: sliced(128, 0, 128, 128, 40),
  plate: sliced(256, 0, 64, 32, 12),
  selection: sliced(256, 64, 64, 64, 24),
  button: sliced(320, 0, 64, 48, 16),
  primary: sliced(384, 0, 64, 48, 16),
  chosen: sliced(448, 0, 64, 48, 16),
  ribbon: sliced(0, 128, 192, 48, { x: 50 }),
  bar: sliced(192, 128, 64, 28, { x: 16 }),
  health: sliced(256, 128, 64, 28, { x: 16 }),
  mana: sliced(320, 128, 64, 28, { x: 16 }),
};

export const ICONS = {
  Firebolt: sprite(icons, 0, 0),
  Frost: sprite(icons, 1, 0),
  Heal: sprite(icons, 2, 0),
  Dash: sprite(icons, 3, 0),
  shade: sprite(icons, 4, 0),
  charge: sprite(icons, 5, 0),
  portrait: sprite(icons, 0, 1),
  compass: sprite(icons, 1, 1),
  stick: sprite(icons, 2, 1),
  knob: sprite(icons, 3, 1),
  pause: sprite(icons, 4, 1),
  shard: sprite(icons, 5, 1),
  crest: sprite(icons, 0, 2),
  hero: sprite(icons, 1, 2),
  slime: sprite(icons, 2, 2),
};
