import { toSides } from '../../core/geometry.ts';
import { takesInput, type TouchRole } from '../../core/hit/touch.ts';
import { hasGestures } from './gesture-props.ts';
import type { TouchMark } from './parts.ts';
import { isComponent, type NodeOptions } from './record.ts';

export type Attributes = Record<string, unknown>;

const FORM_TAG = /^(button|input|select|textarea|fieldset|optgroup|option)$/;
const NAMED_TAG = /^(button|input|select|textarea|fieldset|form|output|details|iframe|object|map|slot)$/;

/** Adds what assistive technology and forms need to know of a node. `native` is what its element is by itself. */
export function addSemantics(attributes: Attributes, props: NodeOptions, tag: string, native: TouchRole): void {
  const { name, disabled } = props;
  if (name && (NAMED_TAG.test(tag) || isComponent(props))) attributes.name = name;
  if (disabled && (FORM_TAG.test(tag) || isComponent(props))) attributes.disabled = true;
  if (disabled && !FORM_TAG.test(tag)) attributes['aria-disabled'] ??= true;
  if (!props.onPress || native === 'solid' || (native === 'control' && !/^(div|span)$/.test(tag))) return;
  attributes.role ??= 'button';
  if (!disabled && !/^(none|presentation)$/.test(attributes.role as string)) attributes.tabIndex ??= 0;
}

/** A `layered` hitbox lies in a `margin` part, which costs as much again to lay out and paint. */
export type HitboxForm = 'bare' | 'layered';

/** The value of `data-rect-touch`. */
export function touchMarks(props: NodeOptions, role: TouchRole, hitbox: HitboxForm | undefined): string {
  const marks: TouchMark[] = [role];
  if (takesInput(role) && hasGestures(props)) marks.push('gestures');
  if (hitbox) marks.push('hitbox');
  if (hitbox === 'bare') marks.push('leaf');
  if (hitbox && props.hitSlop && Object.values(toSides(props.hitSlop)).some((slop) => slop < 0)) marks.push('shrunk');
  if (hitbox && props.hitShape) marks.push('shaped');
  if (props.touch === 'tap') marks.push('tap');
  return marks.join(' ');
}
