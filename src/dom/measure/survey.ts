import { distanceToBox, uprightBox } from '../../core/box.ts';
import { cornersOf } from '../../core/geometry.ts';
import type { TouchRole } from '../../core/hit/touch.ts';
import { HITBOX, INSPECTOR, part, STAGE } from '../node/parts.ts';
import { recordOf, type NodeRecord } from '../node/record.ts';
import { isLabel, roleOf } from '../node/roles.ts';
import { hasLayout, isOnTop, styleOf } from './boxes.ts';
import { byPaintOrder, ROOT_STACKING, stackingOf, type Stacking } from './paint-order.ts';
import { effectiveRole, standingOf } from './standing.ts';

/** What is true of one laid-out element at any size, until the DOM or its styles change. */
export interface Part extends Stacking {
  element: HTMLElement;
  style: CSSStyleDeclaration;
  parent: Part | undefined;
  /** Set for a node, but not for a canvas. */
  node: NodeRecord | undefined;
  role: TouchRole;
  /** The stage of the nearest canvas. */
  stage: Part | undefined;
  /** The ancestors that clip it. */
  clips: Part[];
  /** The ancestors that clip its absolute children. */
  outOfFlowClips: Part[];
  clipsChildren: boolean;
  scrolls: boolean;
  /** Something between it and the root rotates, skews or mirrors. */
  turned: boolean;
  /** It is not hidden by `visibility` or `opacity`. */
  seen: boolean;
  /** It or an ancestor is fully transparent. */
  faded: boolean;
  inert: boolean;
  /** What it is to the hit rule, unless it lets input through or lies within its receiver. */
  takes: 'control' | 'surface' | undefined;
  /** Input on it is meant for this part. */
  receiver: Part | undefined;
  /** Its own text, less what is only white space. */
  texts: Text[];
}

const NOT_IN_SCENE = `${part('margin')},${part('piece')},${HITBOX},${INSPECTOR}`;

const childrenOf = (element: Element): Iterable<Node> =>
  element.localName === 'slot'
    ? (element as HTMLSlotElement).assignedNodes({ flatten: true })
    : (element.shadowRoot ?? element).childNodes;

const ONLY_SCALES = /^none|^matrix\([\d.]+, 0, 0, [\d.]+,/;

const turns = ({ rotate = 'none', scale = 'none', transform }: CSSStyleDeclaration): boolean =>
  !/^(none|0deg)$/.test(rotate) || scale.includes('-') || !ONLY_SCALES.test(transform);

function describe(element: HTMLElement, style: CSSStyleDeclaration, index: number, parent: Part | undefined): Part {
  const record = recordOf(element);
  const node = record?.kind === 'canvas' ? undefined : record;
  const { position, overflow } = style;
  const onTop = isOnTop(element);
  const above = onTop || position === 'fixed' ? undefined : parent;
  const flowClips = above?.clipsChildren ? [...above.clips, above] : (above?.clips ?? []);
  const clips = position === 'absolute' ? (above?.outOfFlowClips ?? []) : flowClips;
  const clipsChildren = overflow !== 'visible' && style.display !== 'inline';
  const ownClips = clipsChildren ? [...clips] : clips;
  const faded = !!parent?.faded || style.opacity === '0';
  const part: Part = {
    ...(parent ? stackingOf(style, index, parent, onTop) : ROOT_STACKING),
    element,
    style,
    parent,
    node,
    role: node?.role === 'control' ? effectiveRole(node) : roleOf(element),
    stage: parent?.stage,
    clips,
    outOfFlowClips: position === 'static' && parent ? parent.outOfFlowClips : ownClips,
    clipsChildren,
    scrolls: /auto|scroll/.test(overflow),
    turned: !!parent && (parent.turned || turns(style)),
    seen: !faded && style.visibility === 'visible',
    faded,
    inert: !!parent?.inert || element.inert,
    takes: undefined,
    receiver: parent?.receiver,
    texts: [],
  };
  if (clipsChildren) ownClips.push(part);
  if (element.matches(STAGE)) part.stage = part;
  return part;
}

/** Whether a part can be hit where its receiver cannot. */
function sticksOut({ element }: Part, receiver: Part): boolean {
  if (!receiver.takes) return true;
  if (receiver.clipsChildren || receiver.node?.props.clip) return false;
  const outer = uprightBox(receiver.element.getBoundingClientRect());
  return cornersOf(element.getBoundingClientRect()).some((corner) => distanceToBox(outer, corner) > 0.5);
}

function settleInput(part: Part): void {
  const { element, style, role, node } = part;
  const standing = standingOf(element, role);
  if (standing) part.receiver = part;
  // A control whose own box lets input through still has its hitbox.
  const passesInput = style.pointerEvents === 'none' ? !(node && role === 'control') : isLabel(element);
  if (part.inert || style.visibility !== 'visible' || passesInput) return;
  const { receiver } = part;
  if (standing || !receiver) part.takes = standing ?? 'surface';
  else if (sticksOut(part, receiver)) part.takes = standingOf(receiver.element, receiver.role);
}

/** The root and every laid-out element in it, in paint order. */
export function survey(root: HTMLElement): Part[] {
  const parts: Part[] = [];
  function visit(element: HTMLElement, parent: Part | undefined): void {
    if (element.matches(NOT_IN_SCENE)) return;
    const style = styleOf(element);
    let part = parent;
    if (style.display !== 'contents' || !parent) {
      if (parent && !hasLayout(element)) return;
      parts.push((part = describe(element, style, parts.length, parent)));
      if (parent || recordOf(element)) settleInput(part);
    }
    if (element.matches('svg,select,textarea,canvas,video')) return;
    const closed = element.matches('details:not([open])');
    for (const child of closed ? element.querySelectorAll(':scope>summary') : childrenOf(element)) {
      if (child.nodeType === Node.ELEMENT_NODE) visit(child as HTMLElement, part);
      else if (child.nodeType === Node.TEXT_NODE && child.nodeValue!.trim()) part!.texts.push(child as Text);
    }
  }
  visit(root, undefined);
  return parts.sort(byPaintOrder);
}

/** The nearest of a part and its ancestors that passes a test. */
export function closest(part: Part | undefined, test: (part: Part) => unknown): Part | undefined {
  while (part && !test(part)) part = part.parent;
  return part;
}

export const isWithin = (inner: Part, outer: Part): boolean => !!closest(inner, (at) => at === outer);
