import type { PlacementProps } from '../placement/props.ts';
import { fail } from '../validate/messages.ts';
import { casesOver, type Cases } from './cases.ts';
import { faultsInWhen, inForce, readWhen, withOverrides, type Allows } from './when.ts';

/** A node or a canvas on every screen, each way checked. It throws for a bad `when`. */
export function casesOf<Props extends { name?: string | undefined; when?: unknown }>(
  given: Props,
  allows: Allows,
  check: (props: Props) => void,
): Cases<Props> {
  for (const fault of faultsInWhen(given.when, allows)) fail(given.name, fault);
  const overrides = readWhen(given.when, allows);
  check(given);
  return casesOver((answers) => {
    const props = withOverrides(given as Props & PlacementProps, inForce(overrides, answers));
    if (props !== given) check(props);
    return props;
  });
}
