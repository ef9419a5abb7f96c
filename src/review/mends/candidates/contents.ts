/* Steps that make what is in a node take less room along one axis, or more between its parts. */
import { boundsOf, cornersOf, toVec2, type Dimension } from '../../../core/geometry.ts';
import { sidesOf, styleOf } from '../../../dom/measure/boxes.ts';
import { NODE } from '../../../dom/node/parts.ts';
import { recordOf } from '../../../dom/node/record.ts';
import type { Props } from '../props.ts';
import { MARGIN } from './moves.ts';
import { ENDS, LEAST, MOST, SIZE } from './spelling.ts';
import { lengthOf, type Spot, type Spots } from './spot.ts';
import { roundAway, type Step } from './step.ts';

const childrenOf = ({ element }: Spot): Element[] =>
  [...element.querySelectorAll(NODE)].filter((each) => recordOf(each)?.parent === recordOf(element));

/** The whole `style`, since one that is pasted replaces the old. */
export const restyled = ({ written }: Spot, style: Props): Props => ({
  style: { ...(written.style as Props), ...style },
});

/**
 * The width at which a row of like cells wraps into even rows, in canvas units. Left to itself, a hotbar of eight would
 * put seven in one row and one in the next.
 */
function evenWidth({ props, unit, element }: Spot, cells: Spot[], room: number): number | undefined {
  const cell = cells[0]!.rect.width / unit;
  if (cells.length < 4 || cells.some(({ rect }) => Math.abs(rect.width / unit - cell) > 0.5)) return;
  const gap = toVec2(props.gap ?? 0)[0];
  const most = Math.floor((room / unit + gap) / (cell + gap));
  const columns = Math.ceil(cells.length / Math.ceil(cells.length / most));
  const { left, right } = sidesOf(element, 'padding-%');
  return most > 1 ? Math.ceil(columns * (cell + gap) - gap + left + right - 0.02) : undefined;
}

function* stackPackings(
  spot: Spot,
  cells: Spot[],
  dimension: Dimension,
  length: number,
  room: number,
): Generator<Step> {
  const { props, unit, axes } = spot;
  const excess = length - room;
  const gap = toVec2(props.gap ?? 0)[0];
  const tighter = Math.floor((gap - excess / unit / Math.max(1, childrenOf(spot).length - 1)) / 2) * 2;
  if (tighter >= 0) {
    yield { spot, way: 'spacing', patch: { gap: tighter }, reach: 'where-faulty', upset: (1 - tighter / gap) / 4 };
  }
  if (props.wrap) return;
  const maxWidth = dimension ? undefined : evenWidth(spot, cells, room);
  if (maxWidth) yield { spot, way: 'wrap', patch: { wrap: true, maxWidth }, reach: 'when' };
  // A column that wraps is a surprise, and has no end to wrap at unless it is given one.
  const limit = dimension && !axes[1].sized && !axes[1].atMost ? { [MOST[1]]: '100%' } : {};
  yield { spot, way: 'wrap', patch: { wrap: true, ...limit }, reach: 'either', upset: dimension || maxWidth ? 0.7 : 0 };
  if (!dimension) yield { spot, way: 'rearrange', patch: { direction: 'column' }, reach: 'where-faulty' };
}

function* gridPackings(spot: Spot, dimension: Dimension, excess: number, length: number): Generator<Step> {
  const { props, unit } = spot;
  const cells = childrenOf(spot).length;
  const key = props.rows ? 'rows' : 'columns';
  const count = props[key];
  if (!count) return;
  const isAcross = (key === 'columns' ? 0 : 1) === dimension;
  const lines = isAcross ? count : Math.ceil(cells / count);
  const pitch = (length + toVec2(props.gap ?? 0)[dimension] * unit) / lines;
  const fewer = lines - Math.ceil(excess / pitch);
  if (key === 'columns' && props.cellSize && isAcross)
    yield { spot, way: 'wrap', patch: { columns: undefined }, reach: 'plain' };
  if (fewer > 0)
    yield { spot, way: 'wrap', patch: { [key]: isAcross ? fewer : Math.ceil(cells / fewer) }, reach: 'where-faulty' };
}

/** Across a stack, it is the children that are too long. */
function* childShortenings(children: Spot[], dimension: Dimension, room: number): Generator<Step> {
  const spot = children.find(
    ({ rect, props }) => lengthOf(rect, dimension) > room + 0.5 && typeof props[SIZE[dimension]] === 'number',
  );
  if (!spot) return;
  const units = roundAway(room / spot.unit - 2 * MARGIN, Infinity);
  yield { spot, way: 'limit', patch: { [MOST[dimension]]: '100%' }, reach: 'plain' };
  if (units > 0) yield { spot, way: 'resize', patch: { [SIZE[dimension]]: units }, reach: 'where-faulty' };
}

/** Makes a node's content fit in some screen px, padding included. */
export function* packings(spot: Spot, dimension: Dimension, longest: number, spots: Spots): Generator<Step> {
  const children = childrenOf(spot).flatMap((child) =>
    spots(child).filter(({ element, inFlow }) => element === child && inFlow),
  );
  if (children.length && (spot.kind === 'stack' || spot.kind === 'grid')) {
    const length = lengthOf(boundsOf(children.flatMap(({ rect }) => cornersOf(rect))), dimension);
    const padding = sidesOf(spot.element, 'padding-%');
    const room = longest - ENDS[dimension].reduce((sum, side) => sum + padding[side], 0) * spot.unit;
    if (length <= room) return;
    if (spot.kind === 'grid') return yield* gridPackings(spot, dimension, length - room, length);
    const isAlong = (spot.props.direction === 'row' ? 0 : 1) === dimension;
    return yield* isAlong
      ? stackPackings(spot, children, dimension, length, room)
      : childShortenings(children, dimension, room);
  }
  if (spot.target.component === 'RectText') {
    const least = Number(spot.written.minFontSize ?? 10);
    if (least > 12) yield { spot, way: 'limit', patch: { minFontSize: 12 }, reach: 'plain' };
  }
  if (!dimension && styleOf(spot.element).whiteSpace === 'nowrap' && /\S\s+\S/.test(spot.element.textContent)) {
    yield { spot, way: 'break-lines', patch: restyled(spot, { whiteSpace: 'normal' }), reach: 'plain' };
  }
}

/** Puts a container's children some screen px further apart. */
export function* spreadings(spot: Spot, px: number): Generator<Step> {
  const { kind, props, unit } = spot;
  if (kind !== 'stack' && kind !== 'grid') return;
  const gap = Math.min(...toVec2(props.gap ?? 0));
  yield { spot, way: 'spacing', patch: { gap: roundAway(gap + px / unit, gap) }, reach: 'where-faulty' };
}

/** Makes a control a square of some screen px, along each axis that is shorter. */
export function* enlargings(spot: Spot, px: number): Generator<Step> {
  const units = Math.ceil(px / spot.unit / 2 - 0.01) * 2;
  const short = ([0, 1] as const).filter((dimension) => lengthOf(spot.rect, dimension) < px - 0.01);
  const keyOf = (dimension: Dimension): string => {
    const size = SIZE[dimension];
    return typeof spot.props[size] === 'number' ? size : LEAST[dimension];
  };
  if (!short.length) return;
  const upset = 1 - Math.min(spot.rect.width, spot.rect.height) / px;
  const patch = Object.fromEntries(short.map((dimension) => [keyOf(dimension), units]));
  yield { spot, way: 'resize', patch, reach: 'where-faulty', upset: upset / 4 };
}
