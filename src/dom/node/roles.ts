import { isControl, takesInput, type TouchRole } from '../../core/hit/touch.ts';
import { pathOf } from './ancestry.ts';
import { CONTROL_ROLE, CONTROL_TAGS } from './interactive.ts';
import { part, touchMark } from './parts.ts';
import { recordOf } from './record.ts';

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
