import { answersOf, readCondition, type Answers } from '../../core/adapt/conditions.ts';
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
import { casesOf } from './cases.ts';
import { meaningOf, overrideFor } from './override-for.ts';

/*
 * Handles work on a placement as it is drawn: under the conditions that hold, and mirrored. An edit is kept as its
 * author would write it: unmirrored, and in the last condition that holds, or else in the node's own props. It is for
 * the screens on which the same conditions hold, and every other keeps what it had.
 */

interface Edit {
  /** The whole placement, unmirrored. */
  placement: Placement;
  /** The conditions that tell its screens from the others: those that place the node, or have taken an edit. */
  deciding: readonly string[];
  /** Those of them that held. */
  held: readonly string[];
}

/** What has been tried on one node, the latest last. */
export type Edits = readonly Edit[];

export const NO_EDITS: Edits = [];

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

/** The written conditions that hold now, in order. The last takes an edit. */
export function writtenAndHeld(node: NodeRecord): string[] {
  const written = writtenOverrides(node).map(({ condition }) => condition);
  const held = heldConditions(node);
  return written.filter((condition) => held.includes(condition));
}

export function withEdit(node: NodeRecord, edits: Edits, drawn: Placement): Edits {
  const holding = writtenAndHeld(node);
  const deciding = writtenOverrides(node)
    .filter((one) => places(one) || one.condition === holding.at(-1) || edits.at(-1)?.deciding.includes(one.condition))
    .map(({ condition }) => condition);
  const held = holding.filter((condition) => deciding.includes(condition));
  const isReplaced = (edit: Edit): boolean => `${edit.held}` === `${held}` && `${edit.deciding}` === `${deciding}`;
  return [...edits.filter((edit) => !isReplaced(edit)), { placement: flipFor(node, drawn), deciding, held }];
}

export const isMarker = ({ element }: NodeRecord): boolean => !!element?.matches(MARKER);

/** `at` takes the place of a marker's anchor, so nothing may be spelled in terms of that. */
export function markerPlacement(placement: Placement): Placement {
  const { anchor, anchorMin, anchorMax, ...rest } = placement;
  return anchor === 'top-left' ? { pivot: anchor, ...rest } : rest;
}

/** An entry with no props yet, which holds where all of some others do. */
function joined(overrides: readonly Override[]): Override {
  const condition = [...new Set(overrides.flatMap((override) => override.condition.split(' and ')))].join(' and ');
  return { condition, demands: readCondition(condition)!, props: {} };
}

export function draftOf(node: NodeRecord, edits: Edits): Draft {
  const written = writtenOverrides(node);
  const own = placementPropsIn(checkPlacement(node.overridden, PLACEMENT_RULES, () => {}));
  if (!edits.length) return { base: own, overrides: written };
  const latestFirst = [...edits].reverse();
  const base = latestFirst.find(({ held }) => !held.length)?.placement ?? own;
  const deciding = written.filter(({ condition }) => latestFirst[0]!.deciding.includes(condition));
  const isContained = mustNameAnchor(node);
  const placed = (props: Placement, overrides: Override[], answers: Answers): Placement =>
    placementPropsIn(withOverrides(props, inForce(overrides, answers)));

  function wanted(answers: Answers): Placement {
    const held = inForce(written, answers).map(({ condition }) => condition);
    const isFor = (edit: Edit): boolean => edit.deciding.every((one) => held.includes(one) === edit.held.includes(one));
    return latestFirst.find(isFor)?.placement ?? placed(own, written, answers);
  }
  const isRight = (overrides: Override[], answers: Answers): boolean =>
    meaningOf(placed(base, overrides, answers), isContained) === meaningOf(wanted(answers), isContained);
  const mended = (override: Override, under: Override[], answers: Answers): Override =>
    overrideFor(override, placed(base, under, answers), wanted(answers), isContained);

  // An entry that joins some conditions shows only where they all hold, so it cannot undo a case that has fewer.
  let overrides = written;
  const settled: Answers[] = [];
  for (const answers of casesOf(deciding).map(answersOf)) {
    settled.push(answers);
    const held = inForce(deciding, answers);
    if (!held.length || isRight(overrides, answers)) continue;
    const last = overrides.findIndex(({ condition }) => condition === held.at(-1)!.condition);
    const changed = overrides.map((each, at) => (at === last ? mended(each, overrides.slice(0, at), answers) : each));
    const joint = joined(held);
    const others = overrides.filter(({ condition }) => condition !== joint.condition);
    const existing = overrides.find(({ condition }) => condition === joint.condition);
    overrides = settled.every((each) => isRight(changed, each))
      ? changed
      : [...others, mended(existing ?? joint, others, answers)];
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
