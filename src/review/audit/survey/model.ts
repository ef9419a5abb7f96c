import { boxBounds, uprightBox } from '../../../core/box.ts';
import type { Viewport } from '../../../core/geometry.ts';
import { axesOf, placementOf } from '../../../core/placement/read.ts';
import { isOnTop } from '../../../dom/measure/boxes.ts';
import { screenAround } from '../../../dom/measure/screen.ts';
import { closest, isWithin, survey, type Part } from '../../../dom/measure/survey.ts';
import { hasMargin } from '../../../dom/measure/targets.ts';
import { CANVAS, CARRIER, PICTURE } from '../../../dom/node/parts.ts';
import { propsOn } from '../../../dom/node/record.ts';
import { pxBox } from '../../scene/boxes.ts';
import { touchPxBox } from '../../scene/measure-part.ts';
import { windowQuestionsIn } from '../../scene/stand-in.ts';
import { MATRIX } from '../scene-root.ts';
import type { Host } from '../screen/host.ts';
import type { FindingKind } from '../types.ts';
import { lackGauge } from './collapse.ts';
import { branchesIn, type Branch } from './conditions.ts';
import { gatherContents, inScene, outermostStage, type Label, type Plate } from './content.ts';
import { createGauges, type Gauge, type Slot } from './gauges.ts';
import { ignoredBy } from './ignores.ts';
import { keyNodes } from './labels.ts';
import { paintOf, type Paint } from './paint.ts';
import { scrollRangeGauge } from './scroll-range.ts';
import { isOutOfFlow, subjectsIn, type Standing } from './subjects.ts';
import { around, fromLastScroller } from './text.ts';
import { findUnreached } from './unreachable.ts';

/** What a finding can be about. */
export interface Culprit {
  part: Part;
  key: string;
  /** Its place in the document. */
  index: number;
  /** The kinds of fault that `auditIgnore` excuses. */
  ignored: FindingKind[];
}

/** A node, or ordinary HTML that is audited or takes input. */
export interface Item extends Culprit {
  /** With none it is not audited, and counts only as a control's neighbour. */
  standing: Standing | undefined;
  box: Slot;
  touch: Slot;
  /** For a control with a hit shape, the scale of its own units. */
  ruler?: Slot | undefined;
  /** What it must stay inside: its canvas, or else the screen. */
  bounds: Slot;
  /** The outermost canvas, or else the screen. */
  whole: Slot;
  /** The nearest `RectSafeArea` around it. */
  safeArea: Slot | undefined;
  /** The clips that apply however the scene is scrolled. */
  clips: Slot[];
  /** The element of each of those. */
  clippers: Part[];
  /** Something in its canvas clips it. */
  isClipped: boolean;
  scroller: Part | undefined;
  /** Whether that scrolls across, and down. */
  scrollsAlong: [boolean, boolean];
  /** The scrollers around its canvas. */
  outerScrollers: Slot[];
  /** The page cannot be scrolled down to it, or from under it. */
  isPinned: boolean;
  /** It is `inert` or `aria-hidden`, or a link that waits to be focused. */
  isWithdrawn: boolean;
  isDisabled: boolean;
  /** What it paints, if it takes input and is out of the flow, as a backdrop is. */
  cover: Paint | undefined;
  /** It is in the top layer, which the real window places even where an element stands in for the screen. */
  isOffHost: boolean;
  /** It is placed out of its parent's flow. */
  isAnchored: boolean;
  /** For a stretched node, how much room it lacks. */
  lack: Slot | undefined;
  /** For a list, how far it scrolls down. */
  scrollRange: Slot | undefined;
  /** The dialog, menu or tooltip that it is in. */
  popup: Part | undefined;
  /** It is on a card that shows one face at a time. */
  face: Part | undefined;
  /** What it draws, with the ordinary HTML in it. Its own plate comes first. */
  plates: Plate[];
  labels: Label[];
  /** All that is in its flow, if it has a size to spill out of. */
  content?: Slot | undefined;
}

/** What the audit knows of a scene until its DOM changes, and how to measure the rest. */
export interface Model {
  /** In paint order. */
  parts: Part[];
  /** In paint order. */
  items: Item[];
  /** Some canvas or node is laid out. */
  isShown: boolean;
  /** The topmost dialog that says that it is modal. */
  modal: Part | undefined;
  /** The elements whose size a container query can ask about. */
  containers: Element[];
  /** Some node's conditions are about the window. */
  asksWindow: boolean;
  branches: Branch[];
  screen: Slot;
  culpritOf(part: Part): Culprit;
  /** The controls that arrows do not reach, as the page is laid out now. None unless that is to be checked. */
  unreachable(): Unreached[];
  gauges: Gauge[];
  /** Equal for two models whose items and slots correspond. */
  signature: string;
}

export interface Unreached extends Culprit {
  /** The first control of its scope. */
  start: Element;
}

const POPUP = 'dialog,[popover],[role$=dialog],[role=menu],[role=tooltip],[aria-modal=true]';

const isModal = ({ element, seen, inert }: Part): boolean =>
  seen &&
  !inert &&
  element.matches('dialog,[aria-modal=true]') &&
  (element.matches('[aria-modal=true]') || isOnTop(element));

function hasSize({ node, style }: Part): boolean {
  if (!node) return style.display !== 'inline';
  const placement = placementOf(node.props);
  return !!placement.aspectRatio || axesOf(placement).some(({ sized, atMost }) => sized || atMost);
}

/** The world puts a marker where it is, not the layout. A `RectImage` is known by its props, not by its pieces. */
const NOT_AUDITED = `${CARRIER},${MATRIX},${PICTURE}`;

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

/** An item as text. Elements come and go, and words change, with no change in what is checked. */
function factsOf({ part, clippers: _, scroller, popup, face, plates, labels, ...item }: Item): unknown[] {
  return [
    item,
    [!scroller, !popup, !face, part.takes, part.seen, part.node?.props.fit],
    plates.map(({ box, clips, isFilled, isOpaque, isRound }) => [box, clips, isFilled, isOpaque, isRound]),
    labels.map(({ box, clips, cutters, cutAlong }) => [box, clips, cutters.length, cutAlong]),
  ];
}

export function buildModel(host: Host, range: Range, wanted: ReadonlySet<FindingKind>): Model {
  const { root } = host;
  const parts = partsIn(root);
  const scrollsDown = host.scrollsDown();
  const keys = keyNodes(root);
  const order = new Map([...keys.keys()].map((element, index) => [element, index]));
  const gauges = createGauges(range);
  const screen = gauges.add((space) => pxBox(space(host.box())));
  const subjects = subjectsIn(parts);
  const contents = gatherContents(parts, subjects, gauges);

  const popups = new Set(parts.filter(({ element }) => element.matches(POPUP)));

  const culpritOf = (part: Part): Culprit => ({
    part,
    key: keys.get(part.element) ?? '',
    index: order.get(part.element) ?? -1,
    ignored: ignoredBy(part),
  });

  function unreachable(): Unreached[] {
    const found = wanted.has('unreachable') ? findUnreached(root) : [];
    return found.flatMap(({ element, start }) =>
      parts.filter((part) => part.element === element).map((part) => ({ ...culpritOf(part), start })),
    );
  }

  function contentOf(part: Part): Slot | undefined {
    const flow = contents.get(part)?.flow ?? [];
    if (!flow.length || !hasSize(part) || part.clipsChildren || part.node?.props.clip) return;
    const slots = flow.map((slotOf) => slotOf());
    return gauges.add((_space, _run, view) => uprightBox(around(slots.map((slot) => boxBounds(view(slot))))));
  }

  function toItem(part: Part): Item {
    const { stage, node, element } = part;
    const outermost = outermostStage(stage);
    const clips = inScene(part.clips, part);
    const clippers = fromLastScroller(clips);
    const scroller = clips.findLast((clip) => clip.scrolls);
    const box = gauges.box(part);
    const lack = lackGauge(part, box);
    const scrollRange = scrollRangeGauge(part, box);
    const safeArea = closest(part.parent, (at) => at.node?.kind === 'safe-area');
    const outerScrollers = outermost?.clips.filter((clip) => clip.parent && clip.scrolls) ?? [];
    const isFixed = !!closest(part, (at) => at.parent && at.style.position === 'fixed');
    const popup = closest(part, (at) => popups.has(at));
    const isOnTopLayer = !!closest(popup, (at) => popups.has(at) && isOnTop(at.element));
    const scrolls = (overflow = ''): boolean => /auto|scroll/.test(overflow);
    return {
      ...culpritOf(part),
      standing: subjects.get(part),
      box,
      touch: hasMargin(part) ? gauges.add((space, { pointer }) => touchPxBox(part, space, pointer)) : box,
      ruler: hasMargin(part) && node!.props.hitShape ? gauges.ruler(part) : undefined,
      bounds: stage && !isOnTopLayer ? gauges.box(stage) : screen,
      whole: outermost && !isOnTopLayer ? gauges.box(outermost) : screen,
      isOffHost: isOnTopLayer && !host.isWindow,
      safeArea: safeArea && gauges.box(safeArea),
      clips: clippers.map(gauges.clip),
      clippers,
      isClipped: clips.some((clip) => !stage || isWithin(clip, stage)),
      scroller,
      scrollsAlong: [scrolls(scroller?.style.overflowX), scrolls(scroller?.style.overflowY)],
      outerScrollers: outerScrollers.map(gauges.box),
      isPinned: (isFixed || !scrollsDown) && !outerScrollers.length,
      isWithdrawn:
        part.inert ||
        !!element.closest('[aria-hidden=true]') ||
        (!node && element.matches('a[href^="#"]:not([href="#"],[href^="#/"])')),
      isDisabled: !!node?.props.disabled || element.matches(':disabled,[aria-disabled=true]'),
      cover: part.takes && part.seen && isOutOfFlow(part) ? paintOf(part) : undefined,
      isAnchored: isOutOfFlow(part),
      lack: lack && gauges.add(lack),
      scrollRange: scrollRange && gauges.add(scrollRange),
      popup,
      face: closest(part, (at) => at.turned && at.style.backfaceVisibility === 'hidden'),
      plates: contents.get(part)?.plates ?? [],
      labels: contents.get(part)?.labels ?? [],
      content: contentOf(part),
    };
  }

  const items = parts.filter((part) => part.parent && (subjects.has(part) || part.takes)).map(toItem);
  const containers = parts.filter(({ style }) => style.containerType?.includes('size'));
  // Measured, so that a container that does not grow steadily with the screen cuts the span.
  containers.forEach(gauges.box);
  const modal = parts.findLastIndex((part) => popups.has(part) && isModal(part));
  return {
    parts,
    items,
    isShown: parts.some(({ node, element }) => node || element.matches(CANVAS)),
    modal: parts[modal],
    containers: containers.map(({ element }) => element),
    asksWindow: windowQuestionsIn(root).length > 0,
    branches: branchesIn(root),
    screen,
    culpritOf,
    unreachable,
    gauges: gauges.all,
    signature: JSON.stringify([gauges.all.length, modal, items.map(factsOf)]),
  };
}
