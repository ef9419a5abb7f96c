import { cloneElement, type ReactElement } from 'react';
import { caseFor, casesOver, mapCases, questionsOf } from '../../core/adapt/cases.ts';
import { answersOf, type Answers } from '../../core/adapt/conditions.ts';
import { mirrored } from '../../core/adapt/mirror.ts';
import { byAspect, inEffect, questionsIn, withOverrides, type Override } from '../../core/adapt/when.ts';
import type { Viewport } from '../../core/geometry.ts';
import { checkPlacement } from '../../core/placement/check.ts';
import type { Flow } from '../../dom/node/flow.ts';
import { POINTER } from '../../dom/node/parts.ts';
import type { Adaptation, NodeKind } from '../../dom/node/record.ts';
import { warnOfFault } from '../../dom/node/warn.ts';
import type { Inside } from '../context.ts';
import type { Description, NodeType, Rendering } from '../describe.ts';
import type { AnyNodeProps } from '../props.ts';
import { mergeElements } from './merge.ts';
import { overridesOf } from './read-when.ts';

/*
 * A node with conditions is described and rendered once for each case, and the results are merged into one element
 * whose CSS switches. Two things keep the cases few. An entry that later ones overrule is not asked about. And props
 * that have nothing to do with one another are varied one aspect at a time, so that their cases add up.
 */

/** A node on every screen. Its own fields are those of one screen. */
export interface Adapted extends Description {
  adaptation: Adaptation | undefined;
  inside: Inside;
}

interface Case extends Description {
  around: Flow | undefined;
}

/** The answers of a large landscape screen with a mouse. */
const DESKTOP: Answers = () => false;

/** What must be the same on every screen, since CSS cannot switch it. */
function constantProps(given: AnyNodeProps, overrides: Override[], kind: NodeKind): AnyNodeProps {
  if (kind === 'canvas') return overrides.length ? { uiScale: given.uiScale ?? 1 } : {};
  const changes = (key: string): boolean => overrides.some(({ props }) => key in props);
  // Whether it is a control, and whether it has a frame.
  return { ...(changes('hitSlop') && { hitSlop: given.hitSlop ?? 0 }), ...(changes('fit') && { fit: given.fit }) };
}

function once<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}

/** Applies `when` and `mirror`. With a `screen`, as in jsdom, only that one's case is rendered. */
export function adapt(type: NodeType, given: AnyNodeProps, outer: Inside, screen: Viewport | undefined): Adapted {
  if (!given.when && !given.mirror && !outer.mirrors && !outer.turns) {
    const { props, traits, render, inner } = type.describe(given, outer.flow);
    return { props, traits, render, inner, adaptation: undefined, inside: traits };
  }

  const overrides = overridesOf(given, type);
  const base = { ...given, ...constantProps(given, overrides, type.kind) };
  const aspects = byAspect(overrides);
  const isMirrored = !!outer.mirrors && type.kind !== 'canvas';
  const known = new Map<string, Case>();

  /** The node when one aspect goes by some answers and the others stay as on a desktop, or when all do. */
  function caseUnder(answers: Answers, varied?: string): Case {
    const answersFor = (aspect: string): Answers => (!varied || varied === aspect ? answers : DESKTOP);
    const lists = [...aspects].map(([aspect, entries]) => inEffect(entries, answersFor(aspect)));
    const around = outer.turns ? caseFor(outer.turns, answersFor('placement')) : outer.flow;
    const key = `${lists.map((entries) => entries.map(({ condition }) => condition)).join(';')};${around?.along}`;
    return once(known, key, () => {
      const props = withOverrides(base, lists.flat());
      const drawn = isMirrored ? mirrored(checkPlacement(props, type.rules, warnOfFault)) : props;
      return { ...type.describe(drawn, around), around };
    });
  }

  const questions = [...new Set([...questionsIn(overrides), ...(outer.turns ? questionsOf(outer.turns) : [])])];
  const adaptation: Adaptation = { overrides, questions, isMirrored, under: (answers) => caseUnder(answers).props };
  const shown = caseUnder(screen ? answersOf(screen) : DESKTOP);
  const inside: Inside = { flow: shown.traits.flow, mirrors: (given.mirror ?? outer.mirrors) || undefined };
  if (screen || !questions.length) return { ...shown, adaptation, inside };

  const cases = [...aspects.keys()].map((aspect) => casesOver((answers) => caseUnder(answers, aspect)));
  const flows = mapCases(cases[0]!, ({ traits }) => traits.flow);
  if ('question' in flows) inside.turns = flows;

  function render(rendering: Rendering): ReactElement {
    const elements = new Map<Case, ReactElement>();
    const elementOf = (each: Case): ReactElement => once(elements, each, () => each.render({ ...rendering, ...each }));
    const merged = mergeElements(cases.map((ofAspect) => mapCases(ofAspect, elementOf)));
    const pointer = rendering.scope.environment?.viewport?.pointer;
    return pointer && questions.includes('touch') ? cloneElement(merged, { [POINTER]: pointer }) : merged;
  }
  return { ...shown, render, adaptation, inside };
}
