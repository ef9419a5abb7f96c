/** Hears of all of its elements that have changed size in one frame. */
type Listener = (resized: Element[]) => void;

interface Observed {
  listeners: Listener[];
  /** As last reported. Observing an element again reports it again, which is no news. */
  width: number;
  height: number;
}

const observed = new Map<Element, Observed>();
const resizes: { observer?: ResizeObserver; isPaused?: boolean } = {};

function deliver(entries: { target: Element; contentRect: Pick<DOMRect, 'width' | 'height'> }[]): void {
  const news = new Map<Listener, Element[]>();
  for (const { target, contentRect } of entries) {
    const { width, height } = contentRect;
    const known = observed.get(target);
    if (!known || (known.width === width && known.height === height)) continue;
    known.width = width;
    known.height = height;
    for (const listener of known.listeners) (news.get(listener) ?? news.set(listener, []).get(listener)!).push(target);
  }
  news.forEach((resized, listener) => listener(resized));
}

/** Calls back when an element is first laid out, and after each change of size. */
export function observeSize(element: Element, listener: Listener): void {
  const known = observed.get(element);
  if (known) return void (known.listeners.includes(listener) || known.listeners.push(listener));
  observed.set(element, { listeners: [listener], width: -1, height: -1 });
  // jsdom has no ResizeObserver, and no sizes to observe.
  resizes.observer ??= globalThis.ResizeObserver && new ResizeObserver(deliver);
  if (!resizes.isPaused) resizes.observer?.observe(element);
}

export function unobserveSize(element: Element, listener: Listener): void {
  const known = observed.get(element);
  if (!known) return;
  known.listeners = known.listeners.filter((other) => other !== listener);
  if (known.listeners.length) return;
  observed.delete(element);
  resizes.observer?.unobserve(element);
}

/** `observeSize`, which returns the way to stop. */
export function onResize(element: Element, listener: Listener): () => void {
  observeSize(element, listener);
  return () => unobserveSize(element, listener);
}

/**
 * Stops observing until the next frame. A render from inside an observer may resize something higher up,
 * which the browser would report as a ResizeObserver loop error.
 */
export function pauseResizes(): void {
  if (resizes.isPaused) return;
  resizes.isPaused = true;
  resizes.observer?.disconnect();
  requestAnimationFrame(() => {
    resizes.isPaused = false;
    for (const element of observed.keys()) resizes.observer?.observe(element);
  });
}

/** A size that differs from every other, and from itself. */
const UNKNOWN = { width: NaN, height: NaN };

/**
 * For a script that has resized an element, perhaps from inside an observer of something deeper. The listeners of all
 * that is in it are told in this task, and the browser, which would take that for a loop, is left out until next frame.
 */
export function reportResizesIn(root: Element): void {
  const { observer } = resizes;
  if (!observer) return;
  const elements = [root, ...root.querySelectorAll('*')].filter((element) => observed.has(element));
  for (const element of elements) observer.unobserve(element);
  queueMicrotask(() => deliver(elements.map((target) => ({ target, contentRect: UNKNOWN }))));
  requestAnimationFrame(() => {
    for (const element of elements) if (observed.has(element)) observer.observe(element);
  });
}

export const areResizesPaused = (): boolean => !!resizes.isPaused;
