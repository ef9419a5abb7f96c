import { rectContains, type Vec2 } from '../../../core/geometry.ts';
import { kindOf } from '../../../core/hit/touch.ts';
import { hitboxOf, recordOf } from '../../node/record.ts';
import { targetOf } from '../../node/roles.ts';
import { isLockedOut } from '../../node/usable.ts';
import { clientPoint } from '../dispatch.ts';
import { muteHitboxes, stackAt, winnerIn } from '../hit/stack.ts';
import type { Session } from '../session.ts';
import { PROBED, TAP } from './rules.ts';

function isNear(control: HTMLElement, point: Vec2): boolean {
  const node = recordOf(control);
  const hitbox = node && hitboxOf(node);
  return [control, hitbox].some((element) => !!element && rectContains(element.getBoundingClientRect(), point));
}

/** Runs `ask` while the browser can find the tap controls near a point. */
export function probingTaps<Result>(
  session: Session | undefined,
  point: Vec2,
  ask: (near: HTMLElement[]) => Result,
): Result {
  const near = [...(session?.nodeCounts.keys() ?? [])]
    .flatMap((root) => [...root.querySelectorAll<HTMLElement>(TAP)])
    .filter((control) => isNear(control, point));
  for (const control of near) control.toggleAttribute(PROBED, true);
  const result = ask(near);
  for (const control of near) control.removeAttribute(PROBED);
  return result;
}

/** The tap control that wins a pointer by the hit rule, if one does. The hitboxes that lose to it are muted. */
export function tapControlAt(session: Session, event: PointerEvent): HTMLElement | undefined {
  const point = clientPoint(event);
  return probingTaps(session, point, ([near]) => {
    if (!near || isLockedOut(near)) return;
    const stack = stackAt(near, point);
    const winner = winnerIn(stack, point, kindOf(event.pointerType));
    const control = winner && targetOf(winner.target.element);
    if (!control?.matches(TAP)) return;
    muteHitboxes(session, stack);
    return control;
  });
}
