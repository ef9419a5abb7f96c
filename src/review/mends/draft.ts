/* A node's props as they would be written, and how that differs from what is written now. */
import { answersOf } from '../../core/adapt/conditions.ts';
import { mergeProps } from '../../core/adapt/merge-props.ts';
import { inForce, readWhen, type Override } from '../../core/adapt/when.ts';
import type { Viewport } from '../../core/geometry.ts';
import { findClash } from '../../core/placement/check.ts';
import { isData } from '../inspector/node-jsx.ts';
import { entriesOf, isSame, toWhen, withoutUnset, type Props } from './props.ts';
import type { Target } from './target.ts';

/** The new props of each target that a mend changes. */
export type Drafts = ReadonlyMap<Target, Props>;

export const NO_DRAFTS: Drafts = new Map();

export const joinDrafts = (all: Drafts[]): Drafts => new Map(all.flatMap((drafts) => [...drafts]));

export const propsIn = (drafts: Drafts, target: Target): Props => drafts.get(target) ?? target.props;

/** What to lay over a target for it to have some props. `undefined` removes one. */
export function editsFor({ props: own }: Target, wanted: Props): Props {
  const differing = (from: Props): Props =>
    Object.fromEntries(
      Object.keys({ ...from, ...wanted }).flatMap((key) =>
        isSame(from[key], wanted[key]) ? [] : [[key, wanted[key]]],
      ),
    );
  const edits = differing(own);
  // A position that is written in two spellings loses one to an override, unless the override says both.
  return { ...edits, ...differing(mergeProps(own, [edits])) };
}

/** Whether a person could paste these props, and have no warning. */
export const canBeWritten = (target: Target, props: Props): boolean =>
  !findClash(props) &&
  Object.entries(editsFor(target, props)).every(
    ([key, value]) => !target.varying.has(key) && (value === undefined || isData(value)),
  );

/** What says the same as no prop at all. */
const NEUTRAL: Props = { offset: [0, 0], inset: 0, scale: 1 };

/** Changes each prop where it now comes from: the last of some entries that says it, or else the node's own. */
export function writeInPlace(props: Props, patch: Props, inForce: string[]): Props {
  const entries = entriesOf(props).map(([condition, own]): [string, Props] => [condition, { ...own }]);
  const written = { ...props };
  for (const [key, value] of Object.entries(patch)) {
    const entry = entries.findLast(([condition, own]) => inForce.includes(condition) && key in own)?.[1];
    (entry ?? written)[key] = value;
    // An entry that comes to say what the node's own props say is not needed.
    const isNeedless =
      entries.filter(([, own]) => key in own).length === 1 && isSame(value, props[key] ?? NEUTRAL[key]);
    if (entry && isNeedless) delete entry[key];
    if (entry) written.when = toWhen(entries);
    else if (key in NEUTRAL && isSame(value, NEUTRAL[key])) delete written[key];
  }
  return withoutUnset(written);
}

/** Changes props only while a condition holds. A new entry goes last, so that it wins. */
export function writeUnder(props: Props, patch: Props, condition: string): Props {
  const when = Object.fromEntries(entriesOf(props));
  return { ...props, when: { ...when, [condition]: { ...when[condition], ...patch } } };
}

/** The entries of a node's `when` that hold on a screen. */
export const entriesOn = ({ when }: Props, screen: Viewport): Override[] =>
  inForce(
    readWhen(when, () => true),
    answersOf(screen),
  );

/** Whether some drafts give every node the props that it had, where its canvas is one of some screens. */
export function sayNothingOn(drafts: Drafts, screens: Map<Element | undefined, Viewport>): boolean {
  return [...drafts].every(([target, props]) => {
    const saidOn = (of: Props, screen: Viewport): object[] => entriesOn(of, screen).map((entry) => entry.props);
    const isAlike = (screen: Viewport | undefined): boolean =>
      !!screen && isSame(saidOn(props, screen), saidOn(target.props, screen));
    return (
      isSame({ ...props, when: 0 }, { ...target.props, when: 0 }) &&
      target.canvases.every((canvas) => isAlike(screens.get(canvas)))
    );
  });
}

const upperWidthOf = (condition: string): number => Number(/^width < ([\d.]+)$/.exec(condition)?.[1]);

/** Nobody would write two thresholds that are within so many px. */
const CLOSE_PX = 32;

function isJustPast(condition: string, other: string): boolean {
  const px = upperWidthOf(condition) - upperWidthOf(other);
  return px > 0 && px <= CLOSE_PX;
}

/** Each way to say less: with one new prop or one new entry of a `when` left out, or an entry in place of the one just past it. */
export function* simplerThan(drafts: Drafts): Generator<Drafts> {
  for (const [target, props] of drafts) {
    const own = new Set(entriesOf(target.props).map(([condition]) => condition));
    const entries = entriesOf(props);
    const added = entries.filter(([each]) => !own.has(each));
    const lesser: Props[] = Object.keys(editsFor(target, props)).map((key) => ({ [key]: target.props[key] }));
    for (const [condition, entry] of added) {
      // A row passes without the limit that keeps its lines even, and looks worse.
      const spare = Object.keys(entry).filter((key) => !(entry.wrap && key === 'maxWidth'));
      for (const keys of [Object.keys(entry), ...spare.map((key) => [key])]) {
        const rest = Object.fromEntries(Object.entries(entry).filter(([key]) => !keys.includes(key)));
        lesser.push({ when: toWhen(entries.map(([each, said]) => [each, each === condition ? rest : said])) });
      }
    }
    for (const [narrow, entry] of added) {
      for (const [wide] of added.filter(([each]) => isJustPast(each, narrow))) {
        const rest = entries.filter(([each]) => each !== narrow);
        lesser.push({ when: toWhen(rest.map(([each, said]) => [each, each === wide ? entry : said])) });
      }
    }
    for (const patch of lesser) {
      const simpler = withoutUnset({ ...props, ...patch });
      const rest = [...drafts].filter(([other]) => other !== target);
      if (!isSame(simpler, target.props)) rest.push([target, simpler]);
      if (rest.length && canBeWritten(target, simpler)) yield new Map(rest);
    }
  }
}

/** The scene as it is, but asking the conditions of some drafts, so that an audit of it visits the same screens. */
export function askingOnly(drafts: Drafts): Drafts {
  return new Map(
    [...drafts].map(([target, props]) => {
      const own = Object.fromEntries(entriesOf(target.props));
      const added = entriesOf(props).flatMap(([condition]) => (condition in own ? [] : [[condition, {}]]));
      return [target, { ...target.props, when: { ...own, ...Object.fromEntries(added) } }];
    }),
  );
}

/** The conditions that some drafts have, and their targets had not. */
export const addedConditions = (drafts: Drafts): string[] =>
  [...drafts].flatMap(([target, props]) => {
    const own = new Set(entriesOf(target.props).map(([condition]) => condition));
    return entriesOf(props).flatMap(([condition]) => (own.has(condition) ? [] : condition));
  });

/** Equal for two sets of drafts that say the same. */
export const signatureOf = (drafts: Drafts): string =>
  [...drafts]
    .map(([target, props]) => JSON.stringify([target.id, Object.entries(editsFor(target, props)).sort()]))
    .sort()
    .join();
