import type { Question } from '../../core/adapt/conditions.ts';
import { ASKED, CANVAS_ID } from '../node/parts.ts';
import type { NodeRecord } from '../node/record.ts';
import { adoptStylesheet, holdRules } from './adopt.ts';
import { switchRules } from './switches.ts';

/*
 * The page answers a question only while some node asks it. That takes a few rules, and for a question about size, a
 * canvas that is a size container. Containment changes how a canvas behaves, so no other is made one.
 */

const isAboutSize = (question: Question): boolean => question !== 'touch';

function countAskers(canvas: NodeRecord, change: number): void {
  canvas.askers = (canvas.askers ?? 0) + change;
  canvas.element!.toggleAttribute(ASKED, canvas.askers > 0);
}

/** Has a root, and a canvas that is mounted in it, answer some questions. Returns the way to stop. */
export function ask(questions: Question[], root: Document | ShadowRoot, canvas: NodeRecord | undefined): () => void {
  adoptStylesheet(root);
  const stops = questions.map((question) => holdRules(root, switchRules(question)));
  if (canvas && questions.some(isAboutSize)) {
    countAskers(canvas, 1);
    stops.push(() => countAskers(canvas, -1));
  }
  return () => stops.forEach((stop) => stop());
}

/** `ask`, for a node that has no element yet. Its canvas may have none either, and then answers as it mounts. */
export function askAhead(questions: Question[], canvas: NodeRecord | undefined): () => void {
  if (!canvas || canvas.root) return ask(questions, canvas?.root ?? document, canvas);
  let stop: (() => void) | undefined;
  const start = (): void => void (stop = ask(questions, canvas.root!, canvas));
  const waiting = (canvas.onMount ??= new Set()).add(start);
  return () => void (waiting.delete(start) || stop?.());
}

/** What `ask` does, as text for server HTML. There a canvas is written before its nodes are known, and goes by its id. */
export function rulesFor(questions: Question[], canvas: NodeRecord | undefined): string[] {
  const id = canvas?.props[CANVAS_ID];
  const rules = questions.map(switchRules);
  if (!id || !questions.some(isAboutSize)) return rules;
  // The id has the app's own `identifierPrefix` in it.
  const quoted = id.replace(/[\\"<]/g, (sign) => `\\${sign.charCodeAt(0).toString(16)} `);
  return [...rules, `[${CANVAS_ID}="${quoted}"] { container-type: size }`];
}
