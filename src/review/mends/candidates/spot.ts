/* Where a node is on the screen in hand, and what puts it there. All of it is read while the page is at that size. */
import { boxBounds, relativeTo, scaleOf } from '../../../core/box.ts';
import type { Dimension, Rect, Viewport } from '../../../core/geometry.ts';
import { axesOf, placementOf, type Axis } from '../../../core/placement/read.ts';
import { anchoringBox, canvasBox, holderOf, screenBox, styleOf } from '../../../dom/measure/boxes.ts';
import { liveProps, screenAround } from '../../../dom/measure/screen.ts';
import { pathOf } from '../../../dom/node/ancestry.ts';
import { recordOf, type NodeKind, type NodeRecord } from '../../../dom/node/record.ts';
import type { GridProps, StackProps } from '../../../dom/node/container-props.ts';
import { placedElement } from '../../scene/measure-part.ts';
import { entriesOn, propsIn, type Drafts } from '../draft.ts';
import type { Props } from '../props.ts';
import type { Target } from '../target.ts';
import type { FittingRoom } from '../trying/fitting-room.ts';

export interface Spot {
  target: Target;
  element: HTMLElement;
  kind: NodeKind;
  /** As they are written, with the changes so far. */
  written: Props;
  /** As they are drawn: under the conditions that hold, and mirrored. */
  props: NodeRecord['props'] & Omit<StackProps, 'gap'> & GridProps & { edges?: readonly string[] };
  axes: [x: Axis, y: Axis];
  isMirrored: boolean;
  /** What its conditions are about, and those that hold. */
  screen: Viewport;
  holding: string[];
  /** In screen px. */
  rect: Rect;
  /** What it anchors to, in screen px. */
  room: Rect;
  /** Screen px for each of its parent's units. For a canvas, for each of its own. */
  unit: number;
  /** A container places it. */
  inFlow: boolean;
}

/** The spots of the nodes and canvases around an element, itself first. */
export type Spots = (element: Element) => Spot[];

export function spotsOn({ host, targets }: FittingRoom, drafts: Drafts): Spots {
  const screenBoxNow = host.box();
  const known = new Map<Element, Spot | undefined>();

  function measure(element: HTMLElement): Spot | undefined {
    const [node, target] = [recordOf(element), targets.of(element)];
    if (!node || !target) return;
    const frame = placedElement(element);
    const room = relativeTo(screenBoxNow, node.kind === 'canvas' ? canvasBox(element) : anchoringBox(holderOf(frame)!));
    const [written, props, screen] = [propsIn(drafts, target), liveProps(node), screenAround(element)];
    return {
      target,
      element,
      kind: node.kind,
      written,
      props,
      axes: axesOf(placementOf(node.kind === 'canvas' ? {} : props)),
      isMirrored: !!node.adaptation?.isMirrored,
      screen,
      holding: entriesOn(written, screen).map(({ condition }) => condition),
      rect: boxBounds(relativeTo(screenBoxNow, screenBox(element))),
      room: boxBounds(room),
      unit: scaleOf(room)[0] || 1,
      inFlow: styleOf(frame).position !== 'absolute',
    };
  }

  return (element) =>
    pathOf(element).flatMap((at) => (known.has(at) ? known : known.set(at, measure(at))).get(at) ?? []);
}

export const startOf = (rect: Rect, dimension: Dimension): number => (dimension ? rect.y : rect.x);
export const lengthOf = (rect: Rect, dimension: Dimension): number => (dimension ? rect.height : rect.width);
export const endOf = (rect: Rect, dimension: Dimension): number => startOf(rect, dimension) + lengthOf(rect, dimension);

/** A canvas and a safe area are the frame that the rest is laid out in. */
export const isPlaced = ({ kind }: Spot): boolean => kind !== 'canvas' && kind !== 'safe-area';
