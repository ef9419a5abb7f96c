import { uprightBox } from '../../../core/box.ts';
import { sidesOf, sizeOf } from '../../../dom/measure/boxes.ts';
import type { Part } from '../../../dom/measure/survey.ts';
import type { Gauge, Slot } from './gauges.ts';

/** In its own units. `scrollHeight` is rounded, and its steps would each be searched for, so the last child is asked. */
function rangeOf(element: HTMLElement): number {
  const rounded = element.scrollHeight - element.clientHeight;
  const last = element.lastElementChild?.getBoundingClientRect();
  if (!rounded || !last) return rounded;
  const own = element.getBoundingClientRect();
  const below = ((last.bottom - own.bottom) * sizeOf(element)[1]) / own.height;
  const exact = below + sidesOf(element, 'padding-%').bottom + sidesOf(element, 'border-%-width').bottom;
  return Math.abs(exact - rounded) <= 1 ? exact : rounded;
}

/** For what scrolls down, measures how many px it can scroll, as the height of a box. */
export function scrollRangeGauge({ element, style, turned }: Part, box: Slot): Gauge | undefined {
  if (turned || !/auto|scroll/.test(style.overflowY) || style.flexDirection === 'column-reverse') return;
  return (_space, _run, view) => {
    const height = (rangeOf(element) * view(box).height) / sizeOf(element)[1] || 0;
    return uprightBox({ x: 0, y: 0, width: 0, height });
  };
}
