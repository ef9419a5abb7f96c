import type { Vec2 } from '../../../core/geometry.ts';
import { layerAt } from '../../../core/hit/layers.ts';
import { isInside } from '../../node/ancestry.ts';
import { touchMark } from '../../node/parts.ts';
import { hitboxOwner, recordOf } from '../../node/record.ts';
import { targetOf } from '../../node/roles.ts';
import { pageTarget, unmutedStackAt } from '../hit/stack.ts';

/** The control with `touch="tap"` that input on an element is meant for, if there is one. */
export function tapControlOf(element: HTMLElement): HTMLElement | undefined {
  const target = element.closest?.(touchMark('tap')) && targetOf(element);
  return recordOf(target)?.props.touch === 'tap' ? target! : undefined;
}

export function takesRightClicks(control: HTMLElement): boolean {
  const { props } = recordOf(control)!;
  return !!(props as { onContextMenu?: unknown }).onContextMenu && !props.disabled;
}

/** What a point would be on if there were no tap controls, and no margins. */
export function groundAt(control: HTMLElement, point: Vec2): HTMLElement {
  const isMargin = (element: HTMLElement): boolean =>
    !!hitboxOwner(element) && layerAt(point, pageTarget(element, 'mouse'))?.kind !== 'control';
  const isGround = (element: HTMLElement): boolean =>
    !isInside(element, control) && !tapControlOf(element) && !isMargin(element);
  let ground = unmutedStackAt(control, point).find(isGround) ?? control.ownerDocument.documentElement;
  // A map may be a web component, and a stack names only the host of a shadow root.
  for (let root = ground.shadowRoot; root; root = ground.shadowRoot) {
    const inner = unmutedStackAt(root, point).find((element) => root.contains(element) && isGround(element));
    if (!inner) break;
    ground = inner;
  }
  return ground;
}
