import type { Rect } from 'rectnode';
import { byName } from './render.tsx';

export const rectOf = (name: string): DOMRect => byName(name).getBoundingClientRect();

export const isShown = (name: string): boolean => byName(name).checkVisibility({ visibilityProperty: true });

export const grown = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** Reads what the next frame is about to paint: after its animation callbacks, and after the library's observer. */
export function atPaint<Value>(read: () => Value): Promise<Value> {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      resolve(read());
    });
    requestAnimationFrame(() => observer.observe(document.documentElement));
  });
}
