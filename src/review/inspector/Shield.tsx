'use client';

import type { ReactElement, WheelEvent } from 'react';
import { uprightBox } from '../../core/box.ts';
import type { Vec2 } from '../../core/geometry.ts';
import { isScroller, pathOf } from '../../dom/elements.ts';
import { clientPoint } from '../../dom/listen.ts';
import type { Scene } from './scene.ts';
import { outline } from './SceneLayers.tsx';
import { sceneStackAt } from './verdict.ts';

/** Keeps input from the scene while nodes are being selected. */
export function Shield({ scene, onTap }: { scene: Scene; onTap(point: Vec2): void }): ReactElement {
  return <path className="ri-shield" d={outline(uprightBox(scene.bounds))} onClick={(e) => onTap(clientPoint(e))} />;
}

/** Hands a wheel on to the scroller under the shield, so that its rows can be reached. */
export function passWheel(root: Element, event: WheelEvent): void {
  const [top] = sceneStackAt(root, clientPoint(event));
  const scroller = top && pathOf(top).find(isScroller);
  if (scroller && root.contains(scroller)) scroller.scrollBy(event.deltaX, event.deltaY);
}
