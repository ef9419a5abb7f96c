import { scaleOf, uprightBox, type Box } from '../../../core/box.ts';
import type { Dimension, Rect, Viewport } from '../../../core/geometry.ts';
import { isControl } from '../../../core/hit/touch.ts';
import { axesOf, placementOf } from '../../../core/placement/read.ts';
import { screenBox } from '../../../dom/measure/boxes.ts';
import { screenAround } from '../../../dom/measure/screen.ts';
import { closest, isWithin, survey, type Part } from '../../../dom/measure/survey.ts';
import { hasMargin } from '../../../dom/measure/targets.ts';
import { CANVAS, CARRIER } from '../../../dom/node/parts.ts';
import { propsOn } from '../../../dom/node/record.ts';
import { pxBox } from '../../scene/boxes.ts';
import { clipBox, drawBox, touchPxBox, type Space } from '../../scene/measure-part.ts';
import { windowQuestionsIn } from '../../scene/stand-in.ts';
import { collapseTest } from './collapse.ts';
import { around, gatherContents, type Label } from './content.ts';
import type { Host } from '../screen/host.ts';
import { kindsFor } from './ignores.ts';
import { keyNodes } from './labels.ts';
import type { Run } from '../options.ts';
import { MATRIX } from '../scene-root.ts';
import { cuttersOf, smallestFont } from './text.ts';
import type { FindingKind } from '../types.ts';
import { unreachableControls } from './unreachable.ts';

/** The index of one measured box. */
export type Slot = number;

/** Some text, and the clips that could cut it off. */
export interface Clipping {
  text: Slot;
  clips: Slot[];
  /** Set if an ellipsis takes care of the other axis. */
  dimension?: Dimension;
  turned: boolean;
}

/** What a finding can be about. */
export interface Culprit {
  part: Part;
  key: string;
  /** Its place in the document. */
  index: number;
  /** The kinds of fault that it is checked for. */
  kinds: FindingKind[];
}

/** A node, or ordinary HTML that takes input. */
export interface Item extends Culprit {
  box: Slot;
  touch: Slot;
  /** For a control with a hit shape, a square of `RULER_UNITS` of its own units. */
  ruler?: Slot;
  /** What it must stay inside: its canvas, or else the screen. */
  bounds: Slot;
  /** The outermost canvas, or else the screen. */
  whole: Slot;
  /** The clips that apply however the scene is scrolled. */
  clips: Slot[];
  /** Something in its canvas clips it. */
  isClipped: boolean;
  scroller: Part | undefined;
  /** The scrollers around its canvas. */
  outerScrollers: Slot[];
  /** The page cannot be scrolled down to it, or from under it. */
  isPinned: boolean;
  /** It is `inert` or `aria-hidden`. */
  isWithdrawn: boolean;
  collapses(box: Box): boolean;
  /** The dialog, menu or tooltip that it is in. */
  popup: Part | undefined;
  /** It, or ordinary HTML in it, draws something. */
  shows: boolean;
  /** Its text, and the controls in it that are not nodes. */
  readables: Slot[];
  /** All that is in its flow, if it has a size to spill out of. */
  content?: Slot;
  /** A ruler for its smallest font, if that is to be checked. */
  font?: Slot;
  clippings: Clipping[];
}

/** What the audit knows of a scene until its DOM changes, and how to measure the rest. */
export interface Model {
  /** In paint order. */
  parts: Part[];
  /** In paint order. */
  items: Item[];
  /** Some canvas or node is laid out. */
  isShown: boolean;
  /** The elements whose size a container query can ask about. */
  containers: Element[];
  /** Some node's conditions are about the window. */
  asksWindow: boolean;
  screen: Slot;
  /** The controls that arrows do not reach, as the page is laid out now. None unless that is to be checked. */
  unreachable(): Culprit[];
  gauges: ((space: Space, run: Run) => Box)[];
  /** Equal for two models whose items and slots correspond. */
  signature: string;
}

const UNMEASURED = /* @__PURE__ */ uprightBox({ x: 0, y: 0, width: 0, height: 0 });

export const RULER_UNITS = 100;

function rulerOf({ element }: Part, space: Space): Box {
  const [across, down] = scaleOf(space(screenBox(element)));
  return uprightBox({ x: 0, y: 0, width: RULER_UNITS * across, height: RULER_UNITS * down });
}

const POPUP = 'dialog,[popover],[role$=dialog],[role=menu],[role=tooltip],[aria-modal=true]';

export const isControlNode = ({ node, role, takes }: Part): boolean => !!node && !!takes && isControl(role);

function hasSize({ node }: Part): boolean {
  const placement = placementOf(node!.props);
  return !!placement.aspectRatio || axesOf(placement).some(({ sized, atMost }) => sized || atMost);
}

/** The world puts a marker where it is, not the layout. */
const NOT_AUDITED = `${CARRIER},${MATRIX}`;

/** Gives each node the props that are in force. A model is kept only for as long as the same conditions hold. */
function applyConditions(parts: Part[]): void {
  const screens = new Map<Part | undefined, Viewport>();
  for (const part of parts) {
    const { node, stage, element } = part;
    if (!node?.adaptation) continue;
    if (!screens.has(stage)) screens.set(stage, screenAround(element));
    part.node = { ...node, props: propsOn(node, screens.get(stage)!), adaptation: undefined };
  }
}

function partsIn(root: HTMLElement): Part[] {
  const parts = survey(root);
  applyConditions(parts);
  if (!root.querySelector(NOT_AUDITED)) return parts;
  return parts.filter((part) => !closest(part, (at) => at.parent && at.element.matches(NOT_AUDITED)));
}

export function buildModel(host: Host, range: Range, wanted: ReadonlySet<FindingKind>): Model {
  const { root } = host;
  const parts = partsIn(root);
  const scrollsDown = host.scrollsDown();
  const keys = keyNodes(root);
  const order = new Map([...keys.keys()].map((element, index) => [element, index]));
  const contents = gatherContents(parts, range);
  const gauges: Model['gauges'] = [];
  const slot = (gauge: Model['gauges'][number]): Slot => gauges.push(gauge) - 1;
  const shared = (gauge: (part: Part, space: Space) => Box): ((part: Part) => Slot) => {
    const slots = new Map<Part, Slot>();
    return (part) => {
      const known = slots.get(part) ?? slot((space) => gauge(part, space));
      slots.set(part, known);
      return known;
    };
  };
  const screenSlot = slot((space) => pxBox(space(host.box())));
  const boxSlot = shared(drawBox);
  const clipSlot = shared((part, space) => clipBox(part, space, true));
  const rectSlot = (rect: () => Rect, isWanted = (_: Run): unknown => true): Slot =>
    slot((space, run) => (isWanted(run) ? pxBox(space(uprightBox(rect()))) : UNMEASURED));

  function clippingsOf(label: Label): Clipping[] {
    const { clips, dimension } = cuttersOf(label);
    if (!clips.length) return [];
    return [{ text: rectSlot(label.rect), clips: clips.map(clipSlot), dimension, turned: label.part.turned }];
  }

  const culpritOf = (part: Part): Culprit => ({
    part,
    key: keys.get(part.element) ?? '',
    index: order.get(part.element) ?? -1,
    kinds: kindsFor(part, wanted),
  });

  function unreachable(): Culprit[] {
    const elements = wanted.has('unreachable') ? unreachableControls(root) : [];
    return elements.flatMap((element) => parts.filter((part) => part.element === element)).map(culpritOf);
  }

  function toItem(part: Part): Item {
    const { stage, node } = part;
    const outermost = closest(stage, (at) => at.stage === at && !at.parent?.stage);
    // What clips the whole scene is the screen's own edge.
    const clips = part.clips.filter((clip) => clip.parent && (!outermost || isWithin(clip, outermost)));
    const scroller = clips.findLast((clip) => clip.scrolls);
    const own = contents.get(part);
    const box = boxSlot(part);
    const culprit = culpritOf(part);
    const { kinds } = culprit;
    const labels = own?.labels ?? [];
    const outerScrollers = outermost?.clips.filter((clip) => clip.parent && clip.scrolls) ?? [];
    const isFixed = !!closest(part, (at) => at.parent && at.style.position === 'fixed');
    const spills = own?.flow.length && hasSize(part) && !part.clipsChildren && !node!.props.clip;
    return {
      ...culprit,
      box,
      touch: hasMargin(part) ? slot((space, { pointer }) => touchPxBox(part, space, pointer)) : box,
      ruler: hasMargin(part) && node!.props.hitShape ? slot((space) => rulerOf(part, space)) : undefined,
      bounds: stage ? boxSlot(stage) : screenSlot,
      whole: outermost ? boxSlot(outermost) : screenSlot,
      clips: clips.slice(scroller ? clips.indexOf(scroller) : 0).map(clipSlot),
      isClipped: clips.some((clip) => !stage || isWithin(clip, stage)),
      scroller,
      outerScrollers: outerScrollers.map(boxSlot),
      isPinned: (isFixed || !scrollsDown) && !outerScrollers.length,
      isWithdrawn: part.inert || !!closest(part, (at) => at.element.getAttribute('aria-hidden') === 'true'),
      collapses: collapseTest(part),
      popup: closest(part, (at) => at.element.matches(POPUP)),
      shows: !!own?.shows,
      readables: own?.readables.map((rect) => rectSlot(rect, ({ safeArea }) => safeArea)) ?? [],
      content: spills ? rectSlot(() => around(own.flow.map((gauge) => gauge()))) : undefined,
      font: labels.length && kinds.includes('small-text') ? slot((space) => smallestFont(labels, space)) : undefined,
      clippings: kinds.includes('clipped-text') ? labels.flatMap(clippingsOf) : [],
    };
  }

  const items = parts.filter((part) => part.parent && (part.node || part.takes)).map(toItem);
  const containers = parts.filter(({ style }) => style.containerType?.includes('size'));
  // Measured, so that a container that does not grow steadily with the screen cuts the span.
  containers.forEach(boxSlot);
  const facts = items.map(({ part, scroller, popup, ...item }) => {
    return [item, !scroller, !popup, part.takes, part.seen, part.node?.props.fit];
  });
  return {
    parts,
    items,
    isShown: parts.some(({ node, element }) => node || element.matches(CANVAS)),
    containers: containers.map(({ element }) => element),
    asksWindow: windowQuestionsIn(root).length > 0,
    screen: screenSlot,
    unreachable,
    gauges,
    signature: JSON.stringify(facts),
  };
}
