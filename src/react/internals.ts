/*
 * All that the library reads of React's private fields. They are the same in React 18 and 19, and in their production
 * builds. If they go, nothing here throws: it finds nothing, and test/browser/react-internals.test.tsx fails.
 *
 * Focus, the audit and one warning in development use it. The production build of an app without those has none of it.
 */
import { pathOf } from '../dom/node/ancestry.ts';

interface Fiber {
  return: Fiber | null;
  child: Fiber | null;
  stateNode: unknown;
}

interface FiberRoot {
  /** The task that React has queued with its scheduler. */
  callbackNode?: { callback?: ((isOverdue: boolean) => unknown) | null } | null;
}

/** React ends each key with a random suffix. */
function fieldOf<Value = Fiber>(node: Node, prefix: `__react${'Fiber' | 'Container' | 'Props'}$`): Value | undefined {
  const key = Object.keys(node).find((name) => name.startsWith(prefix));
  return key ? Reflect.get(node, key) : undefined;
}

/** The props that an element was rendered with. Nothing else shows the handlers that a component has given it. */
export const renderedProps = (element: Element): object => fieldOf<object>(element, '__reactProps$') ?? {};

/**
 * The focus scope that rendered an element through a portal. Context does not reach plain HTML, and events would show
 * the way only to a scope that had an element around its children.
 */
export function ownerThroughPortal<Start extends Element>(element: Element, starts: Start[]): Start | undefined {
  for (let fiber = fieldOf(element, '__reactFiber$')?.return; fiber; fiber = fiber.return) {
    const first = fiber.child?.stateNode as Start;
    if (first !== element && starts.includes(first)) return first;
  }
}

/** Effects that set off further effects are followed this far. Some never come to rest. */
const MOST_EFFECTS = 5;

/**
 * Returns the way to finish, within this task, the renders that are waiting in the React roots in and around a page.
 *
 * State that an effect sets is rendered in a later task, by when the audit has moved on to another size. And after 50
 * commits in a row that leave some waiting, React takes the page for an endless loop and unmounts it. Waiting for that
 * task would let an audited size be painted, `flushSync` does not reach it, and `act` is not in production builds.
 */
export function findWaitingRenders(page: HTMLElement): () => Promise<void> {
  const around = pathOf(page).flatMap((element) => element.parentNode ?? []);
  const roots = [...around, page, ...page.querySelectorAll('*')].flatMap(
    (container) => (fieldOf(container, '__reactContainer$')?.stateNode as FiberRoot | undefined) ?? [],
  );
  return async () => {
    for (let round = 0; round < MOST_EFFECTS; round++) {
      // React 19 queues its task in a microtask.
      await Promise.resolve();
      const tasks = roots.flatMap((root) => root.callbackNode?.callback ?? []);
      if (!tasks.length) return;
      // A render takes a turn, and so may its effects, which leave no sign that they wait. A spare turn does nothing.
      for (let turn = 0; turn < 2 * MOST_EFFECTS; turn++) for (const task of tasks) task(true);
    }
  };
}
