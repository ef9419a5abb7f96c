import { FINGER_SIZE } from '../../core/hit/touch.ts';
import { NATIVE_CONTROL } from '../node/interactive.ts';
import { CONTAINER_DEFAULTS, OVER_RESETS } from './container-rules.ts';
import { SHIFT_RULES } from './content-pivot.ts';
import { CANVAS_PROPERTIES } from './stage.ts';

/*
 * Each selector stands alone, so that the browser can index it. A list inside `:is()` is tried on every element.
 * `:not(#_#_)` matches everything, with the specificity to beat a class as an inline style would. `:where()` has none.
 * The names are those of `parts.ts`.
 */

/** What placement owns, and the parts that are all alike. Inline, each would cost every node that mounts. */
const OWNED = [
  '[data-rect-node]:not(#_#_), [data-rect-part]:not(#_#_) { inset: auto; margin: 0; box-sizing: border-box }',
  // A hitbox lies under its node's content. It is contained, so that it adds nothing to scroll to.
  '[data-rect-touch~=hitbox]:not(#_#_) { isolation: isolate }',
  '[data-rect-part=margin]:not(#_#_) { position: absolute; z-index: -1; inset: 0; contain: layout }',
  `[data-rect-hitbox]:not(#_#_) { position: absolute; z-index: -1; inset: min(0px, 50% - ${FINGER_SIZE / 2}px); margin: 0 }`,
  '[data-rect-touch~=leaf] { contain: layout }',
  // A canvas answers questions about its size only as a size container.
  '[data-rect-asked] { container-type: size }',
];

const SHAPED = '[data-rect-touch~=shaped]';
const SPARED = `${SHAPED} :is(${NATIVE_CONTROL}, [data-rect-touch], [data-rect-hitbox])`;

/** Of a shaped control the browser finds only the hitbox, and the controls inside. */
const SHAPES = `${SHAPED}, ${SHAPED} :not(${SPARED}, ${SPARED} *) { pointer-events: none !important }`;

/** Playwright clicks only what the browser can find, unless that is part of a button or a link. See `isLabel`. */
const label = (selector: string): string =>
  `:where([data-rect-touch~=control] ${selector}:not(:is(button, a, [role=button]) *)) { pointer-events: auto }`;

const UNSELECTABLE = '-webkit-user-select: none; user-select: none';
const HELD = '[data-rect-touch~=gestures][data-pressed]';

const INPUT = [
  // pointer-events inherits, so ordinary children must be given back what decoration gives up.
  ':where([data-rect-node]) > *, :where([data-rect-canvas]) > *, :where([data-rect-part]) > * { pointer-events: auto }',
  ':where([data-rect-node]), :where([data-rect-canvas]), :where([data-rect-part]) { pointer-events: none }',
  ':where([data-rect-touch]) { pointer-events: auto; touch-action: manipulation }',
  label('[data-rect-node]:not(:empty, :has(*))'),
  label('[data-rect-part=text]'),
  // A drag from a tap control is for what lies beneath, and selects nothing.
  `:where([data-rect-touch~=tap]) { ${UNSELECTABLE} }`,
  // Under a negative hitSlop only the hitbox takes input, and the controls inside.
  ':where([data-rect-touch~=shrunk]) { pointer-events: none }',
  ':where([data-rect-touch~=shrunk]) > :where(:not([data-rect-touch], [data-rect-hitbox])) { pointer-events: none }',
  `:where([data-rect-touch~=shrunk]) :where(${NATIVE_CONTROL}) { pointer-events: auto }`,
  '[data-rect-touch~=none], [data-rect-touch~=none] *, [data-rect-muted] { pointer-events: none !important }',
  // Chromium works out :hover and the cursor again only after a layout. The padding causes one, and moves nothing.
  '[data-rect-hitbox][data-rect-muted] { padding: 0.1px }',
  `:where(${HELD}), :where([data-rect-node][data-panning]) { ${UNSELECTABLE}; -webkit-touch-callout: none }`,
  // A long hold on iOS selects text near the pressed node too. Nothing else has that property.
  `@supports (-webkit-touch-callout: none) { :root:has(${HELD}) { -webkit-user-select: none } }`,
];

const LAYOUT = [
  // What is parked outside a screen adds nothing to scroll to, and so does not widen a phone's page.
  ':where([data-rect-fills] > [data-rect-part=stage]) { contain: layout }',
  // While a menu is open, Radix and its kin position the body. A canvas that filled the window would fill that instead.
  ':where(body[data-scroll-locked]) { min-height: 100svh; box-sizing: border-box }',
  // The browser keeps a modal dialog 38 px smaller than the window, and a stretched one must fill it.
  ':where([data-rect-node]:modal) { max-width: 100%; max-height: 100% }',
  // Until script has pulled a hugging clip out over its node's padding, the node clips in its place.
  '[data-rect-hugs]:not([data-rect-fitted]) { contain: paint }',
  '[data-rect-hugs]:not([data-rect-fitted]) > [data-rect-part=hug] { display: contents !important }',
];

const DEFAULTS = [...INPUT, ...LAYOUT, ...CONTAINER_DEFAULTS].join(' ');

/**
 * What inline styles cannot say. What is in the layer gives way to any rule of the user's. It is named `base` so that
 * this holds for layered utilities such as Tailwind's too.
 */
export const STYLESHEET = [
  CANVAS_PROPERTIES,
  ...OWNED,
  SHIFT_RULES,
  SHAPES,
  OVER_RESETS,
  `@layer base { ${DEFAULTS} }`,
].join(' ');
