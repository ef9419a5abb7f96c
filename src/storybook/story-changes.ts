import { listen } from '../dom/node/events.ts';
import { FOLLOWER, HITBOX, INSPECTOR, MARKER, PART } from '../dom/node/parts.ts';
import { recordOf } from '../dom/node/record.ts';
import { sceneIn } from '../review/audit/scene-root.ts';
import { nextTask } from '../review/audit/screen/screen.ts';
import { labelOf } from '../review/audit/survey/labels.ts';

/** Tells a change that someone has made to a story from the way that it moves by itself. */
export interface ChangeWatch {
  /** Until now, whatever changed was following the size or the clock. From now on, anything else is a change. */
  arm(): void;
  stop(): void;
}

const WATCHED: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['style', 'class', 'hidden', 'open'],
};

const isInspector = (node: Node): boolean => !!(node as Element).matches?.(INSPECTOR);

/** The element of the story that a record is about, unless it is the library's own doing. */
function subjectOf({ type, target, addedNodes, removedNodes }: MutationRecord): Element | undefined {
  const element = type === 'characterData' ? target.parentElement : (target as Element);
  if (!element || element.closest(`${INSPECTOR},${MARKER}`)) return;
  if (type === 'attributes' && element.matches(`${PART},${HITBOX},${FOLLOWER}`)) return;
  if (type === 'childList' && [...addedNodes, ...removedNodes].every(isInspector)) return;
  return element;
}

/** The ways to end each spell in which what changes is a review tool's own doing. */
const quietSpells = new Set<() => void>();

const INPUT = ['pointerdown', 'pointerup', 'click', 'keydown', 'input'];

/** Whatever changes in the rest of this task is not a change to the story. Input may jump the queue of tasks. */
export function beQuiet(): void {
  function end(): void {
    quietSpells.delete(end);
    stopListening();
  }
  const stopListening = listen(window, INPUT, end, true);
  quietSpells.add(end);
  void nextTask().then(end);
}

/** Start it before an audit, and arm it after. It calls `onChange` once at most. */
export function watchChanges(story: Element, onChange: () => void): ChangeWatch {
  const restless = new WeakSet<Element>();
  let isArmed = false;
  function note(records: MutationRecord[]): void {
    const subjects = records.flatMap((record) => subjectOf(record) ?? []);
    if (!isArmed) return subjects.forEach((subject) => restless.add(subject));
    if (quietSpells.size || subjects.every((subject) => restless.has(subject))) return;
    observer.disconnect();
    onChange();
  }
  const observer = new MutationObserver(note);
  observer.observe(story, WATCHED);
  return {
    arm() {
      note(observer.takeRecords());
      isArmed = true;
    },
    stop: () => observer.disconnect(),
  };
}

/** The names of the nodes that a review tool has changed for a trial. */
export const triedNodes = (): string[] =>
  sceneIn(document.body).flatMap((element) => (recordOf(element)?.edits ? labelOf(element) : []));
