import type { Box } from '../../../core/box.ts';
import { axesOf, isStretched, placementOf } from '../../../core/placement/read.ts';
import { holderOf, paddingRect, sidesOf, sizeOf } from '../../../dom/measure/boxes.ts';
import type { Part } from '../../../dom/measure/survey.ts';
import { placedElement } from '../../scene/measure-part.ts';

/** Returns the way to tell whether a part is a stretched node with no room, given its box. */
export function collapseTest({ node, element, style }: Part): (box: Box) => boolean {
  if (!node || style.position !== 'absolute') return () => false;
  const framed = placedElement(element);
  const axes = axesOf(placementOf(node.props));
  const stretched = axes.map((axis) => isStretched(axis) && !axis.atLeast?.share && !axis.atLeast?.units);
  if (!stretched.includes(true)) return () => false;
  // Padding and borders hold a box open, so its size alone does not tell.
  const isHeldOpen = [sidesOf(element, 'padding-%'), sidesOf(element, 'border-%-width')].some((sides) =>
    Object.values(sides).some(Boolean),
  );
  return ({ width, height }) => {
    if (!isHeldOpen && width > 1 && height > 1) return false;
    const holder = paddingRect(holderOf(framed)!);
    return axes.some(({ share, delta }, dimension) => {
      const room = share * (dimension ? holder.height : holder.width) + delta;
      return stretched[dimension] && (room < 0.01 || !sizeOf(framed)[dimension]);
    });
  };
}
