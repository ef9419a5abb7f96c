import { answersOf, type Answers, type Question } from '../../core/adapt/conditions.ts';
import type { Override } from '../../core/adapt/when.ts';
import type { Box } from '../../core/box.ts';
import type { Vec2, Viewport } from '../../core/geometry.ts';
import type { TouchProps, TouchRole } from '../../core/hit/touch.ts';
import type { PlacementProps } from '../../core/placement/props.ts';
import type { Scaling } from '../../core/placement/scale.ts';
import { pathOf } from './ancestry.ts';
import type { Flow, FlowChildProps } from './flow.ts';
import type { GestureProps } from './gesture-props.ts';
import { CANVAS_ID, HITBOX, NODE } from './parts.ts';
import { sharedKey } from './shared.ts';

export type NodeKind = 'canvas' | 'node' | 'stack' | 'grid' | 'scroll' | 'safe-area';

/** What every kind of node takes, as far as the page needs to know. */
export interface NodeOptions extends PlacementProps, TouchProps, GestureProps, FlowChildProps {
  as?: unknown;
  name?: string;
  role?: string;
  className?: string;
  style?: { minHeight?: unknown };
  hidden?: boolean;
  when?: unknown;
  [CANVAS_ID]?: string;
  auditIgnore?: readonly string[] | { kinds?: readonly string[]; subtree?: boolean };
}

/** What a kind of node does. */
export interface Traits {
  /** How it lays out its children. */
  flow?: Flow;
  /** The pan that drags it with a mouse. */
  mouseDrag?: GestureProps;
  /** The box that it anchors to in place of its parent's, on a given screen. */
  anchorsWithin?: (
    parent: Box,
    stage: Box,
    viewport: Viewport,
    props: NodeOptions,
    boxOf: (node: NodeRecord) => Box,
  ) => Box;
}

/** How a node that has conditions, or is mirrored, differs from screen to screen. */
export interface Adaptation {
  /** The entries of its own `when`. */
  overrides: Override[];
  /** What those ask, and what turns its container. */
  questions: Question[];
  isMirrored: boolean;
  /** Its props on the screens that give these answers. */
  under(answers: Answers): NodeOptions & Scaling;
}

/** What one render makes of a node. */
export interface NodeState {
  /** As its author wrote them. */
  given: NodeOptions & Scaling;
  /** With what the `RectOverrides` around it say. */
  overridden: NodeOptions & Scaling;
  /** As it draws them: with any edits, checked, mirrored and with its kind's defaults. For conditions, see `propsOn`. */
  props: NodeOptions & Scaling;
  adaptation: Adaptation | undefined;
  traits: Traits;
  role: TouchRole;
}

/** What the page remembers of a node or a canvas. It holds no rect, and changes only when a render is committed. */
export interface NodeRecord extends NodeState {
  readonly kind: NodeKind;
  /** The node or canvas that it was rendered in. Under a portal, that is not an ancestor in the DOM. */
  readonly parent: NodeRecord | undefined;
  /** The nearest canvas above. */
  readonly canvas: NodeRecord | undefined;
  /** The nearest `RectEnvironment`. */
  readonly environment: Environment | undefined;
  /** Set once mounted, and kept afterwards for the events that unmounting sends. */
  element: HTMLElement | undefined;
  /** The document or shadow root that it is mounted in; unset while it is not. */
  root: Document | ShadowRoot | undefined;
  /** For a marker: where its layer last put it, in fractions of that. */
  carriedTo?: () => Vec2;
  /** For a canvas: how many nodes have a condition about its size. */
  askers?: number;
  /** For a canvas: what waits for it to mount. */
  onMount?: Set<() => void>;
  /** The props that a review tool has laid over all its others. */
  edits: object | undefined;
  /** Asks React to render it again. */
  rerender(): void;
}

/** What a `RectEnvironment` last committed. */
export interface Environment {
  viewport: Viewport | undefined;
}

export function setState(node: NodeRecord, state: NodeState): void {
  node.given = state.given;
  node.overridden = state.overridden;
  node.props = state.props;
  node.adaptation = state.adaptation;
  node.traits = state.traits;
  node.role = state.role;
}

/** Whether its props depend on the screen. */
export const hasConditions = (node: NodeRecord | undefined): boolean => !!node?.adaptation?.questions.length;

export const propsOn = ({ adaptation, props }: NodeRecord, screen: Viewport): NodeRecord['props'] =>
  adaptation?.under(answersOf(screen)) ?? props;

export const canvasOf = (node: NodeRecord | undefined): NodeRecord | undefined =>
  node?.kind === 'canvas' ? node : node?.canvas;

/** Has a node render with these props over its own, as an entry of `RectOverrides` would. With none, it ends that. */
export function editNode(node: NodeRecord, edits: object | undefined): void {
  node.edits = edits;
  node.rerender();
}

/** Its element comes from a component, whose own handlers are not the user's. */
export const isComponent = ({ as }: NodeOptions): boolean => !!as && typeof as !== 'string';

/** A key on the element is much cheaper to mount than an entry in a WeakMap. */
const RECORD = /* @__PURE__ */ sharedKey('record');

type Marked = Record<symbol, NodeRecord | undefined>;

export const recordOf = (element: EventTarget | null | undefined): NodeRecord | undefined =>
  (element as Marked | null | undefined)?.[RECORD];

export function setRecord(element: Element, record: NodeRecord | undefined): void {
  (element as unknown as Marked)[RECORD] = record;
}

/** The node or canvas that it lies in on the page. */
export function parentOnPage({ element, parent }: NodeRecord): NodeRecord | undefined {
  // A parent that is still mounting has no element yet.
  if (!element || (parent && !parent.element)) return parent;
  return pathOf(element).slice(1).map(recordOf).find(Boolean);
}

/** The control that an element is the hitbox of. */
export const hitboxOwner = (element: Element | null | undefined): NodeRecord | undefined =>
  element?.matches?.(HITBOX) ? recordOf(element.closest(NODE)) : undefined;

/** A control's own hitbox. A component given as `as` may have put it deeper than the last child. */
export function hitboxOf(node: NodeRecord): HTMLElement | undefined {
  const element = node.element!;
  const last = element.lastElementChild;
  const usual = last?.firstElementChild ?? last;
  const found = hitboxOwner(usual) === node ? [usual] : [...element.querySelectorAll(HITBOX)];
  return found.find((hitbox) => hitboxOwner(hitbox) === node) as HTMLElement | undefined;
}
