import { measureTogether } from '../measure/boxes.ts';
import { lacksLayout } from '../measure/without-layout.ts';
import { listen, originOf } from '../node/events.ts';
import {
  dependenciesOf,
  isMovedBy,
  noteMutation,
  noteRestyle,
  type Changes,
  type Dependencies,
} from './dependencies.ts';
import { onResize, pauseResizes } from './resize.ts';

/** Something that must be brought up to date, before paint, whenever an element may have moved or changed size. */
export interface Watcher {
  /** The element in question. There is none while it is not mounted. */
  subject(): Element | undefined;
  /** Reads the page. If that shows a change, it returns what to do about it, so that many readings cost one layout. */
  read(subject: Element): (() => void) | undefined;
  /** For one that renders: runs `work`, and finishes the renders that it sets off. The others write styles. */
  flush?: ((work: () => void) => void) | undefined;
  /** The outermost element whose place matters just now, if that lies outside its canvas. */
  reach?: ((subject: Element) => Element | undefined) | undefined;
  /** What could move it, for one that depends on more than its subject. */
  dependencies?: ((subject: Element) => Dependencies) | undefined;
}

/** Each watcher, with what could move it when it was last checked. */
export const watchers = new Map<Watcher, Dependencies | undefined>();
const stale = new Set<Watcher>();
const changes: Changes = { restyled: new Set(), reflowed: new Set(), flows: new Set() };
/** Every element and window that is being observed, with the way to stop. */
const observed = new Map<Element | Window, () => void>();

const state: {
  mutations?: MutationObserver;
  flush?: Watcher['flush'];
  /** How many checks in a row have set off a render. */
  streak: number;
} = { streak: 0 };

/** A reader that resizes its own parent may never come to rest. After this many rounds it gets one a frame. */
const MAX_STREAK = 20;

const ATTRIBUTES: MutationObserverInit = { attributeFilter: ['style', 'class', 'hidden', 'open', 'dir'] };
const CONTENTS: MutationObserverInit = { ...ATTRIBUTES, subtree: true, childList: true, characterData: true };

function onMutations(records: MutationRecord[]): void {
  for (const record of records) noteMutation(changes, record);
  flushWatchers();
}

function onResized(elements: Element[]): void {
  for (const element of elements) noteRestyle(changes, element);
  // After the other listeners, one of which may have a stage to set.
  queueMicrotask(() => flushWatchers(pauseResizes));
}

/** The `detail` of the audit's `resize` event, for a size that is neither painted nor measured. Only a render counts. */
export const PASSING_SIZE = 'rectnode-passing-size';

function onWindowEvent(event: Event): void {
  if ((event as CustomEvent).detail === PASSING_SIZE && ![...watchers.keys()].some(({ flush }) => flush)) return;
  if (event.type === 'resize') return recheckWatchers();
  noteRestyle(changes, originOf(event));
  flushWatchers();
}

/** Observes what the watchers depend on, and nothing else. It reads nothing. */
function reobserve(): void {
  const needed = new Set<Element | Window>();
  const mutations = (state.mutations ??= new MutationObserver(onMutations));
  mutations.disconnect();
  const { flows } = changes;
  flows.clear();
  const tops = new Set<Element>();
  for (const { path, top, flows: own } of [...watchers.values()].flatMap((known) => known ?? [])) {
    if (!tops.has(top)) for (const above of path.slice(path.indexOf(top) + 1)) mutations.observe(above, ATTRIBUTES);
    tops.add(top);
    needed.add(top.ownerDocument.defaultView ?? top);
    for (const at of path.slice(0, path.indexOf(top) + 1)) needed.add(at);
    for (const flow of own) flows.add(flow);
  }
  for (const top of tops) mutations.observe(top, CONTENTS);
  for (const flow of flows) for (const sibling of flow!.children) needed.add(sibling);
  for (const [key, stop] of observed) if (!needed.delete(key) && observed.delete(key)) stop();
  for (const key of needed) {
    const events = ['resize', 'transitionend', 'animationend'];
    observed.set(key, 'nodeType' in key ? onResize(key, onResized) : listen(key, events, onWindowEvent, true));
  }
}

/** Marks as stale whomever the changes so far can have moved. */
function collect(): void {
  for (const record of state.mutations?.takeRecords() ?? []) noteMutation(changes, record);
  if (!changes.restyled.size && !changes.reflowed.size) return;
  for (const [watcher, known] of watchers) if (known && isMovedBy(known, changes)) stale.add(watcher);
  changes.restyled.clear();
  changes.reflowed.clear();
}

/** Checks the stale watchers that render, or those that write, and says whether any found a change. */
function check({ rendering }: { rendering: boolean }): boolean {
  collect();
  const batch = [...stale].filter(({ flush }) => !!flush === rendering);
  const results = measureTogether(() =>
    batch.flatMap((watcher) => {
      const subject = watcher.subject();
      // A child's effects run before its parent has an element, so it stays stale until then.
      if (!subject) return [];
      stale.delete(watcher);
      if (!lacksLayout())
        watchers.set(watcher, watcher.dependencies?.(subject) ?? dependenciesOf(subject, watcher.reach?.(subject)));
      return watcher.read(subject) ?? [];
    }),
  );
  if (batch.length) reobserve();
  for (const apply of results) apply();
  return results.length > 0;
}

/** Brings the stale watchers that write styles to rest. It renders nothing. */
export function checkWriters(): void {
  for (let round = 0; round < MAX_STREAK && check({ rendering: false });) round++;
}

/** Brings stale watchers up to date, and says whether that set off a render. For use while React is committing. */
export function checkWatchers(): boolean {
  if (!watchers.size || state.streak > MAX_STREAK) return false;
  // Those that write go first, until they are at rest, so that no render is spent on a page that is about to change.
  checkWriters();
  state.streak = check({ rendering: true }) ? state.streak + 1 : 0;
  if (state.streak > MAX_STREAK) {
    requestAnimationFrame(() => {
      state.streak = Math.min(state.streak, MAX_STREAK);
      flushWatchers();
    });
  }
  return state.streak > 0;
}

/** `checkWatchers`, and the renders that it sets off. Not for use while React is committing. */
export function flushWatchers(beforeRendering?: () => void): void {
  collect();
  if (!stale.size) return;
  const work = (): void => void (checkWatchers() && beforeRendering?.());
  if (state.flush) state.flush(work);
  else work();
}

/** Brings the watchers that pass a test up to date now, after a change that no observer reports. */
export function recheckWatchers(test?: (watcher: Watcher) => unknown, beforeRendering?: () => void): void {
  for (const watcher of watchers.keys()) if (!test || test(watcher)) stale.add(watcher);
  flushWatchers(beforeRendering);
}

/** Has a watcher checked at the end of this commit, or else of this task. */
export function markStale(watcher: Watcher): void {
  queueMicrotask(flushWatchers);
  if (watchers.has(watcher)) stale.add(watcher);
}

/** Takes note that some node has new props. In a browser their effect is observed; in jsdom every commit counts. */
export function noteCommit(): void {
  if (lacksLayout() && stale.size < watchers.size) [...watchers.keys()].forEach(markStale);
}

/** Returns the way to stop. */
export function addWatcher(watcher: Watcher): () => void {
  state.flush ??= watcher.flush;
  watchers.set(watcher, undefined);
  markStale(watcher);
  return () => {
    watchers.delete(watcher);
    stale.delete(watcher);
    if (watchers.size) return;
    state.streak = 0;
    reobserve();
    collect();
  };
}
