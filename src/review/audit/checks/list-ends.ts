/* A bar may lie over a list, whose rows scroll out from under it. The first and last rows cannot, unless it is padded. */
import { boxBounds, type Box } from '../../../core/box.ts';
import { isWithin } from '../../../dom/measure/survey.ts';
import type { Label, Plate } from '../survey/content.ts';
import type { View } from '../survey/gauges.ts';
import { anyOf, inOrder, type Check, type Measure } from './check.ts';
import { emOf, hiding } from './ink.ts';
import { meet, shareLayer, type Suspect } from './suspects.ts';

type End = 'top' | 'bottom';

/** How far one end of a box is inside that end of another, in px. */
function inset(inner: Box, outer: Box, end: End): number {
  const [own, around] = [boxBounds(inner), boxBounds(outer)];
  return end === 'top' ? own.y - around.y : around.y + around.height - own.y - own.height;
}

/** With the list scrolled to one end, a plate hides some text, which has no room to come out beyond it. */
function hiddenAt(end: End, label: Label, list: Suspect, plate: Plate, names: [Element, Element]): Measure {
  const { slots, excess, cause, severity = excess } = hiding(label, plate, names);
  function scrolled(view: View): View {
    if (end === 'top') return view;
    const box = { ...view(label.box), f: view(label.box).f - view(list.scrollRange!).height };
    return (slot) => (slot === label.box ? box : view(slot));
  }
  return {
    slots: [...slots, list.box, list.scrollRange!],
    excess: (view) => Math.min(excess(scrolled(view)), emOf(view, label) - inset(view(plate.box), view(list.box), end)),
    cause: (view) => cause(scrolled(view)),
    severity: (view) => severity(scrolled(view)),
  };
}

/** `suspects` are in paint order. */
export function coveredEnds(list: Suspect, index: number, suspects: Suspect[]): Check[] {
  const { part } = list;
  if (list.scrollRange === undefined) return [];
  const rows = suspects.filter((each) => each.scroller === part || each === list);
  const labels = rows
    .flatMap((row) => row.labels.filter(({ scrolls }) => scrolls === (row === list)))
    .filter(({ isSymbol }) => !isSymbol);
  return suspects.slice(index + 1).flatMap((bar): Check[] => {
    const isOver = bar.scroller === list.scroller && !isWithin(bar.part, part) && meet(list, bar);
    if (!isOver || bar.fills || !shareLayer(list, bar)) return [];
    const measures = bar.plates
      .filter(({ isOpaque }) => isOpaque)
      .flatMap((plate) =>
        labels.flatMap((label) =>
          (['top', 'bottom'] as const).map((end) =>
            hiddenAt(end, label, list, plate, [part.element, bar.part.element]),
          ),
        ),
      );
    return measures.length ? [{ kind: 'overlap', items: inOrder(list, bar), ...anyOf(measures) }] : [];
  });
}
