import type { Vec2 } from '../../core/geometry.ts';
import { layerAt, type Layer } from '../../core/hit/layers.ts';
import { winnerAt } from '../../core/hit/rule.ts';
import type { PointerKind } from '../../core/hit/touch.ts';
import { pageTarget, stackAt, winnerIn, type PageTarget } from '../../dom/input/hit/stack.ts';
import { isInside } from '../../dom/node/ancestry.ts';
import { INSPECTOR, NODE } from '../../dom/node/parts.ts';
import { fitHitboxes } from '../../dom/observe/hitboxes.ts';

/** Who gets a point, and why. */
export interface Verdict {
  /** Unset where input falls through the scene. */
  winner?: HTMLElement;
  /** The step of the hit rule that decided. Unset where no margin reaches. */
  step?: 1 | 2 | 3 | 4;
  reason: string;
}

/** A node's name, or else its tag with the node that it is in. */
export function labelOf(element: Element): string {
  const own = element.getAttribute('data-rect-node') || element.getAttribute('data-rect-canvas');
  const around = !element.matches(NODE) && element.closest(NODE)?.getAttribute('data-rect-node');
  return own || `<${element.localName}>${around ? ` in ${around}` : ''}`;
}

/** What the scene has under a client point, topmost first. */
export const sceneStackAt = (scene: Element, point: Vec2): HTMLElement[] =>
  stackAt(scene, point).filter((element) => !element.closest(INSPECTOR));

const list = (layers: Layer<PageTarget>[]): string => layers.map(({ target }) => labelOf(target.owner)).join(', ');

export function verdictAt(scene: Element, point: Vec2, pointer: PointerKind): Verdict {
  fitHitboxes(scene);
  const stack = sceneStackAt(scene, point);
  const won = winnerIn(stack, point, pointer);
  if (!won || !scene.contains(won.target.element)) return { reason: 'Input passes through to whatever lies beneath.' };

  const winner = won.target.owner;
  const layers = stack.flatMap((element) => layerAt(point, pageTarget(element, pointer)) ?? []);
  const floor = layers.find(({ kind }) => kind !== 'margin');
  const losers = layers.filter(({ kind, target }) => kind === 'margin' && target.owner !== winner);
  const above = losers.filter((layer) => !floor || layers.indexOf(layer) < layers.indexOf(floor));

  if (won.kind !== 'margin') {
    if (above.length) return { winner, step: 3, reason: `Its visible part beats the margin of ${list(above)}.` };
    if (losers.length) return { winner, step: 1, reason: `It is painted above the margin of ${list(losers)}.` };
    return { winner, reason: 'The point is on it, and no other margin reaches here.' };
  }
  // A rival is a margin that would have won by itself.
  const rivals = above.filter(
    ({ target }) => !floor || winnerAt(point, [target, floor.target], isInside)?.target === target,
  );
  if (rivals.length) return { winner, step: 4, reason: `Its draw rect is no farther than that of ${list(rivals)}.` };
  const ground = floor && scene.contains(floor.target.owner) ? labelOf(floor.target.owner) : 'the page';
  return { winner, step: 2, reason: `Its margin beats ${ground}, which it stands on.` };
}
