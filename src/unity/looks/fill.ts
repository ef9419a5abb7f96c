import { Code, round } from '../../core/print/jsx.ts';
import type { Part } from '../draft.ts';
import { clamp, flagOf, numberOf, type Fields } from '../read/fields.ts';

/** For Horizontal and Vertical, and each origin. */
const SIDES = [
  [undefined, 'right'],
  ['bottom', 'top'],
];

/** For Radial 90 and 180: the sweep, and for each origin the centre and the angle that a clockwise sweep starts at. */
const FROM_AN_EDGE: Record<number, { sweep: number; origins: string[] }> = {
  2: { sweep: 90, origins: ['0deg at 0 100%', '90deg at 0 0', '180deg at 100% 0', '270deg at 100% 100%'] },
  3: { sweep: 180, origins: ['270deg at 50% 100%', '0deg at 0 50%', '90deg at 50% 0', '180deg at 100% 50%'] },
};

/** For each origin of Radial 360. */
const STARTS = [180, 90, undefined, 270];

/** Shows a part of a Filled image. `live` is the amount as an expression, where a slider sets it. */
export function fillPart(fields: Fields, live: Code | undefined): Part {
  const amount = live ?? round(clamp(numberOf(fields.m_FillAmount, 1)), 4);
  const [method, origin] = [numberOf(fields.m_FillMethod, 4), numberOf(fields.m_FillOrigin)];
  const isClockwise = flagOf(fields.m_FillClockwise, true);
  const fill = amount === 1 ? undefined : amount;
  if (SIDES[method]) return { props: { fill, fillFrom: SIDES[method][origin] } };

  const radial = FROM_AN_EDGE[method];
  if (!radial)
    return { props: { fill, fillFrom: isClockwise ? 'clockwise' : 'anticlockwise', fillStart: STARTS[origin] } };

  // A RectImage sweeps only round its middle.
  const angle = `${live ? `\${${live.source}}` : amount} * ${radial.sweep}deg`;
  const stops = isClockwise ? `#000 calc(${angle}), #0000 0` : `#0000 calc(${radial.sweep}deg - ${angle}), #000 0`;
  const mask = `conic-gradient(from ${radial.origins[origin] ?? radial.origins[0]}, ${stops})`;
  // Every browser reads the prefixed name, and Chrome before 120 no other.
  return live ? { liveStyle: { WebkitMaskImage: new Code(`\`${mask}\``) } } : { style: { WebkitMaskImage: mask } };
}
