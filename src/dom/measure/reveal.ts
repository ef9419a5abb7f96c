import { NODE, PART } from '../node/parts.ts';
import { recordOf, type NodeRecord } from '../node/record.ts';
import { liveProps } from './screen.ts';

/** Lays out the nodes that a condition hides now and would not hide with other props. Returns the way to undo that. */
export function revealIn(root: Element, propsOf: (node: NodeRecord) => NodeRecord['props']): () => void {
  const hidden = [...root.querySelectorAll<HTMLElement>(NODE)].flatMap((element) => {
    const node = recordOf(element);
    if (!node?.adaptation || !liveProps(node).hidden || propsOf(node).hidden) return [];
    // A frame is hidden with its node.
    const frame = element.parentElement!;
    return frame.matches(PART) && frame.style.display.includes('var(') ? [frame, element] : [element];
  });
  const displays = hidden.map(({ style }) => style.display);
  for (const { style } of hidden) style.display = '';
  return () => hidden.forEach(({ style }, index) => (style.display = displays[index]!));
}
