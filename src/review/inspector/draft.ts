import { answersOf } from '../../core/adapt/conditions.ts';
import { mirrored } from '../../core/adapt/mirror.ts';
import { inForce, readWhen, withOverrides, type Override } from '../../core/adapt/when.ts';
import { checkPlacement, PLACEMENT_RULES } from '../../core/placement/check.ts';
import type { Placement } from '../../core/placement/props.ts';
import { round } from '../../core/print/jsx.ts';
import { placementPropsIn } from '../../core/print/shortest.ts';
import { screenOfNode } from '../../dom/measure/screen.ts';
import { flowAround } from '../../dom/node/flow.ts';
import { MARKER } from '../../dom/node/parts.ts';
import { hasConditions, type NodeRecord } from '../../dom/node/record.ts';
import { overrideFor } from './override-for.ts';

/*
 * Handles work on a placement as it is drawn: under the conditions that hold, and mirrored. An edit is kept as its
 * author would write it: unmirrored, and in the last condition that holds, or else in the node's own props.
 */

interface Edit {
  /** The whole placement, unmirrored. */
  placement: Placement;
  /** The conditions that held. */
  held: readonly string[];
}

/** What has been tried on one node, for each condition. */
export type Edits = ReadonlyMap<string | undefined, Edit>;

export const NO_EDITS: Edits = /* @__PURE__ */ new Map();

/** A node's placement on all screens, as it would be written. */
export interface Draft {
  base: Placement;
  overrides: Override[];
}

/** In a container, and on a scroller or a safe area, leaving the anchor out does not mean the centre. */
export const mustNameAnchor = (node: NodeRecord): boolean =>
  !!flowAround(node) || node.kind === 'scroll' || node.kind === 'safe-area';

export const isMirrored = ({ adaptation }: NodeRecord): boolean => !!adaptation?.isMirrored;

/** From as written to as drawn, or back. Rounding keeps 1 - 0.7 from being 0.30000000000000004. */
export const flipFor = (node: NodeRecord, placement: Placement): Placement =>
  isMirrored(node)
    ? JSON.parse(JSON.stringify(mirrored(placement)), (_, value) =>
        typeof value === 'number' ? round(value, 5) : value,
      )
    : placement;

/** The conditions of a node or a canvas that hold now, in order. */
export const heldConditions = (node: NodeRecord): string[] =>
  hasConditions(node)
    ? inForce(node.adaptation!.overrides, answersOf(screenOfNode(node))).map(({ condition }) => condition)
    : [];

export function withEdit(node: NodeRecord, edits: Edits, drawn: Placement): Edits {
  const held = heldConditions(node);
  return new Map(edits).set(held.at(-1), { placement: flipFor(node, drawn), held });
}

const places = ({ props }: Override): boolean => Object.keys(placementPropsIn(props)).length > 0;

/** The entries of a node's `when` before any edit, less what the node has refused. */
function writtenOverrides({ overridden, adaptation }: NodeRecord): Override[] {
  const isUsed = (key: string): boolean => !!adaptation?.overrides.some(({ props }) => key in props);
  const isGood = ([key, value]: [string, unknown]): boolean =>
    key in PLACEMENT_RULES ? value == null || PLACEMENT_RULES[key as keyof Placement](value) : isUsed(key);
  return readWhen(overridden.when, () => true).map((override) => ({
    ...override,
    props: Object.fromEntries(Object.entries(override.props).filter(isGood)),
  }));
}

export const isMarker = ({ element }: NodeRecord): boolean => !!element?.matches(MARKER);

/** `at` takes the place of a marker's anchor, so nothing may be spelled in terms of that. */
export function markerPlacement(placement: Placement): Placement {
  const { anchor, anchorMin, anchorMax, ...rest } = placement;
  return anchor === 'top-left' ? { pivot: anchor, ...rest } : rest;
}

export function draftOf(node: NodeRecord, edits: Edits): Draft {
  const written = writtenOverrides(node);
  const own = placementPropsIn(checkPlacement(node.overridden, PLACEMENT_RULES, () => {}));
  const base = edits.get(undefined)?.placement ?? own;
  const isContained = mustNameAnchor(node);

  /** A condition that places the node goes on placing it there, unless that would undo an earlier condition. */
  function keepInPlace(override: Override, earlier: Override[]): Override {
    const kept = overrideFor(override, base, placementPropsIn(withOverrides(own, [override])), isContained);
    const isFree = (key: string): boolean => key in override.props || !earlier.some(({ props }) => key in props);
    return { ...kept, props: Object.fromEntries(Object.entries(kept.props).filter(([key]) => isFree(key))) };
  }

  const overrides: Override[] = [];
  for (const [index, override] of written.entries()) {
    const edit = edits.get(override.condition);
    if (edit) {
      const under = overrides.filter(({ condition }) => edit.held.includes(condition));
      overrides.push(overrideFor(override, placementPropsIn(withOverrides(base, under)), edit.placement, isContained));
    } else {
      overrides.push(base !== own && places(override) ? keepInPlace(override, written.slice(0, index)) : override);
    }
  }
  return { base, overrides };
}

/** The props that make a node as its draft has it, whatever placement it is rendered with. */
export function editedProps(node: NodeRecord, edits: Edits): object {
  const { base, overrides } = draftOf(node, edits);
  // Even an undefined `fit` would put a frame around the node.
  const unsaid = Object.keys(PLACEMENT_RULES).filter((key) => key !== 'fit' || key in node.overridden);
  const placed = isMarker(node) ? markerPlacement(base) : base;
  return {
    ...placed,
    ...Object.fromEntries(unsaid.filter((key) => !(key in placed)).map((key) => [key, undefined])),
    when: overrides.length
      ? Object.fromEntries(overrides.map(({ condition, props }) => [condition, props]))
      : undefined,
  };
}
