/* What a person might do about a fault that no props were found to mend. */
import { pathOf } from '../../dom/node/ancestry.ts';
import { NODE } from '../../dom/node/parts.ts';
import { recordOf } from '../../dom/node/record.ts';
import type { FindingGroup } from '../audit/group-findings.ts';
import { keyNodes } from '../audit/survey/labels.ts';
import { listOf } from '../audit/wording.ts';
import type { Drafts } from './draft.ts';
import { elementsOf } from './faults.ts';
import { sayDrafts } from './print.ts';

function adviceFor({ kind, nodes: [one, other] }: FindingGroup, elements: Element[]): string {
  const kinds = elements.flatMap(pathOf).map((at) => recordOf(at)?.kind);
  switch (kind) {
    case 'unsafe-area':
      return kinds.includes('safe-area')
        ? `Keep ${one} inside its RectSafeArea: make it smaller, or move it further in.`
        : `Put ${one} in a RectSafeArea. One around all of the canvas's children keeps them in line with one another.`;
    case 'overlap':
      return `Put ${one} and ${other} in a RectStack, which keeps them apart, or lay them out anew for those screens.`;
    case 'off-screen':
      return `Put ${one} in a RectScroll, or give it a layout of its own for those screens.`;
    case 'collapsed':
      return `Give ${one} smaller insets on those screens, or put it in a RectStack with its neighbours and let it grow.`;
    case 'small-target':
      return `Give ${one} more room: make it larger, or put it and its neighbours in a RectStack with a gap.`;
    case 'content-overflow':
      return `Put what ${one} holds in a RectScroll, or if it is text, shorten it or let a RectText fit it.`;
    case 'clipped-text':
      return `Shorten the text of ${one}, let a RectText fit it, or put it in a RectScroll.`;
    case 'small-text':
      return `Give that text in ${one} a larger font, wherever its size is set, or give its canvas a smaller referenceSize and a layout for those screens.`;
    case 'hidden-control':
      return `Put ${one} in a RectScroll if it is cut off, or after what covers it. If it is meant to be away, make it inert.`;
    case 'unreachable':
      return `Name ${one} in a neighbour's data-focus-up, -down, -left or -right, or move it into line with one.`;
  }
}

/** `bold` are drafts that would mend it, if screens with no fault could change. */
export function reasonFor(fault: FindingGroup, root: Element, bold: Drafts | undefined): string {
  if (bold)
    return `No change was found that leaves every sound screen as it is. If those near the fault may change too, ${sayDrafts(bold)}.`;
  const elements = elementsOf(fault, keyNodes(root));
  const plain = fault.nodes.filter((_, index) => elements[index]?.matches(NODE) === false);
  const note = plain.length
    ? ` ${listOf(plain)} ${plain.length > 1 ? 'are' : 'is'} plain HTML, with no props to change: use CSS, or a RectNode.`
    : '';
  return `${adviceFor(
    fault,
    elements.flatMap((element) => element ?? []),
  )}${note}`;
}
