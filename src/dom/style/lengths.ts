import { SIDES, type Sides } from '../../core/geometry.ts';

/** Inline styles, under React's names. */
export type Style = Record<string, string | number | undefined>;

/** Most lengths are small whole numbers. Nodes that share those strings take a tenth less memory. */
function writerOf(unit: string): (value: number) => string {
  const shared = new Map<number, string>();
  return (value) => {
    const text = shared.get(value) ?? value + unit;
    if (Number.isInteger(value) && Math.abs(value) < 1000) shared.set(value, text);
    return text;
  };
}

const inPercent = /* @__PURE__ */ writerOf('%');

export const px = /* @__PURE__ */ writerOf('px');

export const percent = (share: number): string => inPercent(Math.round(share * 1e8) / 1e6);

/**
 * `share` of the parent plus `units`. A `calc()` about doubles the cost of a mount, so it is the last resort.
 * A size below zero needs one: a plain one would be invalid, and `calc()` stops it at zero.
 */
export function cssLength(share: number, units: number): string {
  if (share && units) return `calc(${percent(share)} + ${units}px)`;
  const plain = share ? percent(share) : px(units);
  return share + units < 0 ? `calc(${plain})` : plain;
}

export const cssSides = (sides: Sides): string => SIDES.map((side) => `${sides[side]}px`).join(' ');

/** Writes one edge as a percent inset and a px margin, which are much cheaper to parse than one `calc()`. */
export function writeEdge(style: Style, inset: string, margin: string, share: number, units: number): void {
  style[inset] = share ? percent(share) : px(units);
  if (share && units) style[margin] = px(units);
}
