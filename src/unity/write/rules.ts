/** The CSS that an output file carries, for what no inline style can say. */
import { flagFor, STATES, TINT, type State } from '../looks/paint.ts';

const SELECTORS: Record<State, string> = {
  normal: '',
  highlighted: ':hover',
  selected: '[data-states~=selects]:is(:focus, label:focus-within)',
  pressed: ':active',
  disabled: ':disabled, [aria-disabled=true], [data-states~=off]',
};

/** All are as specific as one another, so a later state wins. */
function stateRule(state: State): string {
  const flags = STATES.map((one) => `${flagFor(one)}: ${Number(one === state)}`).slice(1);
  const selector = `[data-states]${SELECTORS[state] && `:where(${SELECTORS[state]})`}`;
  const rule = `${selector} {\n  ${TINT}: var(--${state}-tint); ${flags.join('; ')};\n}`;
  // A finger leaves :hover behind.
  return state === 'highlighted' ? `@media (hover: hover) { ${rule} }` : rule;
}

const FLAGS = STATES.slice(1).map(flagFor);

const registered = (name: string, type: string, initial: string): string =>
  `@property ${name} { syntax: "<${type}>"; inherits: true; initial-value: ${initial} }`;

/** Only a registered variable can fade. Each control that fades says for how long. */
const FADING = [
  registered(TINT, 'color', '#fff'),
  ...FLAGS.map((flag) => registered(flag, 'number', '0')),
  `[data-states] {\n  transition-property: ${[TINT, ...FLAGS].join(', ')};\n  transition-timing-function: linear;\n}`,
];

export const RULES = {
  // A text's inline `display` would beat the browser's own rule.
  hidden: '[data-unity][hidden], [data-unity] [hidden] { display: none !important }',
  states: [...FADING, ...STATES.map(stateRule)].join('\n'),
  field: '.unity-field::selection { background: var(--selection) }',
  slider: `.unity-slider::-webkit-slider-thumb { appearance: none; width: 0; height: 0; border: 0; opacity: 0 }
.unity-slider::-moz-range-thumb { width: 0; height: 0; border: 0; opacity: 0 }`,
};

export type RuleSet = keyof typeof RULES;
