import type { ChildWord, FlowWord } from '../node/flow.ts';
import { FITTED, PANNING, part } from '../node/parts.ts';
import { NO_SHIFT } from './content-pivot.ts';
import type { Style } from './lengths.ts';

const FLOW = '[data-rect-flow]';

/** What each word of `data-rect-flow` means. Defaults are in the stylesheet, so that a class can beat them. */
export const FLOW_DEFAULTS: Record<FlowWord, Style> = {
  column: { flexDirection: 'column' },
  wrap: { flexWrap: 'wrap' },
  grid: { display: 'grid' },
  start: { alignItems: 'start' },
  scroll: { overflowX: 'hidden', overflowY: 'auto' },
  'max-width': { maxWidth: 'var(--rect-max-width)' },
};

/** What each word of `data-rect-child` means. */
export const CHILD_DEFAULTS: Record<ChildWord, Style> = {
  shrink: { flexShrink: 1 },
  yields: { minWidth: 0, minHeight: 0 },
  'max-width': { maxWidth: '100%' },
  'max-height': { maxHeight: '100%' },
  stretch: { alignSelf: 'stretch' },
};

const declarations = (style: Style): string =>
  Object.entries(style)
    .map(([name, value]) => `${name.replace(/[A-Z]/, '-$&').toLowerCase()}:${value}`)
    .join(';');

const wordRules = (attribute: string, defaults: Record<string, Style>): string[] =>
  Object.entries(defaults).map(([word, style]) => `:where([${attribute}~=${word}]){${declarations(style)}}`);

export const CONTAINER_DEFAULTS = [
  `:where(${FLOW}){display:flex;place-content:flex-start}`,
  `:where(${FLOW})>*,:where(${FLOW}>${part('fit')})>*{flex-shrink:0}`,
  ...wordRules('data-rect-flow', FLOW_DEFAULTS),
  ...wordRules('data-rect-child', CHILD_DEFAULTS),
  ':where([data-rect-grows]:has([data-rect-hides-x])){min-width:0}',
  ':where([data-rect-grows]:has([data-rect-hides-y])){min-height:0}',
  '@supports not selector(:has(*)){:where([data-rect-grows]){min-width:0;min-height:0}}',
  // Once a hugging clip is fitted, a grid's cells are the clip's. It must not sit in one of them itself.
  `:where([data-rect-hugs][${FITTED}][data-rect-flow~=grid]){display:block}`,
  // A container's `display` must not show what the browser would hide.
  `${FLOW}:is([hidden],dialog:not([open],[popover]),[popover]:not(:popover-open,[open])){display:none!important}`,
  // Only the page knows whether an anchored node is a container's own child, or lies in plain HTML inside it.
  `${FLOW}>[data-rect-item],${FLOW}>${part('fit')}>[data-rect-item]{position:relative!important;inset:0!important;margin:0!important;${NO_SHIFT}}`,
  `:where(:not(${FLOW},${FLOW}>${part('fit')})>[data-rect-item]){place-self:unsafe center}`,
  '@supports not (scrollbar-width:none){[data-rect-scrollbar=none]::-webkit-scrollbar{display:none}}',
  // As under a finger, a scroller snaps only once the mouse lets go.
  `${FLOW}[${PANNING}]{scroll-snap-type:none!important}`,
];

/** A reset such as `nav { display: block }` is in no layer, and would beat a container's default. A class still does. */
export const OVER_RESETS = `:where(${FLOW}):not(_ _){display:revert-layer}`;
