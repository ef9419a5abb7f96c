import { ownRect, partOf, scaleOf, type Box } from '../box.ts';
import { toSides, type Edges, type Rect, type Vec2 } from '../geometry.ts';
import type { Optional } from '../optional.ts';
import { isEdges, isNumberPerPointer, oneOf } from '../validate/rules.ts';

/** A pen counts as a mouse: both are precise. */
export type PointerKind = 'touch' | 'mouse';

export const kindOf = (pointerType: string): PointerKind => (pointerType === 'touch' ? 'touch' : 'mouse');

/** Screen px, for every pointer or for each kind. */
export type MinTouchSize = number | Optional<Record<PointerKind, number>>;

export type HitShape = 'ellipse' | readonly Vec2[];

export interface TouchProps {
  /**
   * Canvas units added around the border box to make the touch rect. Negative values shrink it.
   * @default 0
   */
  hitSlop?: Edges | undefined;
  /**
   * The touch rect grows evenly to this size, in screen px at any scale.
   * @default the canvas's, else { touch: 44, mouse: 24 }
   */
  minTouchSize?: MinTouchSize | undefined;
  /**
   * `solid` takes input in the draw rect, with no margin. `through` passes input, but its children keep theirs.
   * `none` passes input for the whole subtree. `tap` takes taps and hover, and leaves drags, the wheel and pinches to
   * what lies beneath.
   * @default decided by the handlers and the element
   */
  touch?: 'solid' | 'through' | 'none' | 'tap' | undefined;
  /**
   * Stands in for the draw rect in the hit rule: an ellipse, or a polygon in fractions of the draw rect. It makes the
   * node a control.
   * @default the draw rect
   */
  hitShape?: HitShape | undefined;
  /**
   * Clips the children and their hitboxes, but not the node's own hitbox.
   * @default false
   */
  clip?: boolean | undefined;
}

export const TOUCH_RULES = {
  hitSlop: isEdges,
  minTouchSize: isNumberPerPointer,
  touch: oneOf('solid', 'through', 'none', 'tap'),
};

/** `exact` is a control with no margin. `none` is decoration whose whole subtree passes input. */
export type TouchRole = 'control' | 'exact' | 'solid' | 'decoration' | 'none';

export const isControl = (role: TouchRole | undefined): boolean => role === 'control' || role === 'exact';

export const takesInput = (role: TouchRole | undefined): boolean => isControl(role) || role === 'solid';

const CONTROL_HANDLER = /^on(Press|LongPress|Pan($|Start|End)|(Double)?Click|PointerDown)/;
/** The last are motion's. */
const SOLID_HANDLER =
  /^on(Pointer|Mouse|Wheel|Touch|Drag|Drop|Scroll|ContextMenu|AuxClick|Tap|Hover)|^drag$|^while(Tap|Hover)/;

/** What a node's handlers alone make of it. */
export function handlerRole(props: object): TouchRole {
  let role: TouchRole = 'decoration';
  for (const key in props) {
    if (!/^(on|drag|while)/.test(key) || !props[key as keyof object]) continue;
    if (CONTROL_HANDLER.test(key)) return 'control';
    if (SOLID_HANDLER.test(key)) role = 'solid';
  }
  return role;
}

/** `elementRole` is what the element would be with no props of ours: a button is a control, a dialog is solid. */
export function touchRole(props: TouchProps & { role?: string }, elementRole: TouchRole = 'decoration'): TouchRole {
  const { touch } = props;
  if (touch === 'none') return touch;
  if (touch === 'through') return 'decoration';
  if (touch === 'tap') return 'control';
  const byHandlers = handlerRole(props);
  if (
    byHandlers === 'control' ||
    isControl(elementRole) ||
    (props.hitSlop ?? props.minTouchSize ?? props.hitShape) != null
  ) {
    return touch ? 'exact' : 'control';
  }
  return touch || elementRole === 'solid' || props.role?.endsWith('dialog') ? 'solid' : byHandlers;
}

/** A node or a canvas, as far as the inheritance of `minTouchSize` goes. */
export interface TouchScope {
  props: TouchProps;
  /** The nearest canvas above. */
  canvas?: TouchScope | undefined;
}

/** The default `minTouchSize` for a finger, in screen px. */
export const FINGER_SIZE = 44;

/** The least touch size for one kind of pointer, in screen px. */
export function minimumFor(scope: TouchScope | undefined, pointer: PointerKind): number {
  if (!scope) return pointer === 'touch' ? FINGER_SIZE : 24;
  const size = scope.props.minTouchSize;
  return (typeof size === 'number' ? size : size?.[pointer]) ?? minimumFor(scope.canvas, pointer);
}

/** A control's touch rect in its own coordinates. `box` maps those to screen px. */
export function touchArea(box: Box, scope: TouchScope, pointer: PointerKind): Rect {
  const { top, right, bottom, left } = toSides(scope.props.hitSlop);
  const minimum = minimumFor(scope, pointer);
  const [scaleX, scaleY] = scaleOf(box);
  const width = Math.max(box.width + left + right, scaleX && minimum / scaleX, 0);
  const height = Math.max(box.height + top + bottom, scaleY && minimum / scaleY, 0);
  return { x: (box.width + right - left - width) / 2, y: (box.height + bottom - top - height) / 2, width, height };
}

/** A control's touch rect, mapped to screen px as its `box` is. */
export const touchBox = (box: Box, scope: TouchScope, pointer: PointerKind): Box =>
  partOf(box, touchArea(box, scope, pointer));

/** Where a node that takes input does so, in its own coordinates. */
export const inputArea = (box: Box, role: TouchRole, scope: TouchScope, pointer: PointerKind): Rect =>
  role === 'control' ? touchArea(box, scope, pointer) : ownRect(box);
