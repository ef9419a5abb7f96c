import { describeFault, fail, show } from '../core/validate/messages.ts';
import { checkValues, described, type Rule, type Rules } from '../core/validate/rules.ts';
import type { AuditOptions } from '../review/audit/types.ts';

export interface AuditPageOptions extends AuditOptions {
  /**
   * What the baseline and the report call this screen. No two screens may share one. `baseline` needs it.
   * @default the page's address from the first slash on, without its query
   */
  name?: string | undefined;
  /**
   * The path of a file of known faults, as the command's. Only what is new or widened is returned.
   * @default none
   */
  baseline?: string | undefined;
  /**
   * Records this screen's faults in `baseline`, and so returns none.
   * @default false
   */
  updateBaseline?: boolean | undefined;
  /**
   * The path of a folder, in which `index.html` reports on every name that has been audited into it.
   * @default none
   */
  report?: string | undefined;
  /**
   * Also finds the props that mend each fault, for the result and the report. It takes several times as long.
   * @default false
   */
  mend?: boolean | undefined;
}

const text = (expected: string): Rule =>
  described((value) => typeof value === 'string' && value.trim() !== '', expected);

const isFlag = described((value) => typeof value === 'boolean', 'true or false');

const RULES: Rules = {
  name: text('a name for the screen, such as "Shop"'),
  baseline: text('the path of a file'),
  updateBaseline: isFlag,
  report: text('the path of a folder'),
  mend: isFlag,
};

export const OWN_OPTIONS = Object.keys(RULES);

const refuse = (problem: string): never => fail('auditPage', problem);

/** Checks the options that `auditLayout` does not have. */
export function checkOwnOptions(options: AuditPageOptions): void {
  if (typeof options !== 'object' || !options) refuse(`the options are ${show(options)}. Use an object`);
  checkValues(options, RULES, (...fault) => refuse(describeFault(...fault)));
  if (options.baseline && !options.name) refuse('baseline needs a name, to know this screen by. Add one');
  if (options.updateBaseline && !options.baseline) refuse('updateBaseline needs a baseline, to write to. Add one');
}
