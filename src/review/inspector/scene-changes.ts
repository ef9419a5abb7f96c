import { pathOf } from '../../dom/node/ancestry.ts';
import { listen } from '../../dom/node/events.ts';
import { INSPECTOR } from '../../dom/node/parts.ts';
import { recordOf } from '../../dom/node/record.ts';
import { onResize } from '../../dom/observe/resize.ts';
import { elementsIn, fingerprint } from './scene.ts';

/** After each look, the page is left alone for this many times as long as the look took. */
const REST = 3;
/** Ms. A render that was kept waiting says little about its cost. */
const LONGEST_REST = 400;
/** No event tells of a script's animation, or of new props that leave the DOM as it was. They are polled, in ms. */
const POLL = 200;

const EVENTS = ['resize', 'scroll', 'load', 'toggle', 'pointerover', 'pointerdown', 'pointerup', 'focusin', 'input'];

const isSameList = (one: unknown[], other: unknown[]): boolean =>
  one.length === other.length && one.every((value, index) => value === other[index]);

/**
 * Calls `onChange` whenever a scene is drawn differently, and waits for it. No observer hears of a move, a scroll and
 * an animation alike, so anything that might be one starts a look on each frame, until two looks are the same.
 */
export function watchScene(root: HTMLElement, onChange: () => Promise<void>, look = fingerprint): () => void {
  const document = root.ownerDocument;
  const scope = root.getRootNode() as Document | ShadowRoot;
  let state: 'asleep' | 'looking' | 'woken' | 'stopped' = 'asleep';
  let seen: unknown[] = [];
  let polled: unknown[] = [];

  async function lookUntilStill(): Promise<void> {
    while (state === 'woken') {
      await new Promise(requestAnimationFrame);
      if (state !== 'woken') return;
      state = 'looking';
      const start = performance.now();
      const now = look(root);
      if (!isSameList(now, seen)) {
        state = 'woken';
        await onChange();
      }
      seen = now;
      const rest = Math.min((performance.now() - start) * REST, LONGEST_REST);
      if (rest > 8) await new Promise((resolve) => setTimeout(resolve, rest));
    }
    if (state === 'looking') state = 'asleep';
  }

  function wake(): void {
    if (state === 'stopped') return;
    const wasAsleep = state === 'asleep';
    state = 'woken';
    if (wasAsleep) void lookUntilStill();
  }

  const isOutsideInspector = (node: Node): boolean =>
    !(node.nodeType === Node.ELEMENT_NODE ? (node as Element) : node.parentElement)?.closest(INSPECTOR);
  const mutations = new MutationObserver((records) => {
    if (records.some(({ target }) => isOutsideInspector(target))) wake();
  });
  for (const tree of [document, scope]) {
    mutations.observe(tree, { subtree: true, childList: true, attributes: true, characterData: true });
  }
  const poll = setInterval(() => {
    const times = scope.getAnimations?.().map(({ currentTime }) => currentTime) ?? [];
    const now = [...times, ...elementsIn(root).map((element) => recordOf(element)?.props)];
    if (!isSameList(now, polled)) wake();
    polled = now;
  }, POLL);
  const stops = [
    ...[document.defaultView!, scope].map((target) => listen(target, EVENTS, wake, true)),
    ...pathOf(root).map((element) => onResize(element, wake)),
    document.fonts && listen(document.fonts, ['loadingdone'], wake),
  ];
  wake();
  return () => {
    state = 'stopped';
    mutations.disconnect();
    clearInterval(poll);
    for (const stop of stops) stop?.();
  };
}
