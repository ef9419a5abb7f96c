const CONTAINERS = ['container-type', 'container-type: size', 'container query length units', '@container'];

/** What each file may use although some supported browser lacks it, and what becomes of that browser. */
const REASONS: [why: string, features: string[], files: string[]][] = [
  [
    'It is inside :is() or :where(), which pass over what they do not know.',
    [':modal', ':popover-open'],
    [
      'focus/controls.ts',
      'focus/keys.ts',
      'dom/measure/boxes.ts',
      'dom/measure/usable.ts',
      'dom/style/container-rules.ts',
      'dom/style/stylesheet.ts',
    ],
  ],
  ['Where it is unknown, nothing is inert.', ['HTMLElement.inert'], ['dom/measure/survey.ts', 'dom/measure/usable.ts']],
  [
    'adopt.ts takes the rules out of their layer.',
    ['@layer'],
    ['dom/style/adopt.ts', 'dom/style/stylesheet.ts', 'dom/picture/rules.ts'],
  ],
  [
    'Script scales the stage and measures the safe area in its place.',
    [...CONTAINERS, '@property', 'tan()', 'atan2()', 'pow()', 'round()'],
    ['dom/style/stage.ts', 'dom/style/safe-area.ts'],
  ],
  [
    'An @supports rule beside it does the same in an older way.',
    ['translate', 'align-self: unsafe', 'justify-self: unsafe', ':has'],
    ['dom/style/content-pivot.ts', 'dom/style/container-rules.ts'],
  ],
  ['Tiles are then laid over a fixed length, and clipped.', ['round()'], ['dom/picture/bands.ts']],
  ['Its prefixed form is beside it.', ['user-select'], ['dom/style/stylesheet.ts', 'review/inspector/styles.ts']],
  [
    'Only a help is lost: to a test runner, beside a menu library, against a reset, or in print.',
    [':has', 'viewport percentage units small', 'revert-layer', 'print-color-adjust', 'print-color-adjust: exact'],
    ['dom/style/stylesheet.ts', 'dom/style/container-rules.ts', 'dom/picture/draw.ts'],
  ],
  [
    'The review tools then have ordinary scrollbars.',
    ['scrollbar-width', 'scrollbar-width: none', 'scrollbar-width: thin', 'scrollbar-color'],
    ['review/audit/screen/element-host.ts', 'review/inspector/styles.ts', 'review/matrix/DeviceFrame.tsx'],
  ],
  [
    "The manual's table of browsers has a row for it.",
    ['zoom', 'HTMLSelectElement.showPicker', '@property'],
    ['dom/observe/stage.ts', 'dom/input/hit/resend.ts', 'dom/picture/rules.ts'],
  ],
  [
    'The manual lists it under what televisions of 2023 lack.',
    [...CONTAINERS, 'revert-layer', 'rotate', 'scale', 'mix-blend-mode: plus-lighter'],
    [
      'dom/style/placement.ts',
      'dom/style/questions.ts',
      'dom/style/switches.ts',
      'dom/style/stylesheet.ts',
      'dom/picture/draw.ts',
    ],
  ],
];

export const isAllowed = (feature: string, file: string): boolean =>
  REASONS.some(([, features, files]) => features.includes(feature) && files.includes(file));
