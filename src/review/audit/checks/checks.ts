import { boxBounds, uprightBox } from '../../../core/box.ts';
import { toSides, type Dimension } from '../../../core/geometry.ts';
import { isWithin } from '../../../dom/measure/survey.ts';
import { commonDepth, depth, difference, overhang } from '../../scene/boxes.ts';
import type { Frame, View } from '../survey/frame.ts';
import { isControlNode, type Clipping, type Culprit, type Slot } from '../survey/model.ts';
import type { Run } from '../options.ts';
import { smallTarget } from './small-target.ts';
import { meet, shareLayer, suspectsOf, type Suspect } from './suspects.ts';
import { RULER_EMS } from '../survey/text.ts';
import type { FindingKind } from '../types.ts';

/** `intersect` is an overlap only if the two are apart at some other size. */
export type Fault = FindingKind | 'intersect';

/** One way in which one or two nodes could be at fault over a span of widths. */
export interface Check {
  fault: Fault;
  items: Culprit[];
  /** The boxes that the answer depends on. */
  slots: Slot[];
  /** By how many px it fails: positive for a fault. */
  excess(view: View): number;
  /** If it passes at two widths, it passes between them. */
  convex?: boolean;
  /** It is too dear to ask at every width, so it is asked at some, and at all between two that disagree. */
  isCostly?: boolean;
}

/** Half a px, and enough more that rounding does not make exactly half a px a fault. */
const HALF_PX = 0.5 + 1 / 128;

/** A scale is known to six digits. On the ruler, this is a 500th of a px of font size. */
const FONT_ROUNDING = 0.1;

/** A picture fitted to its parent, or anything that fills the canvas. */
const isBackground = ({ fills, part }: Suspect): boolean => fills || !!part.node!.props.fit;

function offScreen(suspect: Suspect, screen: Slot): Check | undefined {
  const { part, box, bounds, visible, isClipped, fills, readables } = suspect;
  const bleeds =
    part.node!.props.fit === 'cover' || (fills && !readables.length && !isControlNode(part) && suspect.shows);
  if (!visible || isClipped || bleeds) return;
  // A page scrolls down, but is not meant to scroll sideways.
  const dimension = suspect.isPinned ? undefined : 0;
  const pastCanvas = (view: View): number => (part.stage ? overhang(view(box), view(bounds)) : -Infinity);
  // What only holds other nodes shows nothing of its canvas's being too large.
  const isHolder = (fills || part.node!.kind === 'safe-area') && !readables.length && !isControlNode(part);
  const isSpared = part.stage && (suspect.isInStrip || isHolder);
  const pastScreen = (view: View): number => (isSpared ? -Infinity : overhang(view(box), view(screen), dimension));
  const excess = (view: View): number => Math.max(pastCanvas(view), pastScreen(view)) - HALF_PX;
  return { fault: 'off-screen', items: [suspect], slots: [box, bounds, screen], excess, convex: true };
}

function collapsed(suspect: Suspect): Check | undefined {
  if (suspect.collapsed && suspect.part.seen) {
    return { fault: 'collapsed', items: [suspect], slots: [], excess: () => Infinity };
  }
}

function contentOverflow(suspect: Suspect): Check | undefined {
  const { part, box, content, visible } = suspect;
  if (content === undefined || !visible || suspect.collapsed) return;
  // The browser gives only the bounding box of turned text, so like is compared with like.
  const excess = (view: View): number =>
    overhang(view(content), part.turned ? uprightBox(boxBounds(view(box))) : view(box)) - HALF_PX;
  return { fault: 'content-overflow', items: [suspect], slots: [box, content], excess, convex: true };
}

function smallText(suspect: Suspect, { minTextSize }: Run): Check | undefined {
  const { font, visible } = suspect;
  if (font === undefined || !visible) return;
  const excess = (view: View): number => RULER_EMS * minTextSize - view(font).width - FONT_ROUNDING;
  return { fault: 'small-text', items: [suspect], slots: [font], excess };
}

function clippedText(suspect: Suspect): Check | undefined {
  const { clippings, visible } = suspect;
  if (!clippings.length || !visible || suspect.collapsed) return;
  const cutOf = (view: View, { text, clips, dimension, turned }: Clipping): number => {
    const frames = clips.map((clip) => (turned ? uprightBox(boxBounds(view(clip))) : view(clip)));
    const outside = Math.max(...frames.map((frame) => overhang(view(text), frame, dimension)));
    // Text that is wholly outside is put away, as a carousel's other slides are.
    return Math.min(outside, ...frames.map((frame) => depth(view(text), frame)));
  };
  return {
    fault: 'clipped-text',
    items: [suspect],
    slots: clippings.flatMap(({ text, clips }) => [text, ...clips]),
    excess: (view) => Math.max(...clippings.map((clipping) => cutOf(view, clipping))) - HALF_PX,
  };
}

function unsafeArea(suspect: Suspect, { safeArea, from: width, height }: Run, frame: Frame): Check | undefined {
  if (!safeArea || !suspect.visible) return;
  const { part, box, clips, readables, scroller, fills } = suspect;
  const { top, right, left, ...sides } = toSides(safeArea);
  // What can be scrolled out from under an inset is not stuck there.
  const isFullScreen =
    !!part.stage && difference(frame.boxes[frame.model.screen]!, frame.boxes[suspect.whole]!) < HALF_PX;
  const scrollsWithPage = frame.runsOn && !suspect.isPinned && !isFullScreen;
  const bottom = scrollsWithPage ? 0 : sides.bottom;
  const scrollsAlong = (dimension: Dimension): boolean =>
    scroller ? /auto|scroll/.test(scroller.style[dimension ? 'overflowY' : 'overflowX']) : false;
  const strips = [
    ...(scrollsAlong(0)
      ? []
      : [0, 1].map((end) => ({ x: end * (width - right), y: 0, width: end ? right : left, height }))),
    ...(scrollsAlong(1)
      ? []
      : [0, 1].map((end) => ({ x: 0, y: end * (height - bottom), width, height: end ? bottom : top }))),
  ].flatMap((strip) => (strip.width && strip.height ? uprightBox(strip) : []));
  const exposed = isControlNode(part) && !fills ? [box] : readables;
  const excess = (view: View): number =>
    Math.max(
      ...exposed.flatMap((slot) => strips.map((strip) => commonDepth([strip, view(slot), ...clips.map(view)]))),
    ) - HALF_PX;
  return { fault: 'unsafe-area', items: [suspect], slots: exposed, excess };
}

/** `lower` is painted first. */
function* overlaps(lower: Suspect, upper: Suspect, grain: number): Generator<Check> {
  if (!shareLayer(lower, upper) || lower.scroller !== upper.scroller) return;
  if (isWithin(upper.part, lower.part) || isWithin(lower.part, upper.part)) return;
  const items = lower.index < upper.index ? [lower, upper] : [upper, lower];
  const slots = [...new Set([lower.box, upper.box, ...lower.clips, ...upper.clips])];
  const shared = (view: View): number =>
    (slots.length > 2 ? commonDepth(slots.map(view)) : depth(view(lower.box), view(upper.box))) - grain;
  if (lower.shows && upper.shows && !isBackground(lower) && !upper.fills) {
    yield { fault: 'intersect', items, slots, excess: shared };
  }
  if (isControlNode(lower.part) && isControlNode(upper.part) && !lower.fills && !upper.fills) {
    const excess = (view: View): number => {
      const [one, other] = [view(lower.box), view(upper.box)];
      return Math.min(shared(view), overhang(one, other) - grain, overhang(other, one) - grain);
    };
    yield { fault: 'overlap', items, slots, excess };
  }
}

const isIgnored = ({ fault, items }: Check): boolean =>
  items.some(({ kinds }) => !kinds.includes(fault === 'intersect' ? 'overlap' : fault));

/** Every check that could fail between two frames with one signature. */
export function checksFor(first: Frame, last: Frame, run: Run): Check[] {
  const suspects = suspectsOf(first, last);
  const nodes = suspects.filter(({ part }) => part.node);
  const takers = suspects.filter(({ part }) => part.takes).reverse();
  const checks = nodes.flatMap((node) => [
    offScreen(node, first.model.screen),
    collapsed(node),
    smallTarget(node, takers, run),
    unsafeArea(node, run, first),
    contentOverflow(node),
    smallText(node, run),
    clippedText(node),
  ]);
  for (const culprit of first.unreachable) {
    checks.push({ fault: 'unreachable', items: [culprit], slots: [], excess: () => Infinity });
  }
  const visible = nodes.filter(
    (node) =>
      node.visible && !node.collapsed && node.kinds.includes('overlap') && (node.shows || isControlNode(node.part)),
  );
  const grain = Math.max(first.grain, last.grain);
  visible.forEach((upper, count) => {
    for (let index = 0; index < count; index++) {
      if (meet(visible[index]!, upper)) checks.push(...overlaps(visible[index]!, upper, grain));
    }
  });
  return checks.filter((check): check is Check => !!check && !isIgnored(check));
}
