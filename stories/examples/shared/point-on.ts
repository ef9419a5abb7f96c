import type { Vec2 } from 'rectnode';

/** A pointer position for `userEvent.pointer`, in fractions of an element's box. */
export function pointOn(target: Element, [across, down]: Vec2 = [0.5, 0.5]) {
  const { x, y, width, height } = target.getBoundingClientRect();
  return { target, coords: { clientX: x + across * width, clientY: y + down * height } };
}
