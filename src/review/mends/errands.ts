/* In what order faults are taken, and which of them together. */
import { expectsFlow } from '../../dom/node/flow.ts';
import { NODE } from '../../dom/node/parts.ts';
import { recordOf, type NodeRecord } from '../../dom/node/record.ts';
import type { FindingGroup } from '../audit/group-findings.ts';
import { keyNodes } from '../audit/survey/labels.ts';
import type { FindingKind } from '../audit/types.ts';
import { elementsOf } from './faults.ts';

/** A canvas's scale moves everything, and sizes must be right before a free place can be found for anything. */
const ORDER: FindingKind[] = [
  'small-text',
  'off-screen',
  'content-overflow',
  'clipped-text',
  'collapsed',
  'overlap',
  'hidden-control',
  'small-target',
  'unsafe-area',
  'unreachable',
];

const reachOf = ({ findings }: FindingGroup): number =>
  findings.reduce((screens, { widths: [from, to] }) => screens + to - from + 1, 0);

/** The outermost container that lays an element out, or is that element. */
function containerOf(element: Element | undefined): NodeRecord | undefined {
  let node = recordOf(element?.closest(NODE));
  while (node && expectsFlow(node)) node = node.parent;
  return node?.traits.flow && node;
}

/**
 * Lists of faults to seek one mend for, in turn. The faults in one container mostly have one cause, such as a row that
 * is too long, so they come first as a whole, and then each by itself.
 */
export function errandsFor(faults: FindingGroup[], root: Element): FindingGroup[][] {
  const keyed = keyNodes(root);
  const ordered = [...faults].sort(
    (one, other) => ORDER.indexOf(one.kind) - ORDER.indexOf(other.kind) || reachOf(other) - reachOf(one),
  );
  const homes = new Map(
    ordered.map((fault) => {
      const [home, other = home] = elementsOf(fault, keyed).map((element) => containerOf(element) ?? null);
      return [fault, home === other && !/small-text|unsafe-area|unreachable/.test(fault.kind) ? home : null];
    }),
  );
  return ordered.flatMap((fault) => {
    const family = ordered.filter((other) => homes.get(fault) && homes.get(other) === homes.get(fault));
    return family.length > 1 && family[0] === fault ? [family, [fault]] : [[fault]];
  });
}
