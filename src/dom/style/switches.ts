import { mapCases, valuesOf, type Cases } from '../../core/adapt/cases.ts';
import type { Question } from '../../core/adapt/conditions.ts';
import type { PointerKind } from '../../core/hit/touch.ts';
import { POINTER, STAGE } from '../node/parts.ts';
import { SHIFTS } from './content-pivot.ts';
import type { Style } from './lengths.ts';

/*
 * An inline style beats a query's rule, but it can read a switch that such a rule sets. A switch is a custom property
 * that is either `initial` or empty, so `var(--switch, 240px)` is either 240px or nothing. Each question has two, and
 * `width: var(--if, 100%) var(--unless, 240px)` has one value on every screen.
 */

const switchesOf = (question: Question): [string, string] => {
  const name = question.replace(' < ', '-under-').replace(/[.+]/g, '_');
  return [`--rect-if-${name}`, `--rect-unless-${name}`];
};

function answering(question: Question, answer: boolean): string {
  const [ifSo, ifNot] = switchesOf(question);
  return answer ? `{${ifSo}:initial;${ifNot}: ;}` : `{${ifSo}: ;${ifNot}:initial}`;
}

/** One answer as inline custom properties. Not every browser lets script set an empty one, so a `var()` gives it. */
export function switchValues(question: Question, answer: boolean): Record<string, string> {
  const [ifSo, ifNot] = switchesOf(question);
  return { [answer ? ifSo : ifNot]: 'initial', [answer ? ifNot : ifSo]: 'var(--rect-nothing,)' };
}

/** Takes the primary pointer to be of one kind, inside the outermost element that says so. */
const simulating = (pointer: PointerKind): string =>
  `[${POINTER}=${pointer}]:not([${POINTER}] *) ${answering('touch', pointer === 'touch')}`;

/** The rules that keep a question's switches set: on each stage for its canvas, and on the root for the window. */
export function switchRules(question: Question): string {
  const [no, yes] = [answering(question, false), answering(question, true)];
  if (question === 'touch') {
    return `:root ${no} @media (pointer: coarse) { :root ${yes} } ${simulating('touch')} ${simulating('mouse')}`;
  }
  const query = question === 'portrait' ? 'orientation: portrait' : `${question}px`;
  return `:root, ${STAGE} ${no} @media (${query}) { :root ${yes} } @container (${query}) { ${STAGE} ${yes} }`;
}

/** Of the properties that we write, those whose numbers React leaves without a unit. */
const UNITLESS = /^(--|flexGrow|flexShrink)/;

function cssValue(property: string, cases: Cases<Style[string]>): string {
  if ('question' in cases) {
    const [ifSo, ifNot] = switchesOf(cases.question);
    return `var(${ifSo}, ${cssValue(property, cases.ifSo)}) var(${ifNot}, ${cssValue(property, cases.ifNot)})`;
  }
  // `revert-layer` is as if the inline style said nothing. A shift would then be inherited.
  const { value = SHIFTS.some((shift) => shift === property) ? '0%' : 'revert-layer' } = cases;
  return typeof value === 'number' && !UNITLESS.test(property) ? `${value}px` : `${value}`;
}

/** One inline style that is each of these on its own screens. */
export function switchedStyle(styles: Cases<Style>): Style {
  const properties = new Set(valuesOf(styles).flatMap(Object.keys));
  return Object.fromEntries(
    [...properties].map((property) => {
      const cases = mapCases(styles, (style) => style[property] ?? undefined);
      return [property, 'value' in cases ? cases.value : cssValue(property, cases)];
    }),
  );
}
