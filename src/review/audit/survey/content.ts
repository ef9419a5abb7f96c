import { partOf } from '../../../core/box.ts';
import type { Dimension, Rect } from '../../../core/geometry.ts';
import { closest, isWithin, type Part } from '../../../dom/measure/survey.ts';
import type { Gauges, Slot } from './gauges.ts';
import { containedShapeOf, opaqueRectsOf, paintOf, stretchedShapeOf, type Paint } from './paint.ts';
import { isOutOfFlow, type Standing } from './subjects.ts';
import { blockOf, clipsOfText, cuttersOf, fromLastScroller, showsText } from './text.ts';

/** Something that is drawn. */
export interface Ink {
  part: Part;
  /** Its place in the order of painting. */
  order: number;
  box: Slot;
  /** The clips that apply to it however the scene is scrolled. */
  clips: Slot[];
}

/** A box with a background, a border or a picture. */
export interface Plate extends Ink, Paint {
  /** See `stretchedShapeOf`. */
  shape: number | undefined;
}

/** The text of one element. */
export interface Label extends Ink {
  words: string;
  font: Slot;
  /** The element whose lines it is laid out in. */
  block: Part;
  /** The nearest element around it that is out of the flow. */
  anchored: Part | undefined;
  /** It is only emoji or signs, which stand for a picture. */
  isSymbol: boolean;
  /** It lies in a scroller inside its subject, so it may be anywhere in that. */
  scrolls: boolean;
  /** The clips that could cut it off with nothing to show for it. */
  cutters: { part: Part; box: Slot }[];
  /** Set if an ellipsis takes care of the other axis. */
  cutAlong?: Dimension | undefined;
}

/** What a subject and the ordinary HTML in it add up to. */
export interface Contents {
  plates: Plate[];
  labels: Label[];
  /** The boxes and the text that lie in its flow. */
  flow: (() => Slot)[];
}

const SCROLLING: Paint = { isFilled: false, isOpaque: false, isPicture: false, isRound: false };

/** A part that lies in its parent's flow, and is not moved from there on purpose. */
function isContent(part: Part): boolean {
  const { rotation, scale, offset } = part.node?.props ?? {};
  const isMoved = part.node ? (rotation ?? scale ?? offset) : part.style.transform !== 'none';
  return !isMoved && !isOutOfFlow(part);
}

/** What clips the whole scene is the screen's own edge. */
export function inScene(clips: Part[], { stage }: Part): Part[] {
  const outermost = outermostStage(stage);
  return clips.filter((clip) => clip.parent && (!outermost || isWithin(clip, outermost)));
}

export const outermostStage = (stage: Part | undefined): Part | undefined =>
  closest(stage, (at) => at.stage === at && !at.parent?.stage);

function paintedBox(part: Part, gauges: Gauges): Slot {
  const [box, shape] = [gauges.box(part), containedShapeOf(part)];
  if (!shape) return box;
  return gauges.add((_space, _run, view) => {
    const whole = view(box);
    const width = Math.min(whole.width, whole.height * shape);
    const height = width / shape;
    return partOf(whole, { x: (whole.width - width) / 2, y: (whole.height - height) / 2, width, height });
  });
}

/** A plate for one opaque piece of another, given in fractions of that. */
function pieceOf(plate: Plate, { x, y, width, height }: Rect, gauges: Gauges): Plate {
  const box = gauges.add((_space, _run, view) => {
    const whole = view(plate.box);
    const [across, down] = [whole.width, whole.height];
    return partOf(whole, { x: x * across, y: y * down, width: width * across, height: height * down });
  });
  return { ...plate, box, isOpaque: true, shape: undefined };
}

/** `parts` are in paint order. */
export function gatherContents(parts: Part[], subjects: Map<Part, Standing>, gauges: Gauges): Map<Part, Contents> {
  const contents = new Map(
    [...subjects.keys()].map((part): [Part, Contents] => [part, { plates: [], labels: [], flow: [] }]),
  );
  const ownerOf = (part: Part | undefined): Part | undefined => closest(part, (at) => subjects.has(at));
  const flowOf = (from: Part | undefined): Contents['flow'] | undefined =>
    contents.get(closest(from, (at) => subjects.has(at) || at.clipsChildren || !isContent(at))!)?.flow;
  const clipSlots = (clips: Part[], part: Part): Slot[] => fromLastScroller(inScene(clips, part)).map(gauges.clip);
  const plateOf = (part: Part, order: number, paint: Paint): Plate => ({
    part,
    order,
    box: paintedBox(part, gauges),
    clips: clipSlots(part.clips, part),
    shape: paint.isPicture ? stretchedShapeOf(part) : undefined,
    ...paint,
  });

  function labelOf(part: Part, order: number, scrolls: boolean): Label {
    const words = part.texts
      .map(({ data }) => data)
      .join('')
      .trim();
    const { clips, dimension } = cuttersOf(part);
    return {
      part,
      order,
      box: gauges.text(part),
      clips: clipSlots(clipsOfText(part), part),
      words,
      font: gauges.font(part),
      block: blockOf(part),
      anchored: closest(part, isOutOfFlow),
      isSymbol: !/[\p{L}\p{N}]/u.test(words),
      scrolls,
      cutters: clips.map((clip) => ({ part: clip, box: gauges.clip(clip) })),
      cutAlong: dimension,
    };
  }

  const scrollers = new Set<Part>();
  parts.forEach((part, order) => {
    const owner = ownerOf(part);
    if (!owner || !part.seen) return;
    const { plates, labels } = contents.get(owner)!;
    const isInOwnScroller = (clips: Part[]): boolean => clips.some((clip) => clip.scrolls && isWithin(clip, owner));
    const [paint, hasText] = [paintOf(part), showsText(part)];
    // What is painted inside a filled plate adds nothing to it, unless it hides more.
    const isNews =
      paint && (!plates[0]?.isFilled || plates[0].part !== owner || (paint.isOpaque && !plates[0].isOpaque));
    if (isNews && !isInOwnScroller(part.clips)) {
      const plate = plateOf(part, order, paint);
      plates.push(plate, ...opaqueRectsOf(part).map((rect) => pieceOf(plate, rect, gauges)));
    }
    // Text is painted after its element's background.
    if (hasText) labels.push(labelOf(part, order + 0.5, isInOwnScroller(clipsOfText(part))));
    if (paint || hasText) for (const clip of clipsOfText(part)) if (clip.scrolls) scrollers.add(clip);

    if (hasText) flowOf(part)?.push(() => gauges.text(part));
    if (isContent(part) && part.style.display !== 'inline') flowOf(part.parent)?.push(() => gauges.box(part));
  });
  // To its neighbours, a scroller shows its rows.
  for (const scroller of scrollers) {
    const plates = contents.get(ownerOf(scroller)!)?.plates;
    if (!plates?.some(({ part }) => part === scroller))
      plates?.push(plateOf(scroller, parts.indexOf(scroller), SCROLLING));
  }
  return contents;
}
