import type { Box } from '../../core/box.ts';
import { hasLayout, screenBox } from '../../dom/measure/boxes.ts';
import { labelOf } from '../audit/survey/labels.ts';
import type { Scene } from './scene.ts';

/** What to mark. An element may be plain HTML, or lie outside the scene, as a dialog in a portal does. */
export function highlightsIn({ nodes }: Scene, wanted: readonly (string | Element)[]): { label: string; box: Box }[] {
  const own = nodes.filter(({ node }) => wanted.some((each) => each === node.props.name || each === node.element));
  const others = wanted.filter(
    (each): each is Element => !!(each as Element)?.localName && !own.some(({ node }) => node.element === each),
  );
  return [
    ...own.flatMap(({ label, box }) => (box ? { label, box } : [])),
    ...others.filter(hasLayout).map((element) => ({ label: labelOf(element), box: screenBox(element) })),
  ];
}
