import { boxCorners, partOf, toLocal, uprightBox, type Box } from '../../core/box.ts';
import {
  boundsOf,
  mapSides,
  SIDES,
  toSides,
  type Edges,
  type Rect,
  type Sides,
  type Viewport,
} from '../../core/geometry.ts';
import { pathOf } from '../node/ancestry.ts';
import { NODE, PART } from '../node/parts.ts';
import type { NodeOptions } from '../node/record.ts';
import { perDocument } from '../node/shared.ts';
import { screenBox, sidesOf } from './boxes.ts';

export type Side = keyof Sides;

export const edgesOf = (props: object): readonly Side[] => (props as { edges?: Side[] }).edges ?? SIDES;

/** A screen, and what its device covers of it. */
export interface InsetScreen {
  box: Box;
  insets: Sides;
}

export const screenOf = ({ width, height, safeArea }: Viewport): InsetScreen => ({
  box: uprightBox({ x: 0, y: 0, width, height }),
  insets: toSides(safeArea),
});

const boundsIn = (space: Box, box: Box, rect?: Rect): Rect =>
  boundsOf(boxCorners(box, rect).map((corner) => toLocal(space, corner)));

/** How deep the insets reach into a box, in its own units. They count only where they overlap it. */
export function coveredSides(box: Box, screen: InsetScreen): Sides {
  const { x, y, width, height } = boundsIn(screen.box, box);
  const overlap = (start: number, length: number, from: number, to: number): number =>
    Math.max(0, Math.min(start + length, to) - Math.max(start, from)) / length || 0;
  const { top, right, bottom, left } = screen.insets;
  const { width: across, height: down } = screen.box;
  return {
    top: overlap(y, height, 0, top) * box.height,
    right: overlap(x, width, across - right, across) * box.width,
    bottom: overlap(y, height, down - bottom, down) * box.height,
    left: overlap(x, width, 0, left) * box.width,
  };
}

/** How much of a box in a canvas lies outside the canvas's safe part, on the chosen sides, in the box's own units. */
export function unsafeSides(box: Box, stage: Box, screen: InsetScreen, edges = SIDES): Sides {
  const covered = coveredSides(stage, screen);
  // A side that nothing covers is no boundary, even for a box that sticks out of the canvas.
  const { top, right, bottom, left } = mapSides((side) => (edges.includes(side) && covered[side]) || -1e6);
  const safe = boundsIn(box, stage, {
    x: left,
    y: top,
    width: stage.width - left - right,
    height: stage.height - top - bottom,
  });
  const outside = {
    top: safe.y,
    right: box.width - safe.x - safe.width,
    bottom: box.height - safe.y - safe.height,
    left: safe.x,
  };
  return mapSides((side) => Math.max(0, Math.round(outside[side] * 1e4) / 1e4 || 0));
}

/** What is left of a box without those sides. */
export function safePart(box: Box, stage: Box, screen: InsetScreen, edges: readonly Side[]): Box {
  const { top, right, bottom, left } = unsafeSides(box, stage, screen, edges);
  return partOf(box, { x: left, y: top, width: box.width - left - right, height: box.height - top - bottom });
}

export function safeBox(parent: Box, stage: Box, viewport: Viewport, props: NodeOptions): Box {
  // In a flow, where it is depends on its siblings.
  return props.ignoreLayout ? safePart(parent, stage, screenOf(viewport), edgesOf(props)) : parent;
}

/** While anything needs the device's insets, an element whose padding they are. */
export const probeIn = perDocument('probe', (): { users: number; element?: HTMLElement; remove?(): void } => ({
  users: 0,
}));

/** Elements that the review tools are treating as a device's whole screen, with that device's insets. */
export const simulatedScreens = new WeakMap<Element, Edges>();

/** The screen that an element is on. An environment's screen is the nearest ancestor of its size, or else the window. */
export function liveScreen(element: Element, environment: Viewport | undefined): InsetScreen {
  const path = pathOf(element);
  const simulated = path.find((at) => simulatedScreens.has(at));
  if (simulated) return { box: screenBox(simulated), insets: toSides(simulatedScreens.get(simulated)) };

  const document = element.ownerDocument;
  const { innerWidth: width, innerHeight: height } = document.defaultView!;
  if (environment?.safeArea == null) {
    const probe = probeIn(document).element;
    return screenOf({ width, height, safeArea: probe && sidesOf(probe, 'padding-%') });
  }
  const frame = path.find(
    (at) =>
      !at.matches(`${NODE},${PART}`) &&
      Math.hypot(at.offsetWidth - environment.width, at.offsetHeight - environment.height) < 1,
  );
  const screen = screenOf({ width, height, safeArea: environment.safeArea });
  return frame ? { ...screen, box: screenBox(frame) } : screen;
}

export const hasInsets = (element: Element, environment: Viewport | undefined): boolean =>
  Object.values(liveScreen(element, environment).insets).some(Boolean);
