/** A GridLayoutGroup as a `RectGrid`. */
import { perAxis, type Dimension, type Vec2 } from '../../core/geometry.ts';
import { round } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import { merged, type Style } from '../draft.ts';
import { imageComponentOf } from '../looks/image.ts';
import type { GameObject } from '../read/hierarchy.ts';
import type { Arrangement } from './arrange.ts';
import { paddingAlong, PLACES, shortestEdges, type GridGroup } from './group.ts';
import { both } from './rect.ts';
import { fixedAxis, flowProps, type Slot } from './slot.ts';

/** How many cells there is room for on an axis, if that does not depend on the screen. */
function roomFor(group: GridGroup, axis: Dimension, lengths: Slot['lengths']): number | undefined {
  const { counts, cell, spacing } = group;
  const length = lengths[axis];
  if (counts || typeof length !== 'number') return counts?.[axis];
  const room = length - paddingAlong(group, axis) + spacing[axis];
  return Math.max(Math.floor((room + 0.001) / Math.max(cell[axis] + spacing[axis], 1)), 1);
}

/** So that a fixed number of lines are all used, Unity gives each of the last few children a line of its own. */
function countSetApart({ along, counts, active: { length } }: GridGroup): number {
  if (!counts) return 0;
  const [perLine, lines] = along ? [counts[1], counts[0]] : counts;
  const empty = lines - Math.ceil(length / perLine);
  if (length <= lines || empty <= 0) return 0;
  return empty + Math.floor(empty / (perLine - 1)) + Number(length % perLine === 1);
}

/** CSS fills a grid in order from the top-left. For anything else, each child is told its cell. */
function cellOf(group: GridGroup, perLine: number, index: number): Style {
  const { along, fromEnd, active, counts } = group;
  const setApart = countSetApart(group);
  const lines = setApart ? counts![along ? 0 : 1] : Math.ceil(active.length / perLine);
  const used = [Math.min(perLine, active.length), lines];
  const left = active.length - index;
  const place = left <= setApart ? [0, lines - left] : [index % perLine, Math.floor(index / perLine)];
  const [column, row] = perAxis((axis) => {
    const i = axis === along ? 0 : 1;
    return fromEnd[axis] ? used[i]! - place[i]! : place[i]! + 1;
  });
  return { gridArea: `${row} / ${column}` };
}

/** With no constraint, Unity aligns only the lines that there is room for, and the others overflow after them. */
function overflowOf(group: GridGroup, lengths: Slot['lengths']): { start?: number; style?: Style } {
  const { along, alignment, counts, active, cell, spacing } = group;
  const across = along ? 0 : 1;
  if (counts || !alignment[across]) return {};
  const [perLine, lines] = [roomFor(group, along, lengths), roomFor(group, across, lengths)];
  if (!perLine || !lines) {
    return { start: 0, style: { [across ? 'alignContent' : 'justifyContent']: `safe ${PLACES[alignment[across]]}` } };
  }
  if (active.length <= perLine * lines) return {};
  const taken = lines * (cell[across] + spacing[across]) - spacing[across] + paddingAlong(group, across);
  return { start: Math.max(((lengths[across] as number) - taken) * alignment[across], 0) };
}

export function arrangeGrid(
  object: GameObject,
  group: GridGroup,
  lengths: Slot['lengths'],
  context: Context,
): Arrangement {
  const { along, cell, spacing, padding, alignment, counts, members, active } = group;
  const isTurned = group.fromEnd.some(Boolean) || countSetApart(group) > 0;
  const perLine = counts || isTurned ? roomFor(group, along, lengths) : undefined;
  const { start, style: overflowStyle } = overflowOf(group, lengths);
  const places = both((i) => (i !== along && start != null ? undefined : PLACES[alignment[i]]));
  const starts = perAxis((i) => (i === along ? 0 : (start ?? 0)));
  if (isTurned && !perLine)
    context.leave('setting', 'Start Corner of a grid that stretches and has no constraint', object);

  // Cells cannot overlap, so they are made smaller and their children spill over.
  const overlap = perAxis((i) => Math.min(Math.max(-spacing[i], 0), cell[i]));
  const cellSize = perAxis((i) => round(cell[i] - overlap[i]));
  const [gapX, gapY]: Vec2 = perAxis((i) => round(Math.max(spacing[i], 0)));
  // Unity aligns the cells that are used.
  const count = perLine && (alignment[along] ? Math.min(perLine, active.length || 1) : perLine);
  const flowsDown: Style = {
    gridAutoFlow: 'column',
    gridTemplateColumns: 'none',
    gridAutoColumns: `${cellSize[0]}px`,
    gridTemplateRows: `repeat(auto-fit, ${cellSize[1]}px)`,
  };
  const sizes = both((i) => fixedAxis(i, cell[i]));
  const indexes = new Map(active.map((child, index) => [child, index]));
  function slotOf(child: GameObject): Slot {
    const style = isTurned && perLine && child.isActive ? cellOf(group, perLine, indexes.get(child)!) : undefined;
    // A picture needs its size said, or it would have its own.
    const given = sizes.filter((_, i) => overlap[i] || imageComponentOf(child));
    return { ...merged(...given, { props: flowProps(child), style }), lengths: cell };
  }

  return {
    tag: 'RectGrid',
    props: {
      [along ? 'rows' : 'columns']: count,
      cellSize,
      gap: gapX === gapY ? gapX || undefined : [gapX, gapY],
      padding: shortestEdges({
        top: padding.top + starts[1],
        right: padding.right + overlap[0],
        bottom: padding.bottom + overlap[1],
        left: padding.left + starts[0],
      }),
      justify: places[0],
      align: places[1],
    },
    style: { ...(along && !count ? flowsDown : {}), ...overflowStyle },
    slots: new Map(members.map((child) => [child, slotOf(child)])),
  };
}
