import type { CSSProperties } from 'react';

export const BAR = { width: 256, height: 88 };
export const TOOL_SIZE = 24;

/** In paint order. */
export const TOOLS = [
  { name: 'Bold', glyph: 'B', x: 18, y: 32, hue: 265 },
  { name: 'Italic', glyph: 'I', x: 44, y: 32, hue: 150 },
  { name: 'Underline', glyph: 'U', x: 70, y: 32, hue: 60 },
  { name: 'Strike', glyph: 'S', x: 96, y: 32, hue: 320 },
  { name: 'Larger', glyph: '+', x: 130, y: 19, hue: 205 },
  { name: 'Smaller', glyph: '−', x: 130, y: 45, hue: 105 },
  { name: 'Heading', glyph: 'H', x: 164, y: 32, hue: 15 },
  { name: 'Help', glyph: '?', x: 214, y: 32, hue: 265 },
];

export type Tool = (typeof TOOLS)[number];

export const tint = ({ hue }: Tool) => ({ '--hue': hue }) as CSSProperties;
