import { handlerRole, isControl, takesInput, type TouchRole } from '../../core/hit/touch.ts';
import { hasLayout, styleOf } from '../measure/boxes.ts';
import { pathOf } from './ancestry.ts';
import { CONTROL_ROLE, CONTROL_TAGS } from './interactive.ts';
import { part, touchMark } from './parts.ts';
import { hitboxOf, isComponent, recordOf, type NodeRecord } from './record.ts';
import { isUsable } from './usable.ts';

const CHILDLESS_TAG =
  /^(input|img|select|textarea|canvas|video|audio|iframe|embed|object|svg|progress|meter|hr|table|thead|tbody|tfoot|tr)$/;

const TELLING_ATTRIBUTES = ['role', 'tabIndex', 'href', 'controls', 'contentEditable', 'draggable', 'popover'];

const isOn = (value: unknown): boolean => `${value ?? false}` !== 'false';

/** What an element is by its tag and attributes: its props before it exists, or the page's afterwards. */
export function elementRole(tag: string, attributes: object): TouchRole {
  const { role, tabIndex, href, controls, contentEditable, draggable, popover } = attributes as Record<string, unknown>;
  if (tag === 'div' && (role ?? tabIndex ?? contentEditable ?? draggable ?? popover) == null) return 'decoration';
  if (tag === 'dialog' || `${role}`.endsWith('dialog')) return 'solid';
  return CONTROL_TAGS.includes(tag) ||
    CONTROL_ROLE.test(`${role}`) ||
    Number(tabIndex ?? -1) >= 0 ||
    [tag === 'a' && href, controls, contentEditable, draggable].some(isOn)
    ? 'control'
    : popover == null
      ? 'decoration'
      : 'solid';
}

/** Editing would delete a hitbox behind React's back. */
export const canHoldHitbox = (tag: string, attributes: object): boolean =>
  !CHILDLESS_TAG.test(tag) && !isOn((attributes as Record<string, unknown>).contentEditable);

export const nativeRole = (element: Element): TouchRole =>
  elementRole(
    element.localName,
    Object.fromEntries(TELLING_ATTRIBUTES.map((name) => [name, element.getAttribute(name)])),
  );

export const roleOf = (element: Element): TouchRole => recordOf(element)?.role ?? nativeRole(element);

/** Whom input on an element is meant for: the control that it is part of, else the element itself. */
export function targetOf(element: HTMLElement): HTMLElement {
  const taker = pathOf(element).find((at) => at.localName && takesInput(roleOf(at)));
  return taker && isControl(roleOf(taker)) ? taker : element;
}

/**
 * Text that is decoration, in a control. The browser may find it, so that test runners will click it, but it is nothing
 * to the hit rule.
 */
export const isLabel = (element: Element): boolean =>
  (element.matches(part('text')) ||
    (recordOf(element)?.role === 'decoration' && !!element.firstChild && !element.firstElementChild)) &&
  !!element.closest(touchMark('control'));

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
