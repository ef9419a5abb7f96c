export const TAP = '[data-rect-touch~=tap]';
/** On a tap control, for as long as it takes to ask the browser what lies under a point. */
export const PROBED = 'data-rect-probed';
/** On the tap control under the mouse, which `:hover` cannot match. */
export const HOVERED = 'data-hovered';
