/** The CSS that an output file carries, for what no inline style can say. */
import { STATES, type State } from '../looks/paint.ts';

const SELECTORS: Record<State, string> = {
  normal: '',
  highlighted: ':hover',
  selected: '[data-states~=selects]:is(:focus, label:focus-within)',
  pressed: ':active',
  disabled: ':disabled, [aria-disabled=true], [data-states~=off]',
};

/** All are as specific as one another, so a later state wins. */
function stateRule(state: State): string {
  const flags = STATES.map((one) => `--${one}: ${Number(one === state)}`).slice(1);
  const selector = `[data-states]${SELECTORS[state] && `:where(${SELECTORS[state]})`}`;
  const rule = `${selector} {\n  --tint: var(--${state}-tint); ${flags.join('; ')};\n}`;
  // A finger leaves :hover behind.
  return state === 'highlighted' ? `@media (hover: hover) { ${rule} }` : rule;
}

export const RULES = {
  // A text's inline `display` would beat the browser's own rule.
  hidden: '[data-unity][hidden], [data-unity] [hidden] { display: none !important }',
  states: STATES.map(stateRule).join('\n'),
  slider: `.unity-slider::-webkit-slider-thumb { appearance: none; width: 0; height: 0; border: 0; opacity: 0 }
.unity-slider::-moz-range-thumb { width: 0; height: 0; border: 0; opacity: 0 }`,
};

export type RuleSet = keyof typeof RULES;
