/** A graphic's colour, which the control that it belongs to may change from state to state. */
import { round } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import type { Color } from '../read/fields.ts';
import type { GameObject } from '../read/hierarchy.ts';
import { cssColor, multiply, opaque, WHITE } from './color.ts';

/** A later one wins, as in Unity. */
export const STATES = ['normal', 'highlighted', 'selected', 'pressed', 'disabled'] as const;

export type State = (typeof STATES)[number];

/** The CSS variable for the present tint. It and the flags are registered for the whole page, so they have a prefix. */
export const TINT = '--unity-tint';

export const flagFor = (state: State): string => `--unity-${state}`;

/** A number that depends on the state, as CSS. Each state's variable is 1 while the control is in it, and else 0. */
export function byState(valueIn: (state: State) => number): number | string {
  const usual = round(valueIn('normal'), 3);
  const terms = STATES.flatMap((state) => {
    const change = round(valueIn(state) - usual, 3);
    const factor = Math.abs(change) === 1 ? '' : ` * ${Math.abs(change)}`;
    return change ? `${change < 0 ? '-' : '+'} var(${flagFor(state)})${factor}` : [];
  });
  return terms.length ? `calc(${usual} ${terms.join(' ')})` : usual;
}

export interface Paint {
  /** For text and flat colour. */
  color: string;
  /** For a picture, whose transparency is apart from its tint. */
  tint: string | undefined;
  opacity: number | string;
  /** Its alpha at rest. */
  alpha: number;
}

export function plainPaint(color: Color): Paint {
  const solid = cssColor(opaque(color));
  const opacity = round(color[3], 3);
  return { color: cssColor(color), tint: solid === '#ffffff' ? undefined : solid, opacity, alpha: color[3] };
}

export function paintOf(object: GameObject, own: Color, context: Context): Paint {
  const { tint = WHITE, tints } = context.wiring.get(object) ?? {};
  const color = multiply(own, tint);
  if (tints) {
    const opacity = byState((state) => own[3] * tints[state][3]);
    return { color: `var(${TINT})`, tint: `var(${TINT})`, opacity, alpha: color[3] };
  }
  return plainPaint(color);
}
