import type { Dimension } from '../../core/geometry.ts';
import type { Axis } from '../../core/placement/read.ts';
import { cssLength, percent, px, writeEdge, type Style } from './lengths.ts';

/*
 * How a node reaches its pivot when only the browser knows its size. `translate` and `transform` are the user's, to
 * animate. So a pivot on an edge takes one inset, and one in the middle has the node align itself between two.
 * Auto margins would not do: they cannot centre a node that is wider than the room that its text wraps in.
 */

/** Holds in browsers that align an absolute box: anchor positioning is built on that. */
export const ALIGNS_ITSELF = '(justify-self: anchor-center)';

/** The shift that is left to `translate`, as a percentage of the node's own size. */
export const SHIFTS = ['--rect-shift-x', '--rect-shift-y'] as const;

const SHIFT = `var(${SHIFTS[0]}) var(${SHIFTS[1]})`;
const SHIFTED = '[style*="--rect-shift"]';

export const NO_SHIFT = `${SHIFTS[0]}:0%!important;${SHIFTS[1]}:0%!important`;

/** An older browser starts a centred node at its anchor, and shifts it back. Chromium has `translate` from 104. */
export const SHIFT_RULES = `@supports not ${ALIGNS_ITSELF} {
  :root, :host { --rect-no-inset: auto; --rect-shifted: 1 }
  ${SHIFTED} { translate: ${SHIFT} }
  @supports not (translate: 0) { ${SHIFTED} { transform: translate(var(${SHIFTS[0]}), var(${SHIFTS[1]})) } }
}`;

/* Text wraps in what insets and margins leave over. Each way across makes that the parent's width less the insets. */

function writeFromStart(style: Style, { reference, position, insets }: Axis, dimension: Dimension): void {
  if (dimension) return writeEdge(style, 'top', 'marginTop', reference, position);
  writeEdge(style, 'left', 'marginLeft', reference, position);
  style.marginRight = cssLength(-reference, insets - position);
}

function writeFromEnd(style: Style, { reference, position, insets }: Axis, dimension: Dimension): void {
  if (dimension) return writeEdge(style, 'bottom', 'marginBottom', 1 - reference, -position);
  writeEdge(style, 'right', 'marginRight', 1 - reference, -position);
  style.marginLeft = cssLength(reference - 1, insets + position);
}

/** Adds a second length in an older browser. */
const plusIfShifted = (length: string, more: string): string => `calc(${length} + var(--rect-shifted, 0) * ${more})`;

/** The insets span the parent's length around the anchor. They must not cross, so margins take the node's own off that. */
function writeCentred(style: Style, { reference, position, insets }: Axis, dimension: Dimension): void {
  const margin = dimension ? 0 : insets / 2;
  style[dimension ? 'top' : 'left'] = plusIfShifted(cssLength(reference - 0.5, position), cssLength(0.5, -margin));
  style[dimension ? 'bottom' : 'right'] = `var(--rect-no-inset, ${cssLength(0.5 - reference, -position)})`;
  if (!dimension) {
    style.marginLeft = px(margin);
    style.marginRight = plusIfShifted(px(margin), cssLength(-reference, margin - position));
  }
  // Which of the two is across depends on the parent's writing mode. Neither moves an axis that has one inset.
  style.alignSelf = style.justifySelf = 'unsafe center';
}

/** Puts the pivot on the anchor, on each axis that has no size. */
export function writeContentPivot(style: Style, axes: [x: Axis, y: Axis]): void {
  const shifts = axes.map(({ sized, pivot }) => (sized ? 0 : pivot));
  const isNamed = shifts.every((shift) => shift === 0 || shift === 0.5 || shift === 1);
  const isShifted = !isNamed || shifts.includes(0.5);
  for (const dimension of [0, 1] as const) {
    const shift = shifts[dimension]!;
    const write = !isNamed || !shift ? writeFromStart : shift === 1 ? writeFromEnd : writeCentred;
    if (!axes[dimension].sized) write(style, axes[dimension], dimension);
    if (isShifted) style[SHIFTS[dimension]] = percent(write === writeFromEnd ? 0 : -shift);
  }
  if (!isNamed) style.translate = SHIFT;
}

/** A placed style whose text has a length more to wrap in. The node stays where it is. */
export function withMoreRoom(style: Style, more: string): Style {
  const less = (margin: Style[string], share: string): string => `calc(${margin} - ${share} * ${more})`;
  const { left, right, marginLeft, marginRight } = style;
  if (!right) return marginRight ? { ...style, marginRight: less(marginRight, '1') } : style;
  if (!left) return { ...style, marginLeft: less(marginLeft, '1') };
  return {
    ...style,
    marginLeft: less(marginLeft, '(1 - var(--rect-shifted, 0)) / 2'),
    marginRight: less(marginRight, '(1 + var(--rect-shifted, 0)) / 2'),
  };
}
