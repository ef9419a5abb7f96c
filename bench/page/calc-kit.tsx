import { useLayoutEffect, useRef, type ComponentProps } from 'react';
import type { BoxProps, Kit } from './kit.tsx';
import type { Fields } from './tree.ts';

/** As a person writes it: `calc()` only where there are two terms. */
function length(share: number, px: number): string | number {
  if (share === 0) return px;
  return px === 0 ? `${share * 100}%` : `calc(${share * 100}% + ${px}px)`;
}

export function calcStyle({ anchorMin, anchorMax, pivot, anchoredPosition, sizeDelta }: Fields) {
  return {
    position: 'absolute',
    left: length(anchorMin[0], anchoredPosition[0] - sizeDelta[0] * pivot[0]),
    top: length(anchorMin[1], anchoredPosition[1] - sizeDelta[1] * pivot[1]),
    width: length(anchorMax[0] - anchorMin[0], sizeDelta[0]),
    height: length(anchorMax[1] - anchorMin[1], sizeDelta[1]),
  } as const;
}

function Box(props: BoxProps) {
  const { onClick, children } = props;
  const style = calcStyle(props);
  return onClick ? (
    <div style={style} onClick={onClick}>
      {children}
    </div>
  ) : (
    <div style={style}>{children}</div>
  );
}

/** Scales the usual way, from a ResizeObserver, with no render. */
function Canvas({ referenceSize, children }: ComponentProps<Kit['Canvas']>) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const stage = ref.current;
    if (!referenceSize || !stage?.parentElement) return;
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      const scale = Math.min(width / referenceSize[0], height / referenceSize[1]);
      Object.assign(stage.style, {
        width: `${width / scale}px`,
        height: `${height / scale}px`,
        transform: `scale(${scale})`,
      });
    });
    observer.observe(stage.parentElement);
    return () => observer.disconnect();
  }, [referenceSize]);
  return (
    <main ref={ref} style={{ position: 'absolute', width: '100%', height: '100%', transformOrigin: '0 0' }}>
      {children}
    </main>
  );
}

export const calcKit: Kit = { Canvas, Box, boxSelector: 'div' };
