import { answersOf, type Question } from '../../core/adapt/conditions.ts';
import type { Viewport } from '../../core/geometry.ts';
import { CANVAS, NODE } from '../../dom/node/parts.ts';
import { recordOf } from '../../dom/node/record.ts';
import { switchValues } from '../../dom/style/switches.ts';

/** What the conditions in an element ask about the window's size. Only a node that is in no canvas does. */
export function windowQuestionsIn(root: Element): Question[] {
  const asked = [...root.querySelectorAll(NODE)].flatMap((element) => {
    const questions = recordOf(element)?.adaptation?.questions;
    return questions && !element.closest(CANVAS) ? questions : [];
  });
  return [...new Set(asked)].filter((question) => question !== 'touch');
}

/** Answers questions for all that is in an element as a window of some size would. */
export function answerAs(screen: Viewport, root: HTMLElement, questions: readonly Question[]): void {
  const answers = answersOf(screen);
  for (const question of questions) {
    const values = switchValues(question, answers(question));
    for (const name in values) root.style.setProperty(name, values[name]!);
  }
}
