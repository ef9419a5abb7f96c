import { pathOf } from '../../../dom/node/ancestry.ts';

/** Remembers an element's inline style. Returns the way to put it back, to the letter. */
export function keepStyle(element: HTMLElement): () => void {
  const text = element.getAttribute('style');
  return () => {
    // A strict content security policy allows `cssText`, but that rewrites a server's spelling.
    element.style.cssText = text ?? '';
    if (element.getAttribute('style') === text) return;
    if (text === null) element.removeAttribute('style');
    else element.setAttribute('style', text);
  };
}

/** Remembers an attribute, or that there is none. Returns the way to put that back. */
export function keepAttribute(element: Element, name: string): () => void {
  const value = element.getAttribute(name);
  return () => (value === null ? element.removeAttribute(name) : element.setAttribute(name, value));
}

/** `keepStyle`, for an element that is to be resized: its size goes back with no transition. */
export function keepSize(element: HTMLElement): () => void {
  const restore = keepStyle(element);
  const { cssText } = element.style;
  return () => {
    element.style.cssText = `${cssText};transition:none!important`;
    element.getBoundingClientRect();
    restore();
  };
}

/** Returns the way to find an element again, or the one in its place if a change of layout has remounted it. */
function follow(element: Element, root: Element): () => Element | undefined {
  const path = root.contains(element) ? pathOf(element) : [];
  const steps = path.slice(0, path.indexOf(root as HTMLElement)).map((at) => [...at.parentNode!.children].indexOf(at));
  return () =>
    element.isConnected ? element : steps.reduceRight<Element | undefined>((at, step) => at?.children[step], root);
}

const scroll = (element: Element | undefined, left: number, top: number): void =>
  element?.scrollTo({ left, top, behavior: 'instant' });

/** Scrolls everything in an element to its start. Returns the way to put that back, and the page's scrolling too. */
export function rewindScrolling(root: HTMLElement): () => void {
  const scrolled = [...pathOf(root), ...root.querySelectorAll('*')]
    .filter((element) => element.scrollLeft || element.scrollTop)
    .map((element) => ({ element, find: follow(element, root), left: element.scrollLeft, top: element.scrollTop }));
  for (const { element } of scrolled) if (root.contains(element)) scroll(element, 0, 0);
  return () => scrolled.forEach(({ find, left, top }) => scroll(find(), left, top));
}

/** Returns the way to give focus back, and the caret with it. */
export function keepFocus(root: HTMLElement): () => void {
  const scope = root.getRootNode() as Document | ShadowRoot;
  const focused = scope.activeElement as HTMLInputElement | null;
  const find = focused && follow(focused, root);
  const { selectionStart, selectionEnd } = focused ?? {};
  return () => {
    const element = find?.() as HTMLInputElement | undefined;
    if (!element || element === scope.activeElement) return;
    if (element === root.ownerDocument.body) (scope.activeElement as HTMLElement | null)?.blur();
    else element.focus({ preventScroll: true });
    if (selectionStart != null && element.selectionStart != null) {
      element.setSelectionRange(selectionStart, selectionEnd!);
    }
  };
}

/** Takes time out of measurements: an animation is seen at its end, or at its start if it has none. */
export function holdAnimations(root: HTMLElement): { settle(): void; release(): void } {
  const running = (): Animation[] =>
    root
      .getAnimations({ subtree: true })
      .filter(({ playState, timeline }) => playState === 'running' && timeline === root.ownerDocument.timeline);
  const hold = (animation: Animation): void => {
    const end = Number(animation.effect!.getComputedTiming().endTime);
    animation.currentTime = end < Infinity && animation.playbackRate > 0 ? end : 0;
  };
  const times = new Map(running().map((animation) => [animation, animation.currentTime]));
  for (const animation of times.keys()) hold(animation);
  return {
    // What the audit itself sets off is never seen to play.
    settle: () => running().forEach((each) => ('transitionProperty' in each ? each.cancel() : hold(each))),
    release: () => times.forEach((time, each) => each.playState !== 'idle' && (each.currentTime = time)),
  };
}
