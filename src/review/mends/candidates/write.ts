/* A step as props: plain, or under a condition. */
import { mirrored } from '../../../core/adapt/mirror.ts';
import { isNodeOverride, isScalingOverride } from '../../../core/adapt/when.ts';
import { canBeWritten, writeInPlace, writeUnder } from '../draft.ts';
import { entriesOf, isSame, toWhen, type Props } from '../props.ts';
import type { Step } from './step.ts';

export interface Writing {
  props: Props;
  /** The condition that it adds to the node, if any. */
  condition?: string | undefined;
}

const CONTAINERS_OWN = ['gap', 'wrap', 'direction', 'columns', 'rows', 'edges'];

/** Equal for two conditions that differ only in their numbers. */
const shapeOf = (condition: string): string => condition.replace(/[\d. ]+/g, '');

function extended({ spot: { written }, extends: own }: Step, asked: string): Writing {
  // What begins where the entry ends makes one range with it.
  const condition = asked.replace(`${own!.replace('<', '>=')} and `, '');
  const entries = entriesOf(written);
  if (shapeOf(own!) === shapeOf(condition) && !entries.some(([each]) => each === condition)) {
    return {
      props: { ...written, when: toWhen(entries.map(([each, props]) => [each === own ? condition : each, props])) },
    };
  }
  return { props: writeUnder(written, Object.fromEntries(entries)[own!]!, condition), condition };
}

/**
 * The ways to write a step. `condition` holds where the fault shows. `isEverywhere` if there is no screen that must
 * stay as it is.
 */
export function writingsOf(step: Step, condition: string | undefined, isEverywhere: boolean): Writing[] {
  const { spot, reach } = step;
  const { written, holding, target, kind } = spot;
  if (step.extends)
    return (condition ? [extended(step, condition)] : []).filter(({ props }) => canBeWritten(target, props));
  const asWritten = (props: object): Props => ({ ...(spot.isMirrored ? mirrored(props) : props) });
  const now = asWritten(spot.props);
  // What it has already is not worth saying.
  const needed = Object.entries(asWritten(step.patch)).filter(
    ([key, value]) => value === undefined || !isSame(value, now[key]),
  );
  if (!needed.length) return [];
  const patch = Object.fromEntries(needed);
  const keys = Object.keys(patch);
  const writings: Writing[] = [];

  const inBranches = entriesOf(written).flatMap(([each, props]) => (holding.includes(each) ? Object.keys(props) : []));
  const isAsWide = isEverywhere || keys.every((key) => inBranches.includes(key));
  if (reach === 'where-faulty' ? isAsWide : reach !== 'when') {
    const props = writeInPlace(written, patch, holding);
    // A size means nothing on an axis that has been stretched.
    const stretched = keys.includes('anchor') && !inBranches.includes('anchor') ? `${patch.anchor}` : '';
    if (/^stretch(-top|-middle|-bottom)?$/.test(stretched)) delete props.width;
    if (/^stretch(-left|-center|-right)?$/.test(stretched)) delete props.height;
    writings.push({ props });
  }
  const allows =
    kind === 'canvas' ? isScalingOverride : (key: string) => isNodeOverride(key) || CONTAINERS_OWN.includes(key);
  // `undefined` in an entry would not survive as JSON.
  if (reach !== 'plain' && condition && keys.every((key) => allows(key) && patch[key] !== undefined)) {
    const isNew = !entriesOf(written).some(([each]) => each === condition);
    writings.push({ props: writeUnder(written, patch, condition), condition: isNew ? condition : undefined });
  }
  return writings.filter(({ props }) => canBeWritten(target, props) && !isSame(props, target.props));
}
