import { boxCorners } from '../../../core/box.ts';
import type { Corners } from '../../../core/geometry.ts';
import type { PointerKind } from '../../../core/hit/touch.ts';
import { screenBox, styleOf } from '../../../dom/measure/boxes.ts';
import { pathOf } from '../../../dom/node/ancestry.ts';
import { labelOf } from '../../../review/audit/survey/labels.ts';
import type { Finding, FindingKind } from '../../../review/audit/types.ts';
import { readTargets, wonArea } from '../../../review/won-area.ts';
import type { Mark } from '../picture.ts';

export function marksOf(elements: Element[], { kind, nodes }: Finding, pointer: PointerKind): Mark[] {
  const targets = kind === 'small-target' ? readTargets(document.body, pointer) : undefined;
  const touchOf = (element: Element): Corners[] | undefined =>
    targets
      ?.filter(({ owner }) => owner.element === element)
      .flatMap((target) => wonArea(target, targets).map((rect) => boxCorners(target.touch, rect)));
  return elements.map((element) => ({
    // A node with no name is known by its text, which may have changed since.
    node: Math.max(0, nodes.indexOf(labelOf(element))),
    corners: boxCorners(screenBox(element)),
    touch: touchOf(element),
  }));
}

/** How far to scroll to bring a point to the middle of a port, if it is outside. */
const distanceTo = (point: number, start: number, length: number): number =>
  point >= start && point <= start + length ? 0 : point - start - length / 2;

/** Scrolls to an element as a person could. `scrollIntoView` would also scroll what clips it, and hide the fault. */
export function reveal(element: Element, kind: FindingKind): void {
  const scroll = (scroller: Element | Window, port: DOMRect): void => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const left = kind === 'off-screen' ? 0 : distanceTo(x + width / 2, port.x, port.width);
    scroller.scrollBy({ left, top: distanceTo(y + height / 2, port.y, port.height), behavior: 'instant' });
  };
  for (const ancestor of pathOf(element).slice(1)) {
    if (/auto|scroll/.test(styleOf(ancestor).overflow)) scroll(ancestor, ancestor.getBoundingClientRect());
  }
  scroll(window, new DOMRect(0, 0, innerWidth, innerHeight));
}
