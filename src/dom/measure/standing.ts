import { handlerRole, isControl, type TouchRole } from '../../core/hit/touch.ts';
import { pathOf } from '../node/ancestry.ts';
import { touchMark } from '../node/parts.ts';
import { hitboxOf, isComponent, type NodeRecord } from '../node/record.ts';
import { nativeRole, roleOf, targetOf } from '../node/roles.ts';
import { hasLayout, styleOf } from './boxes.ts';
import { isUsable } from './usable.ts';

/* What an element is to input, where that depends on its styles and on the page around it. */

export const isScroller = (element: Element): boolean => /auto|scroll/.test(styleOf(element).overflow);

/** False where the node's own `overflow` clips its hitbox away. */
export const showsMargin = (element: Element): boolean => !/hidden|clip|auto|scroll/.test(styleOf(element).overflow);

/** The role that a node has on the page, where a hitbox can be missing or cut off, and an ancestor can pass input. */
export function effectiveRole(node: NodeRecord): TouchRole {
  const element = node.element!;
  if (pathOf(element).some((at) => at.matches(touchMark('none')))) return 'none';
  return node.role === 'control' && !(hitboxOf(node) && showsMargin(element)) ? 'exact' : node.role;
}

/**
 * What an element is to the hit rule. With no standing of its own, it is part of the nearest ancestor that has one.
 * No API lists an element's listeners, so `onclick` is the only sign that a plain `div` takes clicks. React happens to
 * set it for `onClick`. Should that stop, such a `div` needs a role, and test/browser/react-internals.test.tsx fails.
 */
export function standingOf(element: Element, role = roleOf(element)): 'control' | 'surface' | undefined {
  if (isControl(role) || (element as HTMLElement).onclick || isScroller(element)) return 'control';
  return role === 'solid' ? 'surface' : undefined;
}

/** The one control inside a node that has a margin and no use of its own for it. */
export function borrowerOf({ element, props }: NodeRecord): HTMLElement | undefined {
  if (props.disabled || handlerRole(props) === 'control' || isControl(nativeRole(element!))) return;
  const inside = [...element!.querySelectorAll<HTMLElement>(':not([type=hidden])')];
  // A label around a checkbox is one control, not two.
  let found = inside.filter(
    (at) => isControl(roleOf(at)) && targetOf(at.parentElement!) === element && (hasLayout(at) || !hasLayout(element!)),
  );
  if (!found.length) found = inside.filter((at) => at.localName === 'img');
  // What a component has given a role, such as a slider's thumb, is its own business.
  const isOwnPart = isComponent(props) && found[0]?.hasAttribute('role');
  return found.length === 1 && !isOwnPart && isUsable(found[0]!) ? found[0] : undefined;
}
