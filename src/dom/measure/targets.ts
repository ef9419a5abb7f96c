import { partOf, type Box } from '../../core/box.ts';
import type { Target } from '../../core/hit/layers.ts';
import { shapeOf } from '../../core/hit/shape.ts';
import { touchBox, type PointerKind } from '../../core/hit/touch.ts';
import { paddingRectIn, screenBox } from './boxes.ts';
import { liveProps } from './screen.ts';
import { closest, survey, type Part } from './survey.ts';

/** A target whose every box is known, so that it can be asked about any point. */
export interface PartTarget extends Target<Part> {
  /** The element that lies there: the owner, or plain HTML that sticks out of it. */
  part: Part;
  touch: Box;
  clips: Box[];
}

export const partTarget = (part: Part, box: Box, touch: Box, clips: Box[]): PartTarget => ({
  part,
  owner: part.receiver ?? part,
  kind: part.takes!,
  box,
  touch,
  clips,
});

/** Whether a part's touch rect can differ from its border box. */
export const hasMargin = ({ node, role }: Part): boolean => !!node && role === 'control';

/** Further than anything is laid out. */
const FAR = 1e5;

/** What a part with this box clips its children to. `unrolled`, a scroller lets through all that it can scroll to. */
export function clipOf({ element, style }: Part, box: Box, unrolled?: boolean): Box {
  const rect = paddingRectIn(box, element);
  const open = unrolled ? /visible|auto|scroll/ : /visible/;
  if (open.test(style.overflowX)) Object.assign(rect, { x: -FAR, width: 2 * FAR });
  if (open.test(style.overflowY)) Object.assign(rect, { y: -FAR, height: 2 * FAR });
  return partOf(box, rect);
}

/** All that takes input in an element, topmost first, wherever `boxOf` says that each element is. */
export function* targetsIn(
  root: HTMLElement,
  pointer: PointerKind,
  boxOf = screenBox,
  propsOf = liveProps,
): Generator<PartTarget> {
  for (const part of survey(root).reverse()) {
    if (!part.takes || closest(part, ({ node }) => node && propsOf(node).hidden)) continue;
    const box = boxOf(part.element);
    const clips = part.clips.map((clip) => clipOf(clip, boxOf(clip.element)));
    const scope = hasMargin(part) && { ...part.node!, props: propsOf(part.node!) };
    if (!scope) yield partTarget(part, box, box, clips);
    else yield { ...partTarget(part, box, touchBox(box, scope, pointer), clips), shape: shapeOf(box, scope, pointer) };
  }
}
