import { scaleOf, uprightBox, type Box } from '../../../core/box.ts';
import type { Dimension } from '../../../core/geometry.ts';
import { screenBox } from '../../../dom/measure/boxes.ts';
import { closest, type Part } from '../../../dom/measure/survey.ts';
import type { Space } from '../../scene/measure-part.ts';
import type { Label } from './content.ts';

/** A font size is measured as a line this many ems long, so that it is known as finely as any edge. */
export const RULER_EMS = 50;

/** In px. It stands for any font that is too large to matter. */
const LARGEST_FONT = 1000;

/** An inline element has no transform of its own, and no exact size to tell a scale by. */
const blockOf = (part: Part): Part => closest(part, (at) => at.style.display !== 'inline') ?? part;

/** A line of `RULER_EMS` in the smallest font of some labels, as it is drawn. A font of no size is not to be read. */
export function smallestFont(labels: Label[], space: Space): Box {
  const sizes = labels.map(
    ({ part }) => parseFloat(part.style.fontSize) * scaleOf(space(screenBox(blockOf(part).element)))[1],
  );
  return uprightBox({
    x: 0,
    y: 0,
    width: RULER_EMS * Math.min(LARGEST_FONT, ...sizes.filter((size) => size > 0)),
    height: 0,
  });
}

/** What could cut a label's text off with nothing to show for it, and along which axis if only one. */
export function cuttersOf({ part }: Label): { clips: Part[]; dimension?: Dimension } {
  const all = [...part.clips, ...(part.clipsChildren ? [part] : [])].filter((clip) => clip.parent);
  if (all.some(({ style }) => parseInt(style.webkitLineClamp))) return { clips: [] };
  // What lies outside a scroller cuts only what can be scrolled past it.
  const clips = all.slice(
    Math.max(
      0,
      all.findLastIndex((clip) => clip.scrolls),
    ),
  );
  const { style, clipsChildren } = blockOf(part);
  const hasEllipsis = clipsChildren && style.textOverflow !== 'clip' && !/flex|grid/.test(style.display);
  return hasEllipsis ? { clips, dimension: 1 } : { clips };
}
