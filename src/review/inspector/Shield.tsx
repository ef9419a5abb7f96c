'use client';

import type { ReactElement, ReactNode, WheelEvent } from 'react';
import type { Vec2 } from '../../core/geometry.ts';
import { clientPoint } from '../../dom/input/dispatch.ts';
import { isScroller } from '../../dom/measure/standing.ts';
import { pathOf } from '../../dom/node/ancestry.ts';
import type { Scene } from './scene.ts';
import { sceneStackAt } from './verdict.ts';

export interface ShieldProps {
  scene: Scene;
  onTap(point: Vec2): void;
  /** What lies on the shield. */
  children: ReactNode;
}

/** Keeps input from the scene while nodes are being selected. */
export function Shield({ scene: { root, bounds }, onTap, children }: ShieldProps): ReactElement {
  /** The scroller under the shield still gets the wheel, so that its rows can be reached. */
  function passWheel(event: WheelEvent): void {
    const [top] = sceneStackAt(root, clientPoint(event));
    const scroller = top && pathOf(top).find(isScroller);
    if (scroller && root.contains(scroller)) scroller.scrollBy(event.deltaX, event.deltaY);
  }

  const { x: left, y: top, width, height } = bounds;
  return (
    <div onWheel={passWheel}>
      <div
        className="ri-shield"
        tabIndex={-1}
        style={{ left, top, width, height }}
        onClick={(event) => onTap(clientPoint(event))}
      />
      {children}
    </div>
  );
}
