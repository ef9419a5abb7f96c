'use client';

import type { ReactElement } from 'react';
import { boxCorners, scaleOf, toOuter } from '../../core/box.ts';
import { distance, perAxis, type Vec2 } from '../../core/geometry.ts';
import type { Sense } from './edits.ts';
import type { InspectorLayer } from './layers.ts';
import { arrow, CORNER_SENSES, diamond, line, Mark, petal, pointOf, polygon, ring } from './marks.tsx';
import type { Subject } from './subject.ts';

const PIVOT_RADIUS = 6;

/** Where one of the four anchors is drawn. */
const anchorAt = ({ parent, steps }: Subject, sense: Sense): Vec2 =>
  pointOf(
    parent,
    perAxis((i) => (sense[i] < 0 ? steps.anchorMin : steps.anchorMax)[i]),
  );

export const referenceAt = ({ parent, steps }: Subject): Vec2 => toOuter(parent, steps.anchorReferencePoint);

export const pivotAt = ({ parent, steps }: Subject): Vec2 => toOuter(parent, steps.absolutePivot);

/** One anchor's mark. At the edge of the window it turns inward, unless its opposite is there already. */
export function petalOf(subject: Subject, sense: Sense, length = 15): string {
  const { node, parent, steps } = subject;
  const { clientWidth: width, clientHeight: height } = node.element!.ownerDocument.documentElement;
  const tip = anchorAt(subject, sense);
  const [x, y] = ([0, 1] as const).map((i) => {
    const reach = (sense[i] * length) / 2 / scaleOf(parent)[i];
    const base = toOuter({ ...parent, e: tip[0], f: tip[1] }, i ? [0, reach] : [reach, 0]);
    const isCut = base.some((at, j) => at !== tip[j] && (at < 0 || at > (j ? height : width)));
    return isCut && steps.anchorMin[i] !== steps.anchorMax[i] ? -sense[i] : sense[i];
  });
  return petal(tip, parent, [x!, y!], length);
}

export const petalsOf = (subject: Subject, length?: number): string =>
  CORNER_SENSES.map((sense) => petalOf(subject, sense, length)).join('');

/** Lines across the parent through each anchor, except along its own edges. */
function guidesOf({ parent, steps: { anchorMin, anchorMax } }: Subject): string {
  const inside = (i: 0 | 1): number[] => [...new Set([anchorMin[i], anchorMax[i]])].filter((at) => at % 1);
  return [
    ...inside(0).map((x) => line(pointOf(parent, [x, 0]), pointOf(parent, [x, 1]))),
    ...inside(1).map((y) => line(pointOf(parent, [0, y]), pointOf(parent, [1, y]))),
  ].join('');
}

/** It stops at the pivot's ring, so that its head shows. */
function positionArrow(from: Vec2, to: Vec2): string {
  const part = Math.max(0, 1 - (PIVOT_RADIUS + 2) / distance(from, to));
  const tip = perAxis((i) => from[i] + (to[i] - from[i]) * part);
  return arrow(from, tip);
}

/** The steps from the selected node's parent to its rect. */
export function Gizmos({ subject, layers }: { subject: Subject; layers: readonly InspectorLayer[] }): ReactElement {
  const { box, parent, steps } = subject;
  const corners = boxCorners(box);
  const [reference, pivot] = [referenceAt(subject), pivotAt(subject)];
  // From the bottom of the pile to the top.
  const drawings = {
    parent: <Mark tone="parent" look="dashed" d={polygon(boxCorners(parent))} />,
    corners: (
      <>
        <Mark tone="corners" look="bold" d={polygon(corners)} />
        <Mark tone="corners" look="solid" d={corners.map((corner) => ring(corner, 3)).join('')} />
      </>
    ),
    anchors: (
      <>
        <Mark tone="anchors" look="dotted" d={guidesOf(subject)} />
        <Mark tone="anchors" look="tinted" d={polygon(boxCorners(parent, steps.anchorsRect))} />
        <Mark tone="anchors" look="solid" d={petalsOf(subject)} />
      </>
    ),
    position: <Mark tone="position" look="solid" d={positionArrow(reference, pivot)} />,
    reference: <Mark tone="reference" look="solid" d={diamond(reference, 4.5)} />,
    pivot: <Mark tone="pivot" look="bold" d={ring(pivot, PIVOT_RADIUS)} />,
  };
  return (
    <>
      {Object.entries(drawings)
        .filter(([layer]) => layers.includes(layer as InspectorLayer))
        .map(([layer, drawing]) => (
          <g key={layer} data-layer={layer}>
            {drawing}
          </g>
        ))}
    </>
  );
}
