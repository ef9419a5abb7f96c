import { CARRIER, FILLS, HITBOX, INSPECTOR, part, POINTER, STAGE, WINDOW } from '../../../dom/node/parts.ts';
import { refit } from '../../../dom/observe/hitboxes.ts';
import { fitStagesIn } from '../../../dom/observe/stage.ts';
import { textsIn } from '../../../dom/text/handle.ts';
import { findWaitingRenders } from '../../../react/internals.ts';
import { checkLaidOut, MATRIX } from '../scene-root.ts';
import type { Host, Size } from './host.ts';
import { onlyMoves } from './own-styles.ts';
import { holdAnimations, keepFocus, rewindScrolling } from './page-state.ts';

/** A host while it is audited. Unless it lingers or takes time to arrive, it has another size only within one task. */
export interface Screen {
  host: Host;
  /** Goes up whenever the DOM of the scene changes. */
  version: number;
  /** Lets scripts see a size, and says whether they changed the DOM. Unless they ask, nothing is laid out. */
  show(size: Size): Promise<boolean>;
  /** Gives it a size, ready to be measured. */
  resize(size: Size): Promise<void>;
  /** Stays at its size for some ms and a few frames, for scripts that take their time. It needs the host's `nextFrame`. */
  linger(ms: number): Promise<void>;
  /** If the page has been kept for long enough, gives it back for a task. Call it only between measurements. */
  rest(): Promise<void>;
  /** Puts everything back. */
  close(): Promise<void>;
}

/** A message, because timers are slowed in a hidden tab and faked in tests. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** The attributes of the root that the audit itself changes. */
const HOSTS_OWN = ['style', POINTER, WINDOW];

const UNMEASURED = [HITBOX, part('margin'), INSPECTOR, CARRIER].join();

/** In an older browser, a stage follows the size only when script writes its numbers. */
const hasScriptedStage = (root: Element): boolean =>
  [...root.querySelectorAll<HTMLElement>(STAGE)].some(({ style }) => style.getPropertyPriority('transform'));

/** `whileResting` runs whenever the page has been given back, and may throw to end the audit. */
export function openScreen(host: Host, whileResting: () => Promise<void>): Screen {
  const { root, page } = host;
  const finishRenders = findWaitingRenders(page);

  function noteChanges(records: MutationRecord[]): void {
    const isChange = ({ target, attributeName }: MutationRecord): boolean => {
      // It follows the size, and changes only where things are, which every frame measures.
      if (attributeName === FILLS) return false;
      if (target === root) return !HOSTS_OWN.includes(attributeName!);
      const element = target.nodeType === Node.ELEMENT_NODE ? (target as Element) : target.parentElement;
      return !element?.closest(UNMEASURED) && !root.contains(element?.closest(MATRIX) ?? null);
    };
    if (records.some((record) => isChange(record) && !onlyMoves(record))) screen.version++;
  }
  const observer = new MutationObserver(noteChanges);
  observer.observe(root, { subtree: true, childList: true, attributeOldValue: true, characterData: true });

  async function tellReaders(size?: { isPassing: boolean }): Promise<boolean> {
    noteChanges(observer.takeRecords());
    const before = screen.version;
    host.tellReaders(size);
    // React renders in a microtask what a listener has asked for.
    await Promise.resolve();
    await finishRenders();
    noteChanges(observer.takeRecords());
    return screen.version !== before;
  }

  function borrow() {
    checkLaidOut(root);
    const { version } = screen;
    const restores = [keepFocus(root), rewindScrolling(page)];
    const animations = holdAnimations(page);
    const hold = host.hold();
    async function settle(): Promise<void> {
      if (host.arrive) await host.arrive();
      animations.settle();
      fitStagesIn(root);
      if (await tellReaders()) animations.settle();
      const texts = textsIn(root);
      if (!texts.length) return;
      for (const text of texts) text.check();
      await Promise.resolve();
      noteChanges(observer.takeRecords());
    }
    async function giveBack(): Promise<void> {
      hold.release();
      await settle();
      // A hitbox that was mounted meanwhile was fitted to another scale.
      if (screen.version !== version) refit(root);
      animations.release();
      for (const restore of restores) restore();
    }
    return { setSize: hold.setSize, settle, giveBack };
  }

  let loan: ReturnType<typeof borrow> | undefined;
  let last: Size | undefined;
  let restAt = performance.now() + host.sliceMs;
  let givingBackMs = 0;

  async function giveBack(): Promise<void> {
    const ended = loan;
    loan = undefined;
    await ended?.giveBack();
  }

  /** Works for three times as long as changing hands took, or a heavy page on a slow machine would do little else. */
  async function borrowAt(size: Size): Promise<void> {
    // What the page was about to render anyway must not see the audit's size.
    await finishRenders();
    const start = performance.now();
    loan = borrow();
    await screen.resize(size);
    const borrowingMs = performance.now() - start;
    restAt = Math.max(restAt, performance.now() + 3 * (borrowingMs + givingBackMs));
  }

  const screen: Screen = {
    host,
    version: 0,
    async show(size) {
      // A change is one from the last size, not from the page's own.
      if (!loan) await borrowAt(last ?? size);
      loan!.setSize((last = size));
      if (hasScriptedStage(root)) fitStagesIn(root);
      return tellReaders({ isPassing: true });
    },
    async resize(size) {
      if (!loan) return borrowAt(size);
      loan.setSize((last = size));
      return loan.settle();
    },
    async linger(ms) {
      // An observer is called in the first frame. It may ask for another, or start a timer.
      await host.nextFrame!();
      if (ms) await new Promise((resolve) => setTimeout(resolve, ms));
      await host.nextFrame!();
      await loan!.settle();
    },
    async rest() {
      const start = performance.now();
      if (start < restAt) return;
      await giveBack();
      givingBackMs = performance.now() - start;
      await whileResting();
      restAt = performance.now() + host.sliceMs;
    },
    close: () => giveBack().finally(() => observer.disconnect()),
  };
  return screen;
}
