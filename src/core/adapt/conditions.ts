import type { Viewport } from '../geometry.ts';

type Test = 'portrait' | 'landscape' | 'touch' | 'mouse' | `${'width' | 'height'} ${'<' | '>='} ${number}`;

/** One test of the screen, or several joined by ` and `. Sizes are CSS px, before the canvas's own scale. */
export type Condition = Test | `${Test} and ${Test}` | `${Test} and ${Test} and ${Test}${'' | ` and ${string}`}`;

/** Props that apply while a condition holds. Later keys win. */
export type When<Props> = { readonly [Key in Condition]?: Props | undefined };

/** A yes-or-no question about a screen. Every test asks one, and wants one of the answers. */
export type Question = 'portrait' | 'touch' | `${'width' | 'height'} < ${number}`;

export type Answers = (question: Question) => boolean;

/** A condition that has been read. */
export type Demands = readonly (readonly [question: Question, answer: boolean])[];

const NAMED = new Map<string, Demands[number]>([
  ['portrait', ['portrait', true]],
  ['landscape', ['portrait', false]],
  ['touch', ['touch', true]],
  ['mouse', ['touch', false]],
]);

function readTest(test: string): Demands[number] | undefined {
  const [, side, sign, px] = /^(width|height) *(<|>=) *(\d{1,9}(?:\.\d+)?)$/.exec(test) ?? [];
  return side ? [`${side} < ${Number(px)}` as Question, sign === '<'] : NAMED.get(test);
}

/** `undefined` if it is misspelt. */
export function readCondition(condition: string): Demands | undefined {
  const demands = condition.split(' and ').map(readTest);
  return demands.every((demand) => !!demand) ? demands : undefined;
}

export const holds = (demands: Demands, answers: Answers): boolean =>
  demands.every(([question, answer]) => answers(question) === answer);

/** The side and the length that a question about size names. */
export function thresholdOf(question: Question): [side: 'width' | 'height', px: number] | undefined {
  const [side, px] = question.split(' < ');
  return px ? [side as 'width', Number(px)] : undefined;
}

/** A screen is portrait unless it is wider than it is tall, as in CSS. */
export const answersOf =
  (screen: Viewport): Answers =>
  (question) => {
    const threshold = thresholdOf(question);
    if (threshold) return screen[threshold[0]] < threshold[1];
    return question === 'touch' ? screen.pointer === 'touch' : screen.width <= screen.height;
  };
