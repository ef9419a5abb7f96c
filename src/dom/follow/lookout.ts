import { lacksLayout } from '../measure/without-layout.ts';
import { listen } from '../node/events.ts';
import type { Dependencies } from '../observe/dependencies.ts';
import { recheckWatchers, type Watcher } from '../observe/watch.ts';
import { runningIn } from './animations.ts';
import { createTripwire, type Tripwire } from './tripwire.ts';

/*
 * Watchers hear of styles, classes, content and sizes. A target also moves by scrolling, by animations and by selectors
 * such as `:hover`, and its ref may be given another element. After a sign of any of those, the lookout glances at each
 * follower in the next frame, before paint. It goes on only for as long as something moves.
 */

/** One follower, as the lookout knows it. */
export interface Charge {
  watcher: Watcher;
  /** As of its last reading. jsdom has none, and there any change counts. */
  dependencies?: Dependencies;
  hasNewTarget(): boolean;
  /** Called at each glance. */
  onFrame(): void;
}

/** An element, where it was last seen. */
interface Sighting {
  rect: DOMRect;
  tripwire: Tripwire;
}

interface Lookout {
  charges: Map<Charge, Map<Element, Sighting>>;
  /** The document, and the shadow roots that followers or targets have been in, with the way to stop listening. */
  roots: Map<Document | ShadowRoot, () => void>;
  /** Those that have been read since the last glance, and may well move again. */
  restless: Set<Charge>;
  /** The frame that has been asked for. */
  request?: number | undefined;
}

/** Input can change what selectors match, and its handlers can start an animation, of which no event tells. */
const SIGNS = [
  ...['scroll', 'transitionrun', 'animationstart', 'toggle', 'load'],
  ...[
    'pointerover',
    'pointerout',
    'pointerdown',
    'pointerup',
    'click',
    'keydown',
    'keyup',
    'focusin',
    'focusout',
    'input',
  ],
];

const lookouts = new WeakMap<Document, Lookout>();

const isSameRect = (one: DOMRect, other: DOMRect): boolean =>
  one.x === other.x && one.y === other.y && one.width === other.width && one.height === other.height;

function recheck(charges: Charge[]): void {
  const due = new Set(charges.map(({ watcher }) => watcher));
  if (due.size) recheckWatchers((watcher) => due.has(watcher));
}

function glance(lookout: Lookout): void {
  const { charges, roots } = lookout;
  const isAnimated = runningIn(roots.keys());
  const moving = new Set([...charges.keys()].filter(({ dependencies }) => dependencies && isAnimated(dependencies)));
  const hasMoved = ([element, { rect }]: [Element, Sighting]): boolean =>
    !isSameRect(element.getBoundingClientRect(), rect);
  for (const charge of charges.keys()) charge.onFrame();
  recheck([...charges].flatMap(([charge, seen]) => (charge.hasNewTarget() || [...seen].some(hasMoved) ? charge : [])));
  for (const charge of lookout.restless) moving.add(charge);
  lookout.restless.clear();
  lookout.request = undefined;
  if (moving.size) glanceSoon(lookout);
  for (const [charge, seen] of charges) {
    for (const [element, { rect, tripwire }] of seen) {
      if (moving.has(charge)) tripwire.remove();
      else tripwire.set(element, rect);
    }
  }
}

function glanceSoon(lookout: Lookout): void {
  lookout.request ??= requestAnimationFrame(() => glance(lookout));
}

/** Any attribute may be what a selector goes by, and whatever mounts may be a target. */
function onMutations({ charges }: Lookout, records: MutationRecord[]): void {
  const restyled = new Set<Element>();
  for (const { attributeName, target, addedNodes } of records) {
    // The watchers hear of styles themselves.
    if (attributeName === 'style') continue;
    for (const element of (attributeName ? [target] : addedNodes) as Iterable<Element>) restyled.add(element);
  }
  const isDue = ({ hasNewTarget, dependencies }: Charge): boolean =>
    hasNewTarget() || !dependencies || dependencies.path.some((at) => restyled.has(at));
  recheck([...charges.keys()].filter(isDue));
}

function watchRoot(lookout: Lookout, root: Document | ShadowRoot): void {
  if (lookout.roots.has(root)) return;
  const mutations = new MutationObserver((records) => onMutations(lookout, records));
  mutations.observe(root, { subtree: true, childList: true, attributes: true });
  const stopListening = lacksLayout() ? undefined : listen(root, SIGNS, () => glanceSoon(lookout), true);
  lookout.roots.set(root, () => {
    mutations.disconnect();
    stopListening?.();
  });
}

export interface Joined {
  /** Takes note of where a follower's frame and target are, now that it is in place. */
  noteRest(elements: Element[]): undefined;
  leave(): void;
}

export function joinLookout(document: Document, charge: Charge): Joined {
  const lookout: Lookout = lookouts.get(document) ?? { charges: new Map(), roots: new Map(), restless: new Set() };
  const seen = new Map<Element, Sighting>();
  lookouts.set(document, lookout);
  lookout.charges.set(charge, seen);
  watchRoot(lookout, document);

  function forgetAllBut(elements: Element[]): void {
    for (const [element, { tripwire }] of seen)
      if (!elements.includes(element) && seen.delete(element)) tripwire.remove();
  }

  return {
    noteRest(elements) {
      if (lacksLayout()) return;
      lookout.restless.add(charge);
      forgetAllBut(elements);
      for (const element of elements) {
        const tripwire = seen.get(element)?.tripwire ?? createTripwire(() => glanceSoon(lookout));
        seen.set(element, { rect: element.getBoundingClientRect(), tripwire });
      }
      for (const { parentNode } of charge.dependencies?.path ?? []) {
        if (parentNode?.nodeType === Node.DOCUMENT_FRAGMENT_NODE) watchRoot(lookout, parentNode as ShadowRoot);
      }
      // The same change may have started an animation.
      glanceSoon(lookout);
    },
    leave() {
      forgetAllBut([]);
      lookout.charges.delete(charge);
      if (lookout.charges.size) return;
      for (const stop of lookout.roots.values()) stop();
      if (lookout.request) cancelAnimationFrame(lookout.request);
      lookouts.delete(document);
    },
  };
}
