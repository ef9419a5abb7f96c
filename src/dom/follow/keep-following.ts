import { lacksLayout } from '../measure/without-layout.ts';
import { outermost, pathOf } from '../node/ancestry.ts';
import { CANVAS } from '../node/parts.ts';
import { dependenciesOf, type Dependencies } from '../observe/dependencies.ts';
import { addWatcher, checkWatchers, markStale, type Watcher } from '../observe/watch.ts';
import { followerOfFrame, planStep, targetOf, type Follower } from './follower.ts';
import { show } from './frame.ts';
import { joinLookout, type Charge, type Joined } from './lookout.ts';
import { elementOf, type FollowerOptions } from './target.ts';

/** A follower that moves its own target, as by bringing up a scrollbar, may never come to rest. It gets this many tries. */
const MAX_STEPS = 12;

/** What could move a follower or its target, up to what holds them both. */
function dependenciesOfBoth(element: Element, target: Element | undefined): Dependencies {
  const path: Element[] = pathOf(element);
  const canvas = outermost(element, CANVAS);
  const targetPath: Element[] = target ? pathOf(target) : [];
  const shared = canvas && (target ? path.slice(path.indexOf(canvas)).find((at) => targetPath.includes(at)) : canvas);
  const top = shared ?? element.ownerDocument.documentElement;
  const flows = [element, target].flatMap((at) => (at ? dependenciesOf(at, top).flows : []));
  return { path: [...targetPath.filter((at) => !path.includes(at)), ...path], top, flows };
}

export interface Following {
  /** Starts work in a frame that has mounted. Returns the way to stop. */
  attach(frame: HTMLElement): () => void;
  /** Takes the props of a render that has been committed. Whatever else that has changed is observed. */
  commit(options: FollowerOptions): void;
  /** Looks again now, if the target's ref holds another element than it did. For use in an effect. */
  checkRef(): void;
}

/** Joins a follower to the watchers, which hear of most changes, and to the lookout, which sees to the rest. */
export function keepFollowing(follower: Follower): Following {
  const { node } = follower;
  /** What it was last read with. */
  let last: { element?: Element | undefined; target?: Element | undefined } = {};
  let steps = 0;
  let lookout: Joined | undefined;

  const watcher: Watcher = {
    subject: () => node.root && node.element,
    dependencies(element) {
      const all = dependenciesOfBoth(element, targetOf(follower));
      // The follower's own animation, such as a ring's pulse, is no reason to look on every frame.
      charge.dependencies = { ...all, path: all.path.filter((at) => at !== element) };
      return all;
    },
    read(element) {
      last = { element, target: elementOf(follower.options.target) };
      const target = targetOf(follower);
      const step = planStep(follower, target, steps);
      steps = step ? steps + 1 : 0;
      if (!step || steps > MAX_STEPS) return lookout!.noteRest(target ? [follower.frame!, target] : [follower.frame!]);
      return () => {
        step();
        // What it has written may have changed its size.
        markStale(watcher);
      };
    },
  };
  const hasNewTarget = (): boolean => elementOf(follower.options.target) !== last.target;
  const charge: Charge = { watcher, hasNewTarget, onFrame: () => void (steps = 0) };

  function checkRef(): void {
    if (!hasNewTarget()) return;
    markStale(watcher);
    checkWatchers();
  }

  function commit(options: FollowerOptions): void {
    const isNew = options.keepInside !== follower.options.keepInside || node.element !== last.element;
    follower.options = options;
    if (isNew || hasNewTarget() || lacksLayout()) markStale(watcher);
    // The target's ref may be set later in the same commit.
    queueMicrotask(() => hasNewTarget() && markStale(watcher));
  }

  function attach(frame: HTMLElement): () => void {
    followerOfFrame.set((follower.frame = frame), follower);
    // It is placed or hidden before paint. Until then, `autoFocus` in it needs it to be displayed.
    show(frame, true);
    lookout = joinLookout(frame.ownerDocument, charge);
    const stopWatching = addWatcher(watcher);
    return () => {
      stopWatching();
      lookout!.leave();
    };
  }

  return { attach, commit, checkRef };
}
