import { toAxis } from '../../core/axis.ts';
import { boxBounds, uprightBox, type Box } from '../../core/box.ts';
import type { Rect } from '../../core/geometry.ts';
import { isControl, type PointerKind } from '../../core/touch.ts';
import { nativeRole } from '../../dom/elements.ts';
import { anchoringBox } from '../../dom/measure.ts';
import { pxBox } from '../scene/boxes.ts';
import { clipBox, drawBox, hasMargin, touchBox, type Space } from '../scene/measure-part.ts';
import { closest, isWithin, survey, type Part } from '../scene/survey.ts';
import { around, paints, textGauge } from './content.ts';
import { keyNodes, labelOf } from './labels.ts';

/** The index of one measured box. */
export type Slot = number;

/** A node, or ordinary HTML that takes input. */
export interface Item {
  part: Part;
  /** Empty for ordinary HTML. */
  key: string;
  label: string;
  /** Its place in the document. */
  index: number;
  box: Slot;
  touch: Slot;
  /** What it must stay inside: its canvas, or else the screen. */
  bounds: Slot;
  /** The outermost canvas, or else the screen. */
  whole: Slot;
  /** The clips that apply however the scene is scrolled. */
  clips: Slot[];
  /** Something in its canvas clips it. */
  isClipped: boolean;
  scroller: Part | undefined;
  /** The dialog, menu or tooltip that it is in. */
  popup: Part | undefined;
  /** It, or ordinary HTML in it, draws something. */
  shows: boolean;
  /** Its text, and the controls in it that are not nodes. */
  readables: Slot[];
  /** All that is in its flow, if it has a size to spill out of. */
  content?: Slot;
}

/** What the audit knows of a scene until its DOM changes, and how to measure the rest. */
export interface Model {
  /** In paint order. */
  items: Item[];
  gauges: ((space: Space, pointer: PointerKind) => Box)[];
  /** Equal for two models whose items and slots correspond. */
  signature: string;
}

const POPUP = 'dialog,[popover],[role$=dialog],[role=menu],[role=tooltip],[aria-modal=true]';

export const isControlNode = ({ node, role, takes }: Part): boolean => !!node && !!takes && isControl(role);

/** A part that lies in its parent's flow, and is not moved from there on purpose. */
function isContent({ node, style }: Part): boolean {
  const { rotation, scale, offset } = node?.props ?? {};
  const isMoved = node ? (rotation ?? scale ?? offset) : style.transform !== 'none';
  return !isMoved && !/absolute|fixed/.test(style.position);
}

function hasSize({ node }: Part): boolean {
  const { props } = node!;
  return !!(props.aspectRatio ?? props.maxWidth ?? props.maxHeight) || toAxis(props, 0).sized || toAxis(props, 1).sized;
}

/** What the ordinary HTML and the text in each node add up to. */
function gatherContents(parts: Part[]) {
  const contents = new Map<Part, { shows: boolean; flow: (() => Rect)[]; readables: (() => Rect)[] }>();
  for (const part of parts) if (part.node) contents.set(part, { shows: false, flow: [], readables: [] });
  for (const part of parts) {
    const owner = closest(part, (at) => at.node);
    if (!owner || !part.seen) continue;
    const own = contents.get(owner)!;
    const bounds = (): Rect => part.element.getBoundingClientRect();
    const texts = part.texts.map(textGauge);
    if (!own.shows && paints(part)) {
      own.shows = true;
      // To its neighbours, a scroller shows its rows.
      for (const clip of part.clips) if (clip.scrolls && clip.node) contents.get(clip)!.shows = true;
    }
    // Text for screen readers alone is clipped to a px.
    const clippedInside = part !== owner && closest(part, (at) => at === owner || at.clipsChildren) !== owner;
    if (!clippedInside) own.readables.push(...texts);
    else if (texts.length && part.element.clientHeight > 1) own.readables.push(bounds);
    if (!part.node && part.takes && isControl(nativeRole(part.element))) own.readables.push(bounds);

    const flowsIn = (from: Part | undefined): Part | undefined =>
      closest(from, (at) => at.node || at.clipsChildren || !isContent(at));
    contents.get(flowsIn(part)!)?.flow.push(...texts);
    if (isContent(part) && part.style.display !== 'inline') contents.get(flowsIn(part.parent)!)?.flow.push(bounds);
  }
  return contents;
}

export function buildModel(root: HTMLElement): Model {
  const parts = survey(root);
  const keys = keyNodes(root);
  const order = new Map([...keys.keys()].map((element, index) => [element, index]));
  const contents = gatherContents(parts);
  const gauges: Model['gauges'] = [];
  const slot = (gauge: Model['gauges'][number]): Slot => gauges.push(gauge) - 1;
  const shared = (gauge: (part: Part, space: Space) => Box): ((part: Part) => Slot) => {
    const slots = new Map<Part, Slot>();
    return (part) =>
      slots.get(part) ??
      slots
        .set(
          part,
          slot((space) => gauge(part, space)),
        )
        .get(part)!;
  };
  const screenSlot = slot((space) => pxBox(space(anchoringBox(root))));
  const boxSlot = shared(drawBox);
  const clipSlot = shared((part, space) => clipBox(part, space, true));
  const rectSlot = (rect: () => Rect): Slot => slot((space) => pxBox(space(uprightBox(rect()))));

  function toItem(part: Part): Item {
    const { element, stage, node } = part;
    const outermost = closest(stage, (at) => at.stage === at && !at.parent?.stage);
    // What clips the whole scene is the screen's own edge.
    const clips = part.clips.filter((clip) => clip.parent && (!outermost || isWithin(clip, outermost)));
    const scroller = clips.findLast((clip) => clip.scrolls);
    const own = contents.get(part);
    const box = boxSlot(part);
    const spills = own?.flow.length && hasSize(part) && !part.clipsChildren && !node!.props.clip;
    return {
      part,
      key: keys.get(element) ?? '',
      label: node ? labelOf(element) : '',
      index: order.get(element) ?? -1,
      box,
      touch: hasMargin(part) ? slot((space, pointer) => touchBox(part, space, pointer)) : box,
      bounds: stage ? boxSlot(stage) : screenSlot,
      whole: outermost ? boxSlot(outermost) : screenSlot,
      clips: clips.slice(scroller ? clips.indexOf(scroller) : 0).map(clipSlot),
      isClipped: clips.some((clip) => !stage || isWithin(clip, stage)),
      scroller,
      popup: closest(part, (at) => at.element.matches(POPUP)),
      shows: !!own?.shows,
      readables: own?.readables.map(rectSlot) ?? [],
      content: spills ? rectSlot(() => boxBounds(around(own.flow.map((gauge) => gauge())))) : undefined,
    };
  }

  const items = parts.filter((part) => part.parent && (part.node || part.takes)).map(toItem);
  const facts = items.map(({ part, key, box, touch, clips, shows, readables, content, popup }) => {
    const { auditIgnore, fit } = part.node?.props ?? {};
    return [key, box, touch, clips, shows, readables, content, !popup, part.takes, part.seen, auditIgnore, fit];
  });
  return { items, gauges, signature: JSON.stringify(facts) };
}
