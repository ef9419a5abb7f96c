import { shared, stageOf, styleOf } from '../measure/boxes.ts';
import { outermost, pathOf } from '../node/ancestry.ts';
import { CANVAS } from '../node/parts.ts';
import { areResizesPaused } from './resize.ts';

/*
 * No observer fires when an element only moves. But it moves only if it or an ancestor is restyled or resized, or if
 * something changes in a flow that one of them is laid out in.
 */

export interface Dependencies {
  /** The element and its ancestors. */
  path: Element[];
  /** The outermost of those whose own place can matter. */
  top: Element;
  /** The parents of those that lie in a flow. */
  flows: Element[];
}

/** What has happened since the last look. */
export interface Changes {
  restyled: Set<Element>;
  reflowed: Set<Element | null>;
  /** The elements in whose flow some watcher lies. No other flow matters. */
  flows: Set<Element | null>;
}

const isInFlow = shared((element) => !/absolute|fixed/.test(styleOf(element).position));

export function dependenciesOf(element: Element, top = outermost(element, CANVAS) ?? stageOf(element)): Dependencies {
  const path: Element[] = pathOf(element);
  const flows = path.slice(0, path.indexOf(top)).flatMap((at) => (isInFlow(at) && at.parentElement) || []);
  return { path, top, flows };
}

export const isMovedBy = ({ path, flows }: Dependencies, { restyled, reflowed }: Changes): boolean =>
  path.some((at) => restyled.has(at)) || flows.some((at) => reflowed.has(at));

/** Children of a flow that were out of it when last seen. One that has only just left moves its siblings. */
const outOfFlow = new WeakSet<Element>();

/** An element has a new style or size, which moves what is in it, and its siblings if it shares a flow with them. */
export function noteRestyle({ restyled, reflowed, flows }: Changes, element: Element): void {
  restyled.add(element);
  if (!flows.has(element.parentElement)) return;
  const wasOut = outOfFlow.delete(element);
  if (!isInFlow(element)) outOfFlow.add(element);
  if (!wasOut || !outOfFlow.has(element)) reflowed.add(element.parentElement);
}

/**
 * Whether a change inside an element must be passed on to its parent, since no observer may report it. An item of a
 * flexbox or a grid keeps everything in. Elsewhere, margins pass through a block, and an inline has no size to observe.
 */
function passesOn(element: Element): boolean {
  const { parentElement: parent } = element;
  if (!parent || !isInFlow(element)) return false;
  return areResizesPaused() || styleOf(element).display === 'contents' || !/flex|grid/.test(styleOf(parent).display);
}

export function noteMutation(changes: Changes, { type, target }: MutationRecord): void {
  let at = (type === 'characterData' ? target.parentElement : target) as Element | null;
  if (type === 'attributes') noteRestyle(changes, at!);
  if (!changes.flows.size && !areResizesPaused()) return;
  for (; at; at = passesOn(at) ? at.parentElement : null) {
    changes.reflowed.add(at);
    if (areResizesPaused()) changes.restyled.add(at);
  }
}
