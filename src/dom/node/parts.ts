import type { TouchRole } from '../../core/hit/touch.ts';

/**
 * The elements that the library adds to the page.
 * - `start`: in a canvas or a follower's frame, an empty element whose ref comes before any of the content's effects.
 * - `stage`: in a canvas, the scaled box that its children anchor to.
 * - `fit`: around a node with `fit`, the rect that it would have had.
 * - `clip`, `hug`: in a control with `clip`, the box that clips its content. A `hug` takes its size from that content.
 * - `margin`: in a control, the layer that holds its hitbox.
 * - `carrier`: around a marker, the box that moves it.
 * - `follow`: around a follower, the box that stands for its target.
 * - `text`: in a `RectText`, the box that holds its text.
 * - `picture`: in a `RectImage`, the box that paints it. A `piece` is a box inside that one.
 * - `safe`, `guess`: around a safe area, the safe part of its parent. It is a `guess` until script has measured it.
 */
export type PartName =
  | 'start'
  | 'stage'
  | 'fit'
  | 'clip'
  | 'hug'
  | 'margin'
  | 'carrier'
  | 'follow'
  | 'text'
  | 'picture'
  | 'piece'
  | 'safe'
  | 'guess';

export const part = (name: PartName): `[${string}]` => `[data-rect-part=${name}]`;

export const partProps = (name: PartName): { 'data-rect-part': PartName } => ({ 'data-rect-part': name });

export const NODE = '[data-rect-node]';
export const CANVAS = '[data-rect-canvas]';
export const MARKER = '[data-rect-marker]';
export const FOLLOWER = '[data-rect-follower]';
export const PART = '[data-rect-part]';
export const HITBOX = '[data-rect-hitbox]';
export const STAGE = /* @__PURE__ */ part('stage');
export const PICTURE = /* @__PURE__ */ part('picture');
export const CARRIER = /* @__PURE__ */ part('carrier');
/** What the browser may show in the top layer. */
export const MAY_RISE = 'dialog,[popover]';
/** The inspector's drawing and panel, which are no part of a scene. */
export const INSPECTOR = '[data-rect-inspector]';

/**
 * The words of `data-rect-touch`: a node's role, and what else the stylesheet must know of it.
 * - `gestures`: it has press or pan handlers.
 * - `hitbox`: it holds one.
 * - `leaf`: it holds nothing else, so it can contain the hitbox itself, with no `margin` part between.
 * - `shrunk`: a negative hitSlop leaves only the hitbox to take input.
 * - `shaped`: so does a hit shape.
 * - `tap`: it leaves drags, the wheel and pinches to what lies beneath.
 */
export type TouchMark = TouchRole | 'gestures' | 'hitbox' | 'leaf' | 'shrunk' | 'shaped' | 'tap';

export const touchMark = (mark: TouchMark): string => `[data-rect-touch~=${mark}]`;

/** Attributes that script switches, without a render. */
export const PRESSED = 'data-pressed';
export const PANNING = 'data-panning';
/** On a hitbox that has lost the point under the pointer. */
export const MUTED = 'data-rect-muted';
/** On a control whose `hug` has been pulled out over its padding. */
export const FITTED = 'data-rect-fitted';

/** On an element whose padding box stands in for the window, for the nodes in it that are in no canvas. */
export const WINDOW = 'data-rect-window';
/** On an element whose content is to take a simulated device's pointer for the primary one. The outermost counts. */
export const POINTER = 'data-rect-pointer';
/** On a canvas while some node's condition is about its size. */
export const ASKED = 'data-rect-asked';
/** On a canvas that is not scaled, while it is the whole page. */
export const FILLS = 'data-rect-fills';
/** Names a canvas to the rules in server HTML, which are written after it. */
export const CANVAS_ID = 'data-rect-id';
