/* Steps that put right a `when` that the node already has. */
import { entriesOf, toWhen } from '../props.ts';
import type { Spot } from './spot.ts';
import type { Step } from './step.ts';

export function* branchSteps(spot: Spot): Generator<Step> {
  const entries = entriesOf(spot.written);
  for (const [condition, props] of entriesOf(spot.target.props)) {
    if (!entries.some(([own]) => own === condition)) continue;
    if (spot.holding.includes(condition)) {
      const when = toWhen(entries.filter(([own]) => own !== condition));
      yield { spot, way: 'drop-branch', patch: { when }, reach: 'plain' };
    } else if (!props.hidden) {
      // What the author does on smaller screens may be what this one needs.
      yield { spot, way: 'extend-branch', patch: {}, reach: 'where-faulty', extends: condition };
    }
  }
}
