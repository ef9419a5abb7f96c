/**
 * @typedef {object} Contender
 * @property {string} label
 * @property {string} scenario An export of the row's module.
 * @property {object} [options]
 * @property {number} [limit] The most that its figure may be.
 * @property {number} [ratioLimit] The most that the first contender's figure may be, as a multiple of this one's.
 *
 * @typedef {object} Row
 * @property {string} work
 * @property {string} module A file of bench/scenarios.
 * @property {keyof typeof import('./measure.mjs').METERS} meter
 * @property {string} unit
 * @property {number} [repeats] How many times one run does the work. The figure is for one.
 * @property {number} [rounds] Where the usual number of samples is too many or too few.
 * @property {boolean} [differentTrees] The contenders are not meant to give the same rects.
 * @property {[Contender, ...Contender[]]} contenders The first is the subject: the others are compared with it.
 */

const RESIZE_FRAMES = 10;
const MOVE_FRAMES = 30;
const LAYOUTS = 30;
const FOCUS_MOVES = 40;

/**
 * @param {string} scenario
 * @param {number} ratioLimit
 * @param {object} [options]
 * @returns {Row['contenders']}
 */
const againstDivs = (scenario, ratioLimit, options) => [
  { label: 'rectnode', scenario, options: { ...options, kit: 'rectnode' } },
  { label: 'calc() divs', scenario, options: { ...options, kit: 'calc' }, ratioLimit },
  { label: 'react-native-web', scenario, options: { ...options, kit: 'nativeWeb' } },
];

/**
 * @param {string} scenario
 * @param {object} options
 * @returns {Row['contenders']}
 */
const againstATenth = (scenario, options) => [
  { label: '11,111 nodes', scenario, options: { ...options, levels: 4 } },
  { label: '1,111 nodes', scenario, options: { ...options, levels: 3 } },
];

/**
 * @param {number} [timesAsFast]
 * @returns {Contender}
 */
const againstYoga = (timesAsFast) => ({
  label: 'yoga-layout, with read-back',
  scenario: 'yoga',
  options: { layouts: LAYOUTS },
  ratioLimit: timesAsFast && 1 / timesAsFast,
});

/**
 * @param {string} label
 * @param {object} options
 * @returns {Row['contenders']}
 */
const againstPlainAudit = (label, options) => [
  { label, scenario: 'audit', options },
  { label: 'without', scenario: 'audit', ratioLimit: 1.5 },
];

const AUDIT = /** @type {const} */ ({ module: 'audit.tsx', meter: 'reported', unit: 'ms', rounds: 5 });
const BOXES = /** @type {const} */ ({ module: 'boxes.tsx', meter: 'cpu', unit: 'ms' });
const RESOLVE = /** @type {const} */ ({ module: 'resolve.ts', meter: 'cpu', unit: 'ms', repeats: LAYOUTS });

const MARKERS = /** @type {const} */ ({ module: 'markers.tsx', meter: 'cpu', unit: 'ms', repeats: MOVE_FRAMES });

/**
 * @param {string} label
 * @param {string} scenario
 * @param {object} [options]
 * @param {number} [ratioLimit]
 * @returns {Contender}
 */
const marking = (label, scenario, options, ratioLimit) => ({
  label,
  scenario,
  options: { frames: MOVE_FRAMES, ...options },
  ratioLimit,
});

const PICTURES = /** @type {const} */ ({ module: 'pictures.tsx', meter: 'cpu', unit: 'ms' });

/**
 * @param {string} scenario
 * @param {{ frames?: number, art?: 'svg' }} [options]
 * @returns {Row['contenders']}
 */
const againstBorderImages = (scenario, options) => [
  { label: 'RectImage', scenario, options: { ...options, kit: 'images' } },
  { label: 'border-image divs, with seams', scenario, options: { ...options, kit: 'divs' }, ratioLimit: 2 },
];

/** @type {Record<string, Row>} */
export const ROWS = {
  mount: { ...BOXES, work: 'mount 11,111 nodes', contenders: againstDivs('mount', 1) },
  controls: { ...BOXES, work: 'mount 10,000 controls of 20 px', contenders: againstDivs('mountControls', 2.5) },
  resize: {
    ...BOXES,
    work: 'one frame of resizing them, 500 of them controls',
    repeats: RESIZE_FRAMES,
    contenders: againstDivs('resize', 1.2, { frames: RESIZE_FRAMES }),
  },
  'resize-scaled': {
    ...BOXES,
    work: 'the same on a scaled canvas',
    repeats: RESIZE_FRAMES,
    contenders: againstDivs('resize', 1.5, { frames: RESIZE_FRAMES, referenceSize: [1280, 720] }),
  },
  move: {
    ...BOXES,
    work: 'one frame of moving 1,000 markers through props',
    repeats: MOVE_FRAMES,
    contenders: againstDivs('move', 1.3, { frames: MOVE_FRAMES }),
  },
  flip: {
    work: 'turn the screen under 1,000 nodes with a condition',
    module: 'flip.tsx',
    meter: 'cpu',
    unit: 'ms',
    repeats: RESIZE_FRAMES,
    contenders: [
      { label: 'when', scenario: 'flip', options: { scene: 'nodes', frames: RESIZE_FRAMES } },
      { label: 'a container query by hand', scenario: 'flip', options: { scene: 'divs', frames: RESIZE_FRAMES } },
    ],
  },
  conditions: {
    work: 'mount 1,000 nodes with conditions',
    module: 'conditions.tsx',
    meter: 'cpu',
    unit: 'ms',
    rounds: 5,
    differentTrees: true,
    contenders: [
      { label: '8 that set the same props', scenario: 'mount', options: { count: 8, sets: 'same' } },
      { label: '4 of those', scenario: 'mount', options: { count: 4, sets: 'same' }, ratioLimit: 2 },
      { label: '1 of those', scenario: 'mount', options: { count: 1, sets: 'same' }, ratioLimit: 8 },
      { label: 'none', scenario: 'mount', options: { count: 0, sets: 'same' } },
      { label: '4 that set unrelated props', scenario: 'mount', options: { count: 4, sets: 'unrelated' } },
      { label: '4 that each set a part of the place', scenario: 'mount', options: { count: 4, sets: 'place' } },
    ],
  },
  'flip-renders': {
    work: 'renders for that',
    module: 'flip.tsx',
    meter: 'reported',
    unit: 'renders',
    rounds: 1,
    contenders: [{ label: 'when', scenario: 'flip', options: { scene: 'counted', frames: RESIZE_FRAMES }, limit: 0 }],
  },
  markers: {
    ...MARKERS,
    work: 'one frame of moving 1,000 RectMarkers',
    contenders: [marking('rectnode', 'rectnode'), marking('transform by hand', 'byHand', {}, 1.2)],
  },
  'markers-plain': {
    ...MARKERS,
    work: 'the same, as 40 × 8 px bars with no text',
    contenders: [
      marking('rectnode', 'rectnode', { isBar: true }),
      marking('transform by hand', 'byHand', { isBar: true }, 1.2),
    ],
  },
  'markers-depth': {
    ...MARKERS,
    work: 'the same, with the nearer on top',
    contenders: [
      marking('rectnode', 'rectnode', { stacks: true }),
      marking('transform and z-index by hand', 'byHand', { stacks: true }, 1.2),
      marking('CSS2DRenderer', 'css2d'),
      marking("drei's Html", 'drei', {}, 0.5),
    ],
  },
  'markers-declutter': {
    ...MARKERS,
    work: 'the same, decluttered',
    differentTrees: true,
    contenders: [
      marking('rectnode', 'rectnode', { stacks: true, declutter: true }),
      marking('transform by hand', 'byHand', {}, 1.5),
    ],
  },
  'markers-growth': {
    ...MARKERS,
    work: 'declutter ten times the markers',
    differentTrees: true,
    rounds: 5,
    contenders: [
      marking('10,000 markers', 'rectnode', { stacks: true, declutter: true, count: 10_000 }),
      marking('1,000 markers', 'rectnode', { stacks: true, declutter: true }),
    ],
  },
  'followers-rest': {
    work: 'reads and frames that 100 RectFollowers at rest ask for',
    module: 'followers.tsx',
    meter: 'reported',
    unit: 'calls',
    rounds: 1,
    contenders: [{ label: 'rectnode', scenario: 'rest', limit: 0 }],
  },
  'followers-move': {
    work: 'one frame of moving the targets of 100 RectFollowers',
    module: 'followers.tsx',
    meter: 'cpu',
    unit: 'ms',
    repeats: MOVE_FRAMES,
    contenders: [
      { label: 'followers', scenario: 'move', options: { labels: 'followers', frames: MOVE_FRAMES } },
      { label: 'children of the targets', scenario: 'move', options: { labels: 'children', frames: MOVE_FRAMES } },
    ],
  },
  text: {
    work: 'mount and fit RectTexts',
    module: 'text.tsx',
    meter: 'layouts',
    unit: 'layouts',
    rounds: 3,
    differentTrees: true,
    contenders: [
      { label: '500 texts', scenario: 'fit', options: { count: 500 } },
      { label: '50 texts', scenario: 'fit', options: { count: 50 }, ratioLimit: 1 },
    ],
  },
  panels: { ...PICTURES, work: 'mount 500 sliced panels', contenders: againstBorderImages('mountPanels') },
  'panels-resize': {
    ...PICTURES,
    work: 'one frame of resizing them',
    repeats: RESIZE_FRAMES,
    contenders: againstBorderImages('resizePanels', { frames: RESIZE_FRAMES }),
  },
  'panels-svg': {
    ...PICTURES,
    work: 'mount 500 sliced panels of an SVG',
    contenders: againstBorderImages('mountPanels', { art: 'svg' }),
  },
  'panels-svg-resize': {
    ...PICTURES,
    work: 'one frame of resizing them',
    repeats: RESIZE_FRAMES,
    contenders: againstBorderImages('resizePanels', { frames: RESIZE_FRAMES, art: 'svg' }),
  },
  cooldowns: {
    ...PICTURES,
    work: 'one frame of 50 cooldowns',
    repeats: MOVE_FRAMES,
    contenders: [
      { label: '--rect-fill', scenario: 'cooldowns', options: { kit: 'images', frames: MOVE_FRAMES } },
      { label: 'masks by hand', scenario: 'cooldowns', options: { kit: 'divs', frames: MOVE_FRAMES }, ratioLimit: 1.2 },
    ],
  },
  heap: {
    ...BOXES,
    work: 'JS heap after the mount',
    meter: 'heap',
    unit: 'MB',
    rounds: 3,
    contenders: againstDivs('mount', 2),
  },
  resized: {
    ...RESOLVE,
    work: 'lay out 11,111 nodes again without the DOM',
    contenders: [{ label: 'layout.resized()', scenario: 'resized', options: { layouts: LAYOUTS } }, againstYoga(10)],
  },
  'resized-read': {
    ...RESOLVE,
    work: 'the same, and read every drawRect',
    contenders: [
      { label: 'layout.resized().nodes', scenario: 'resized', options: { layouts: LAYOUTS, readBack: true } },
      againstYoga(3),
    ],
  },
  resolve: {
    ...RESOLVE,
    work: 'check, read and lay them out from scratch',
    contenders: [{ label: 'resolveLayout', scenario: 'core', options: { layouts: LAYOUTS } }, againstYoga()],
  },
  pointer: {
    work: 'a contested pointer-down among 11,111 nodes',
    module: 'pointer.tsx',
    meter: 'reported',
    unit: 'ms',
    rounds: 21,
    contenders: [
      { label: 'rectnode', scenario: 'pointerDown' },
      { label: 'one elementsFromPoint', scenario: 'elementsFromPoint', ratioLimit: 1.5 },
    ],
  },
  focus: {
    work: 'move focus among 1,000 buttons',
    module: 'focus.tsx',
    meter: 'cpu',
    unit: 'ms',
    repeats: FOCUS_MOVES,
    contenders: [
      { label: 'moveFocus', scenario: 'rectnode', options: { moves: FOCUS_MOVES } },
      { label: 'lrud-spatial, and focus()', scenario: 'lrud', options: { moves: FOCUS_MOVES }, ratioLimit: 1 },
    ],
  },
  'mount-growth': {
    ...BOXES,
    work: 'mount ten times the nodes',
    differentTrees: true,
    contenders: againstATenth('mount', { kit: 'rectnode' }),
  },
  'resolve-growth': {
    ...RESOLVE,
    work: 'resolveLayout on ten times the nodes',
    differentTrees: true,
    contenders: againstATenth('core', { layouts: LAYOUTS }),
  },
  renders: {
    work: 'renders among 11,111 nodes',
    module: 'renders.tsx',
    meter: 'reported',
    unit: 'renders',
    rounds: 1,
    contenders: [
      { label: 'on a resize', scenario: 'count', options: { after: 'resize' }, limit: 0 },
      { label: 'when their ancestor moves', scenario: 'count', options: { after: 'move' }, limit: 0 },
      { label: 'on mount', scenario: 'count', options: { after: 'mount' } },
    ],
  },
  audit: {
    ...AUDIT,
    work: 'audit 200 nodes, widths 320 to 2560, three heights',
    contenders: [{ label: 'auditLayout', scenario: 'audit', limit: 2000 }],
  },
  'audit-safe': {
    ...AUDIT,
    work: 'audit them in a RectSafeArea',
    contenders: againstPlainAudit('in a safe area', { inSafeArea: true }),
  },
  'audit-when': {
    ...AUDIT,
    work: 'audit them with three conditions on each panel',
    contenders: againstPlainAudit('with conditions', { adapts: true }),
  },
  mends: {
    ...AUDIT,
    module: 'mends.tsx',
    work: 'propose all the mends of the broken HUD',
    contenders: [
      { label: 'proposeMends', scenario: 'mends' },
      { label: 'one audit', scenario: 'audit', ratioLimit: 10 },
    ],
  },
};
