import { scaleOf, toLocal, toOuter, type Box } from '../../core/box.ts';
import { perAxis, type Vec2 } from '../../core/geometry.ts';
import type { Placement } from '../../core/placement/props.ts';
import { moveAnchors, moveEdges, moveNode, movePivot, type Sense } from './edits.ts';
import { round } from '../../core/print/jsx.ts';
import type { Subject } from './subject.ts';

/** A part of the selected node that can be dragged. Anchors with no sense move all together. */
export type Handle = { part: 'node' | 'pivot' } | { part: 'edge' | 'anchor'; sense: Sense };

/** A dragged anchor or pivot sticks to the start, the middle and the end from this many screen px. */
const STICKY = 6;
/** How far an arrow key moves an anchor or a pivot. */
const FRACTION_STEP = 0.01;

const spaceOf = ({ box, parent }: Subject, { part }: Handle): Box =>
  part === 'node' || part === 'anchor' ? parent : box;

const isFraction = ({ part }: Handle): boolean => part === 'anchor' || part === 'pivot';

/** A movement in client px, along a box's own axes. */
const along = (space: Box, movement: Vec2): Vec2 => toLocal({ ...space, e: 0, f: 0 }, movement);

/** `by` is units for the node and its edges, and fractions for the rest. `reach` is how far those stick. */
function moveHandle(subject: Subject, handle: Handle, by: Vec2, reach: Vec2 = [0, 0]): Placement {
  const { anchorMin, anchorMax, pivot } = subject.steps;
  const land = (from: Vec2): Vec2 =>
    perAxis((i) => {
      const to = from[i] + by[i];
      return [0, 0.5, 1].find((stop) => Math.abs(to - stop) < reach[i]) ?? (by[i] ? round(to) : to);
    });
  if (!('sense' in handle)) return handle.part === 'node' ? moveNode(subject, by) : movePivot(subject, land(pivot));
  const { sense } = handle;
  if (handle.part === 'edge') return moveEdges(subject, sense, by);

  const [min, max] = [land(anchorMin), land(anchorMax)];
  // An anchor pushes its opposite along, since the two may not cross.
  return moveAnchors(
    subject,
    perAxis((i) => (sense[i] > 0 ? Math.min(anchorMin[i], max[i]) : min[i])),
    perAxis((i) =>
      sense[i] < 0 ? Math.max(anchorMax[i], min[i]) : sense[i] ? max[i] : min[i] + (anchorMax[i] - anchorMin[i]),
    ),
  );
}

/** The placement after a handle is dragged by some client px. Distances land on whole units. */
export function dragHandle(subject: Subject, handle: Handle, movement: Vec2): Placement {
  const space = spaceOf(subject, handle);
  const units = along(space, movement);
  // A box with no size, or scaled to nothing, cannot be moved along.
  const per = (amount: number, length: number): number => (length && amount / length) || 0;
  if (!isFraction(handle)) {
    return moveHandle(subject, handle, [Math.round(units[0]) || 0, Math.round(units[1]) || 0]);
  }
  const size = [space.width, space.height] as const;
  const by = perAxis((i) => per(units[i], size[i]));
  const reach = perAxis((i) => Math.min(0.1, per(STICKY, scaleOf(space)[i] * size[i])));
  return moveHandle(subject, handle, by, reach);
}

/** An edge that takes less than this share of its node's growth is held by its container. */
const LEAST_SHARE = 0.2;

/** How far to drag an edge for it to move by `movement`, given that dragging it by just that made `from` into `to`. */
export function movementToKeepUp({ box: from }: Subject, { box: to }: Subject, sense: Sense, movement: Vec2): Vec2 {
  const start = toLocal(from, toOuter(to, [0, 0]));
  const growth = [to.width - from.width, to.height - from.height];
  const wanted = along(from, movement);
  const needed = perAxis((i) => {
    const share = (sense[i] > 0 ? start[i] + growth[i]! : -start[i]) / growth[i]!;
    return sense[i] && share >= LEAST_SHARE && share < 1 ? wanted[i] / share : wanted[i];
  });
  return toOuter({ ...from, e: 0, f: 0 }, needed);
}

/** The placement after some steps of an arrow key, along whichever of the handle's axes looks most like its direction. */
export function nudgeHandle(subject: Subject, handle: Handle, direction: Vec2, steps: number): Placement {
  const units = along(spaceOf(subject, handle), direction);
  const axis = Math.abs(units[0]) >= Math.abs(units[1]) ? 0 : 1;
  const amount = (Math.sign(units[axis]) || 0) * steps * (isFraction(handle) ? FRACTION_STEP : 1);
  return moveHandle(subject, handle, axis ? [0, amount] : [amount, 0]);
}
