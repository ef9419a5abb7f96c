'use client';

import { useEffect, useState } from 'react';
import { rectContains, type Vec2 } from '../../core/geometry.ts';
import type { PointerKind } from '../../core/hit/touch.ts';
import { clientPoint } from '../../dom/input/dispatch.ts';
import { listen, originOf } from '../../dom/node/events.ts';
import type { Scene } from './scene.ts';
import { verdictAt, type Verdict } from './verdict.ts';

export interface Probe {
  /** In client px. */
  point: Vec2 | undefined;
  verdict: Verdict | undefined;
  onPoint(point: Vec2): void;
}

/** The last point of the scene that was pointed at, and who wins it. */
export function useProbe(scene: Scene, pointer: PointerKind, enabled: boolean): Probe {
  const [point, setPoint] = useState<Vec2>();
  const [verdict, setVerdict] = useState<Verdict>();
  const { root } = scene;
  const { x, y, width, height } = scene.bounds;

  useEffect(() => {
    if (!enabled) return;
    const follow = (event: PointerEvent): void => {
      const at = clientPoint(event);
      if (rectContains({ x, y, width, height }, at) && !originOf(event).closest?.('.ri-panel')) setPoint(at);
    };
    return listen(root.ownerDocument, ['pointermove', 'pointerdown'], follow, true);
  }, [enabled, root, x, y, width, height]);

  useEffect(
    () => setVerdict(enabled && point ? verdictAt(scene.root, point, pointer) : undefined),
    [enabled, scene, point, pointer],
  );

  return { point: enabled ? point : undefined, verdict, onPoint: setPoint };
}
