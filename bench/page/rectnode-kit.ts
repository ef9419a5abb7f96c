import { RectCanvas, RectNode } from 'rectnode';
import type { Kit } from './kit.tsx';

export const rectnodeKit: Kit = { Canvas: RectCanvas, Box: RectNode, boxSelector: '[data-rect-node]' };
