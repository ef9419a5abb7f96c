import { perDocument } from '../node/shared.ts';
import { holdRules } from '../style/adopt.ts';

/** On a `RectImage`'s own element. */
export const IMAGE = 'data-rect-image';

/** Carries the `fill` prop. Were that written as `--rect-fill` itself, no class could stand in for it. */
export const GIVEN_FILL = '--rect-given-fill';

const DEFAULTS = [
  // Each starts afresh, so that one inside another has its own fill. The picture lies under the content, and in the node.
  `:where([${IMAGE}]){${GIVEN_FILL}:1;--rect-fill:var(${GIVEN_FILL});isolation:isolate}`,
  // The picture is all of a button's look, or a dialog's.
  `:where(:is(button,dialog,[popover])[${IMAGE}]){border:0;padding:0;background:none;color:inherit;font:inherit}`,
];

const PIECES = [
  // Each piece is handed the picture, and draws none of it unless it says which part.
  '[data-rect-part=piece]:not(#_#_){position:absolute;border-image-source:inherit;border-image-width:0}',
  // WebKit clips a blended box to what it paints, which would shave its edges. The shadow makes room. Elsewhere it only costs time.
  '@supports (-webkit-hyphens:none){[data-rect-part=piece]{box-shadow:0 0 0 4px transparent}}',
];

/** Registered, the property can be transitioned and animated. */
const FILL_PROPERTY = '@property --rect-fill{syntax:"<number>";inherits:true;initial-value:1}';

export const PICTURE_CSS = /* @__PURE__ */ [FILL_PROPERTY, ...PIECES, '@layer base{', ...DEFAULTS, '}'].join('');

/** They are never let go: registering a property restyles the whole page. */
export const holdPictureCss = perDocument('pictures', (document) => holdRules(document, PICTURE_CSS));
