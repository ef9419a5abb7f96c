/* Whether what a node holds fits in it, and can be read. */
import { boxBounds, type Box } from '../../../core/box.ts';
import type { Dimension } from '../../../core/geometry.ts';
import { isWithin } from '../../../dom/measure/survey.ts';
import { depth, overhang } from '../../scene/boxes.ts';
import type { Run } from '../options.ts';
import type { Label } from '../survey/content.ts';
import type { Slot, View } from '../survey/gauges.ts';
import { RULER_EMS } from '../survey/text.ts';
import { anyOf, HALF_PX, highest, lengthOf, type Check, type Measure } from './check.ts';
import { likeText, sideOut } from './geometry.ts';
import { emOf, isCount, wordsOf } from './ink.ts';
import { ownPlate, type Suspect } from './suspects.ts';

/** A scale is known to six digits, so a font may be this many px under its limit. */
const FONT_ROUNDING = 0.002;

function spill(content: Slot, { box, part }: Suspect): Measure {
  const past = (view: View): number => overhang(view(content), likeText(view(box), part.turned));
  return {
    slots: [box, content],
    excess: (view) => past(view) - HALF_PX,
    cause(view) {
      const side = sideOut(view(content), likeText(view(box), part.turned));
      const [length, room] = [lengthOf(boxBounds(view(content)), side), lengthOf(boxBounds(view(box)), side)];
      return { is: 'spill', px: past(view), side, length, room };
    },
  };
}

export function contentOverflow(suspect: Suspect): Check | undefined {
  const { content, visible } = suspect;
  if (content === undefined || !visible || suspect.collapsed) return;
  return { kind: 'content-overflow', items: [suspect], ...spill(content, suspect), convex: true };
}

/** It starts inside its holder, is longer than that, and runs out of one side. A ribbon runs out of both. */
function runsThrough(child: Box, holder: Box, dimension: Dimension): number {
  const [length, room] = dimension ? [child.height, holder.height] : [child.width, holder.width];
  const past = overhang(child, holder, dimension);
  const aside = overhang(child, holder, dimension ? 0 : 1);
  // What is far longer than its holder hangs from that, as a flag does from a pole.
  return Math.min(
    length - room - HALF_PX,
    past - (length - room) + HALF_PX,
    HALF_PX - aside,
    2 * room - length,
    depth(child, holder),
  );
}

/** A child that is anchored on a painted node, and hangs over its edge. */
export function* childOverflow(child: Suspect): Generator<Check> {
  const { holder, part } = child;
  const plate = holder && ownPlate(holder);
  if (!holder?.visible || !plate?.isFilled || holder.fills || holder.collapsed || !child.visible) return;
  if (!child.isAnchored || child.popup !== holder.popup || child.clips.length > holder.clips.length || part.turned)
    return;
  const about = { kind: 'content-overflow' as const, items: [holder, child] };

  if (ownPlate(child) || child.isControl) {
    const { excess, ...rest } = spill(child.box, holder);
    // A picture may break out of its frame.
    if (ownPlate(child)?.isFilled && !ownPlate(child)!.isPicture) {
      const along = (view: View): number[] =>
        ([0, 1] as const).map((each) => runsThrough(view(child.box), view(holder.box), each));
      yield { ...about, ...rest, excess: (view) => Math.max(...along(view)), severity: excess };
    }
    if (!child.isControl && !child.labels.length) return;
    const straddles = (view: View): number => Math.min(excess(view), depth(view(child.box), view(holder.box)));
    return yield { ...about, ...rest, excess: straddles, isProvisional: true };
  }

  // A title may sit on the top edge, and a count on a corner. Words that run out at the end of a line are not meant.
  const measures = wordsOf(child)
    .filter((label) => !isCount(label) && label.clips.length === holder.clips.length)
    .map((label): Measure => {
      const { excess, ...rest } = spill(label.box, holder);
      function runsOut(view: View): number {
        const [text, frame, em] = [view(label.box), view(holder!.box), emOf(view, label)];
        const sideways = Math.min(overhang(text, frame, 0) - HALF_PX, em / 2 - overhang(text, frame, 1));
        const asLines = Math.min(overhang(text, frame, 1) - em / 2, text.height - 1.6 * em);
        return Math.min(excess(view), Math.max(sideways, asLines), depth(text, frame) - em / 2);
      }
      return { ...rest, excess: runsOut, severity: excess };
    });
  if (measures.length) yield { ...about, ...anyOf(measures) };
}

export function smallText(suspect: Suspect, { minTextSize }: Run): Check | undefined {
  const { labels, visible } = suspect;
  if (!labels.length || !visible) return;
  const measures = labels.map((label): Measure => ({
    slots: [label.font],
    excess: (view) => minTextSize - emOf(view, label) - FONT_ROUNDING,
    cause: (view) => ({
      is: 'small-font',
      px: emOf(view, label),
      least: minTextSize,
      scale: view(label.font).height / RULER_EMS,
      words: label.words,
    }),
  }));
  return { kind: 'small-text', items: [suspect], ...anyOf(measures), convex: true };
}

function cutting({ box, cutters, cutAlong, part, words }: Label, owner: Suspect): Measure {
  const frameOf = (view: View, cutter: Label['cutters'][number]) => likeText(view(cutter.box), part.turned);
  const pastOf = (view: View, cutter: Label['cutters'][number]): number =>
    overhang(view(box), frameOf(view, cutter), cutAlong);
  return {
    slots: [box, ...cutters.map((cutter) => cutter.box)],
    excess(view) {
      const outside = Math.max(...cutters.map((cutter) => pastOf(view, cutter)));
      // Text that is wholly outside is put away, as a carousel's other slides are.
      return Math.min(outside, ...cutters.map((cutter) => depth(view(box), frameOf(view, cutter)))) - HALF_PX;
    },
    severity: (view) => Math.max(...cutters.map((cutter) => pastOf(view, cutter))),
    cause(view) {
      const cutter = highest(cutters, (each) => pastOf(view, each));
      const side = sideOut(view(box), frameOf(view, cutter), cutAlong);
      return {
        is: 'cut',
        px: pastOf(view, cutter),
        side,
        clip: cutter.part.element,
        isOwn: isWithin(cutter.part, owner.part),
        words,
      };
    },
  };
}

export function clippedText(suspect: Suspect): Check | undefined {
  const labels = suspect.labels.filter(({ cutters }) => cutters.length);
  if (!labels.length || !suspect.visible || suspect.collapsed) return;
  return { kind: 'clipped-text', items: [suspect], ...anyOf(labels.map((label) => cutting(label, suspect))) };
}
