import { answersOf, holds, type Demands } from '../../../core/adapt/conditions.ts';
import type { Viewport } from '../../../core/geometry.ts';
import { canvasAround, screenAround } from '../../../dom/measure/screen.ts';
import { recordOf } from '../../../dom/node/record.ts';
import { sceneIn } from '../scene-root.ts';

/** One key of some node's `when`, as the scene stands. */
export interface Branch {
  condition: string;
  demands: Demands;
  /** The canvas whose size it is about. With none, it is about the screen. */
  canvas: Element | undefined;
  holds: boolean;
}

/** Those of hidden nodes too, since a condition may be what shows them. */
export function branchesIn(root: Element): Branch[] {
  const screens = new Map<Element | undefined, Viewport>();
  const branches = new Map<Element | undefined, Map<string, Branch>>();
  for (const element of [root, ...sceneIn(root)]) {
    for (const { condition, demands } of recordOf(element)?.adaptation?.overrides ?? []) {
      const canvas = canvasAround(element);
      const screen = screens.get(canvas) ?? screens.set(canvas, screenAround(element)).get(canvas)!;
      const own = branches.get(canvas) ?? branches.set(canvas, new Map()).get(canvas)!;
      own.set(condition, { condition, demands, canvas, holds: holds(demands, answersOf(screen)) });
    }
  }
  return [...branches.values()].flatMap((own) => [...own.values()]);
}
