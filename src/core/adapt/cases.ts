import { thresholdOf, type Answers, type Question } from './conditions.ts';

/** A value for every screen, as a tree of questions. */
export type Cases<Value> = { value: Value } | { question: Question; ifSo: Cases<Value>; ifNot: Cases<Value> };

type Known = ReadonlyMap<Question, boolean>;

/** What is under 360 is under 600 too, and what is not under 600 is not under 360. */
function impliedAnswer(question: Question, known: Known): boolean | undefined {
  const [side, px] = thresholdOf(question) ?? [];
  for (const [other, answer] of known) {
    const [otherSide, otherPx] = thresholdOf(other) ?? [];
    if (side && side === otherSide && answer === otherPx! < px!) return answer;
  }
}

/** Calls `valueFor` once for each way in which a screen can answer the questions that it asks. */
export function casesOver<Value>(valueFor: (answers: Answers) => Value, given: Known = new Map()): Cases<Value> {
  const known = new Map(given);
  /** Each new question is first answered with no. This is the way to answer it with yes. */
  const forks: [Question, Known][] = [];
  const value = valueFor((question) => {
    const answer = known.get(question) ?? impliedAnswer(question, known);
    if (answer !== undefined) return answer;
    forks.push([question, new Map(known).set(question, true)]);
    known.set(question, false);
    return false;
  });
  return forks.reduceRight<Cases<Value>>(
    (ifNot, [question, yes]) => ({ question, ifSo: casesOver(valueFor, yes), ifNot }),
    { value },
  );
}

/** A question whose answer makes no difference is left out. */
export function mapCases<From, To>(cases: Cases<From>, map: (value: From) => To): Cases<To> {
  if ('value' in cases) return { value: map(cases.value) };
  const [ifSo, ifNot] = [mapCases(cases.ifSo, map), mapCases(cases.ifNot, map)];
  return areSameCases(ifSo, ifNot) ? ifSo : { question: cases.question, ifSo, ifNot };
}

export function areSameCases<Value>(one: Cases<Value>, other: Cases<Value>): boolean {
  if ('value' in one || 'value' in other) return 'value' in one && 'value' in other && one.value === other.value;
  return one.question === other.question && areSameCases(one.ifSo, other.ifSo) && areSameCases(one.ifNot, other.ifNot);
}

export const caseFor = <Value>(cases: Cases<Value>, answers: Answers): Value =>
  'value' in cases ? cases.value : caseFor(answers(cases.question) ? cases.ifSo : cases.ifNot, answers);

/** The first is that of a large landscape screen with a mouse. */
export const valuesOf = <Value>(cases: Cases<Value>): Value[] =>
  'value' in cases ? [cases.value] : [...valuesOf(cases.ifNot), ...valuesOf(cases.ifSo)];

export const questionsOf = (cases: Cases<unknown>): Question[] =>
  'value' in cases ? [] : [...new Set([cases.question, ...questionsOf(cases.ifSo), ...questionsOf(cases.ifNot)])];
