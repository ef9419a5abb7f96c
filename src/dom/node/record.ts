import type { Answers, Question } from '../../core/adapt/conditions.ts';
import type { Override } from '../../core/adapt/overrides.ts';
import type { Box } from '../../core/box.ts';
import type { Viewport } from '../../core/geometry.ts';
import type { TouchProps, TouchRole } from '../../core/hit/touch.ts';
import type { PlacementProps } from '../../core/placement/props.ts';
import type { Scaling } from '../../core/placement/scale.ts';
import type { Style } from '../style/lengths.ts';
import type { Flow, FlowChildProps } from './flow.ts';
import type { GestureProps } from './gesture-props.ts';
import { HITBOX, NODE } from './parts.ts';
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
  /** For a node with conditions: its props on a given screen. */
  on?: (screen: Viewport) => NodeOptions & Scaling;
  /** For a node with conditions: one style that is, on each screen, what its props there lead to. */
  switched?: (styleFor: (props: NodeOptions & Scaling) => Style) => Style;
  /** For a node that has conditions or is mirrored: what the review tools show and edit. */
  adapted?: { given: NodeOptions; overrides: Override[]; questions: Question[]; under(answers: Answers): NodeOptions };
  auditIgnore?: readonly string[] | { kinds?: readonly string[]; subtree?: boolean };
}

/** What a kind of node does. Its component brings the code, so that an app without one does not carry it. */
export interface Traits {
  kind: NodeKind;
  /** How it lays out its children. */
  flow?: Flow;
  /** The pan that drags it with a mouse. */
  mouseDrag?: GestureProps;
  /** The part of its parent that it anchors to, on a given screen. */
  anchorsWithin?: (parent: Box, stage: Box, viewport: Viewport, props: NodeOptions) => Box;
  /** Whether what is inside it is flipped left for right. */
  mirrors?: boolean;
}

/** What the page remembers of a node or a canvas. It holds no rect, and changes only when a render is committed. */
export interface NodeRecord {
  readonly kind: NodeKind;
  /** The node or canvas that it was rendered in. Under a portal, that is not an ancestor in the DOM. */
  readonly parent: NodeRecord | undefined;
  /** The nearest canvas above. */
  readonly canvas: NodeRecord | undefined;
  props: NodeOptions & Scaling;
  traits: Traits;
  role: TouchRole;
  /** Set once mounted, and kept afterwards for the events that unmounting sends. */
  element: HTMLElement | undefined;
  /** The document or shadow root that it is mounted in; unset while it is not. */
  root: Document | ShadowRoot | undefined;
}

export const propsOn = ({ props }: NodeRecord, screen: Viewport): NodeRecord['props'] => props.on?.(screen) ?? props;

export const canvasOf = (node: NodeRecord | undefined): NodeRecord | undefined =>
  node?.kind === 'canvas' ? node : node?.canvas;

export const createRecord = (traits: Traits, props: NodeOptions, parent: NodeRecord | undefined): NodeRecord => ({
  kind: traits.kind,
  parent,
  canvas: canvasOf(parent),
  props,
  traits,
  role: 'decoration',
  element: undefined,
  root: undefined,
});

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
