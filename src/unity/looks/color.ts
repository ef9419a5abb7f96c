import { round } from '../../core/print/jsx.ts';
import { clamp, colorOf, flagOf, pairOf, type Color } from '../read/fields.ts';
import { isEnabled, type GameObject } from '../read/hierarchy.ts';

export const WHITE: Color = [1, 1, 1, 1];

export const multiply = (a: Color, b: Color): Color => [a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]];

export function cssColor(color: Color): string {
  const bytes = color.map((channel) =>
    Math.round(clamp(channel) * 255)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${bytes.slice(0, bytes[3] === 'ff' ? 3 : 4).join('')}`;
}

export const opaque = ([r, g, b]: Color): Color => [r, g, b, 1];

export interface Shadow {
  x: number;
  y: number;
  color: Color;
  /** An outline is the same copy on all four diagonals. */
  isOutline: boolean;
}

/** An object's Shadow and Outline components, for a graphic of this alpha. */
export const shadowsOf = ({ components }: GameObject, alpha: number): Shadow[] =>
  components
    .filter((component) => /^(Shadow|Outline)$/.test(component.kind) && isEnabled(component))
    .map(({ kind, fields }) => {
      const [x, y] = pairOf(fields.m_EffectDistance);
      const color = multiply(colorOf(fields.m_EffectColor), [
        1,
        1,
        1,
        flagOf(fields.m_UseGraphicAlpha, true) ? alpha : 1,
      ]);
      return { x: round(x), y: round(-y), color, isOutline: kind === 'Outline' };
    });

/** The copies of a graphic that some shadows draw behind it. */
export const copiesOf = (shadows: Shadow[]): Shadow[] =>
  shadows.flatMap((shadow) => {
    const { x, y, isOutline } = shadow;
    return isOutline ? [x, -x].flatMap((x) => [y, -y].map((y) => ({ ...shadow, x, y }))) : shadow;
  });

const copy = (x: number, y: number, color: Color): string => `${x + 0}px ${y + 0}px ${cssColor(color)}`;

/** For `text-shadow` and `box-shadow`. */
export const shadowList = (shadows: Shadow[]): string | undefined =>
  copiesOf(shadows)
    .map(({ x, y, color }) => copy(x, y, color))
    .join(', ') || undefined;

/** Each filter copies the copies before it, so steps along the axes reach the diagonals too. */
export const shadowFilters = (shadows: Shadow[]): string[] =>
  shadows
    .flatMap(({ x, y, color, isOutline }) =>
      isOutline ? [copy(x, 0, color), copy(-x, 0, color), copy(0, y, color), copy(0, -y, color)] : [copy(x, y, color)],
    )
    .map((shadow) => `drop-shadow(${shadow})`);
