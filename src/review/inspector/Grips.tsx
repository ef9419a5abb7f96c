'use client';

import type { ReactElement } from 'react';
import { boxCorners, scaleOf, toOuter } from '../../core/box.ts';
import { perAxis, subtract, type Vec2 } from '../../core/geometry.ts';
import type { Placement } from '../../core/placement/props.ts';
import type { Sense } from './edits.ts';
import { petalOf, pivotAt, referenceAt } from './Gizmos.tsx';
import { dragHandle, movementToKeepUp, nudgeHandle, type Handle } from './handles.ts';
import type { InspectorLayer } from './layers.ts';
import { CORNER_SENSES, line, pointOf, polygon, ring } from './marks.tsx';
import { canMove, hasAnchors, type Subject } from './subject.ts';
import { useDrag, type Drag } from './use-drag.ts';
import type { Selection } from './use-selection.ts';

export interface GripsProps extends Pick<Selection, 'pick' | 'pickAgain'> {
  subject: Subject;
  layers: readonly InspectorLayer[];
  /** Tries a placement that is worked out from the node as it is at the moment of the call. */
  edit(): { subject: Subject; show(placement: Placement): void; measure(): Subject | undefined } | undefined;
}

type Editing = NonNullable<ReturnType<GripsProps['edit']>>;

interface Shape {
  label: string;
  handle: Handle;
  d: string;
  cursor?: string;
}

const EDGE_SENSES: readonly Sense[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];
/** Screen px. A smaller node has no room for its edges to be grabbed from the inside, so their grips stand off. */
const SMALL = 32;
const STAND_OFF = 4;

const sideName = ([x, y]: Sense): string =>
  [['top', '', 'bottom'][y + 1], ['left', '', 'right'][x + 1]].filter(Boolean).join('-');

function edgeShape({ box }: Subject, sense: Sense): Shape {
  const size = [box.width, box.height] as const;
  const scale = scaleOf(box);
  const outward = perAxis((i) => (size[i] * scale[i] < SMALL ? (sense[i] * STAND_OFF) / (scale[i] || 1) : 0));
  const end = (free: number): Vec2 =>
    toOuter(
      box,
      perAxis((i) => (sense[i] ? (sense[i] + 1) / 2 : free) * size[i] + outward[i]),
    );
  const isCorner = sense.every(Boolean);
  const [x, y] = subtract(pointOf({ ...box, width: 1, height: 1 }, sense), pointOf(box, [0, 0]));
  return {
    label: `Move the ${sideName(sense)} ${isCorner ? 'corner' : 'edge'}`,
    handle: { part: 'edge', sense },
    d: isCorner ? ring(end(0), 2) : line(end(0), end(1)),
    cursor: CURSORS[(Math.round(Math.atan2(y, x) / (Math.PI / 4)) + 8) % 4],
  };
}

/** From the bottom of the pile to the top. */
function shapesOf(subject: Subject, layers: readonly InspectorLayer[]): Shape[] {
  const { box } = subject;
  const shapes: Shape[] = canMove(subject)
    ? [{ label: 'Move the node', handle: { part: 'node' }, d: polygon(boxCorners(box)) }]
    : [];
  for (const sense of [...EDGE_SENSES, ...CORNER_SENSES]) shapes.push(edgeShape(subject, sense));
  if (hasAnchors(subject) && layers.includes('anchors')) {
    for (const sense of CORNER_SENSES) {
      const d = petalOf(subject, sense, 17);
      shapes.push({ label: `Move the ${sideName(sense)} anchor`, handle: { part: 'anchor', sense }, d });
    }
    const d = ring(referenceAt(subject), 2);
    shapes.push({ label: 'Move all four anchors', handle: { part: 'anchor', sense: [0, 0] }, d });
  }
  if (layers.includes('pivot')) {
    shapes.push({ label: 'Move the pivot', handle: { part: 'pivot' }, d: ring(pivotAt(subject), 3) });
  }
  return shapes;
}

/** A container may share a child's growth between its two sides. Then it must grow by more, to keep up with the pointer. */
function drag({ subject, show, measure }: Editing, handle: Handle, movement: Vec2): void {
  show(dragHandle(subject, handle, movement));
  const grown = subject.inFlow && handle.part === 'edge' && measure();
  if (grown) show(dragHandle(subject, handle, movementToKeepUp(subject, grown, handle.sense, movement)));
}

function Grip({
  label,
  handle,
  d,
  cursor,
  edit,
  tap,
}: Shape & Pick<GripsProps, 'edit'> & Pick<Drag, 'tap'>): ReactElement {
  const handlers = useDrag({
    start() {
      const editing = edit();
      return editing && ((movement) => drag(editing, handle, movement));
    },
    nudge(direction, steps) {
      const editing = edit();
      editing?.show(nudgeHandle(editing.subject, handle, direction, steps));
    },
    tap,
  });
  return (
    <path
      className="ri-grip"
      data-part={handle.part}
      role="button"
      aria-roledescription="handle, moved by the arrow keys"
      aria-label={label}
      tabIndex={0}
      d={d}
      style={{ cursor }}
      {...handlers}
    />
  );
}

/** The invisible handles that lie on the selected node's gizmos. */
export function Grips({ subject, layers, edit, pick, pickAgain }: GripsProps): ReactElement {
  return (
    <svg className="ri-drawing" role="group" aria-label="Handles">
      {shapesOf(subject, layers).map((shape) => (
        <Grip key={shape.label} {...shape} edit={edit} tap={shape.handle.part === 'node' ? pick : pickAgain} />
      ))}
    </svg>
  );
}
