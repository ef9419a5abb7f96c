import { parentOf } from '../node/ancestry.ts';

const inlineScaleOf = ({ style }: HTMLElement): string => `${style.scale} ${style.transform.match(/(scale|matrix).*/)}`;

export interface ScaleObserver {
  /** Follows the inline scale of an element, and of its ancestors. */
  observe(element: HTMLElement | undefined): void;
  stop(): void;
}

/** A script that scales an element, as an animation library does, fires no event and resizes nothing. */
export function scaleObserver(onScaled: (element: Element) => void): ScaleObserver {
  const scales = new WeakMap<Node, string>();
  const observer = new MutationObserver((records) => {
    for (const { target } of records) {
      const scale = inlineScaleOf(target as HTMLElement);
      if (scale !== scales.get(target)) onScaled(target as Element);
      scales.set(target, scale);
    }
  });
  const observe = (element: HTMLElement | undefined): void => {
    if (!element || scales.has(element)) return;
    scales.set(element, inlineScaleOf(element));
    observer.observe(element, { attributeFilter: ['style'] });
    observe(parentOf(element));
  };
  return { observe, stop: () => observer.disconnect() };
}
