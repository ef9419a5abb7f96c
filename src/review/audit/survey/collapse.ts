import { scaleOf, uprightBox } from '../../../core/box.ts';
import { axesOf, isStretched, placementOf } from '../../../core/placement/read.ts';
import { holderOf, paddingRect, screenBox, sidesOf, sizeOf } from '../../../dom/measure/boxes.ts';
import type { Part } from '../../../dom/measure/survey.ts';
import { placedElement } from '../../scene/measure-part.ts';
import type { Gauge, Slot } from './gauges.ts';

const NO_LACK = /* @__PURE__ */ uprightBox({ x: 0, y: 0, width: 0, height: 0 });

/** With no room at all, a node lacks this much, in px. */
const BARELY = 0.01;

/** For a stretched node, measures how many px of room it lacks each way, as the size of a box. */
export function lackGauge({ node, element, style }: Part, box: Slot): Gauge | undefined {
  if (!node || style.position !== 'absolute') return;
  const axes = axesOf(placementOf(node.props));
  const stretched = axes.map((axis) => isStretched(axis) && !axis.atLeast?.share && !axis.atLeast?.units);
  if (!stretched.includes(true)) return;
  const framed = placedElement(element);
  // Padding and borders hold a box open, so its size alone does not tell.
  const isHeldOpen = [sidesOf(element, 'padding-%'), sidesOf(element, 'border-%-width')].some((sides) =>
    Object.values(sides).some(Boolean),
  );
  return (space, _, view) => {
    if (!isHeldOpen && view(box).width > 1 && view(box).height > 1) return NO_LACK;
    const holder = holderOf(framed)!;
    const { width, height } = paddingRect(holder);
    const [across = 0, down = 0] = axes.map(({ share, delta }, dimension) => {
      const room = share * (dimension ? height : width) + delta;
      if (!stretched[dimension] || (room >= BARELY && sizeOf(framed)[dimension])) return 0;
      return BARELY + Math.max(0, -room) * scaleOf(space(screenBox(holder)))[dimension]!;
    });
    return { ...NO_LACK, width: across, height: down };
  };
}
