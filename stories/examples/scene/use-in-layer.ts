import { useEffect, useRef, type RefObject } from 'react';
import { getDrawRect, type MarkerPoint, type Rect, type RectMarkersElement } from 'rectnode';

/**
 * A layer inside the safe area is smaller than the canvas that the picture fills. This returns the way to turn fractions
 * of the picture into fractions of that layer, which is what `at` must give. A resize renders nothing.
 */
export function useInLayer(layer: RefObject<RectMarkersElement | null>): (point: MarkerPoint) => MarkerPoint | null {
  const rects = useRef<{ inner: Rect; picture: Rect }>(null);

  useEffect(() => {
    const element = layer.current!;
    const resizes = new ResizeObserver(() => {
      rects.current = { inner: getDrawRect(element), picture: getDrawRect(element.closest('[data-rect-canvas]')!) };
      element.update();
    });
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [layer]);

  return ([x, y, depth]) => {
    if (!rects.current?.inner.width || !rects.current.inner.height) return null;
    const { inner, picture } = rects.current;
    return [(x * picture.width - inner.x) / inner.width, (y * picture.height - inner.y) / inner.height, depth];
  };
}
