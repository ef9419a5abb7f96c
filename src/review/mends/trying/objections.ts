/* What can be held against a change, from how the scene stands on one screen before and after it. */
import type { Box } from '../../../core/box.ts';
import type { Check } from '../../audit/checks/check.ts';
import type { Finding } from '../../audit/types.ts';
import { isNear } from './screens.ts';
import { firmnessOf, type Sighting } from './sighting.ts';

/** What a change is for. */
export interface Aim {
  findings: Finding[];
  /** The ids of their faults. */
  ids: Set<string>;
  /** The ids of all the scene's faults. */
  known: Set<string>;
  /** Screens near the faults may change though they have none. What is found so is advice, and no mend. */
  isBold: boolean;
}

const HALF_PX = 0.5;

const isApart = (one: Box, other: Box | undefined): boolean =>
  !other ||
  [
    one.e - other.e,
    one.f - other.f,
    one.e + one.a * one.width + one.c * one.height - (other.e + other.a * other.width + other.c * other.height),
    one.f + one.b * one.width + one.d * one.height - (other.f + other.b * other.width + other.d * other.height),
  ].some((px) => Math.abs(px) > HALF_PX);

export const hasMoved = (before: Sighting, after: Sighting): boolean =>
  before.seen.size !== after.seen.size ||
  [...before.seen].some(([key, { boxes }]) => boxes.some((box, at) => isApart(box, after.seen.get(key)?.boxes[at])));

/** Whether anything that the audit goes by is not as it was. */
export const differs = (before: Sighting, after: Sighting): boolean =>
  hasMoved(before, after) || [...before.seen].some(([key, { touch }]) => isApart(touch, after.seen.get(key)?.touch));

/** Whether a fault frees its screen for a change. Where some text is only small, the layout is as it was designed. */
export const frees = ({ kind }: Pick<Finding, 'kind'>, aim: Aim): boolean =>
  kind !== 'small-text' || aim.findings.some((own) => own.kind === kind);

const faultsOn = (sighting: Sighting, aim: Aim): string[] =>
  [...sighting.failures()].flatMap(([id, check]) =>
    aim.known.has(id) && !check.excuse && frees(check, aim) ? id : [],
  );

/** Things may move only on a screen that has a fault, and then only near the one in hand, or to cure another. */
export function isImmodest(before: Sighting, after: Sighting, aim: Aim): boolean {
  const isInReach = isNear(aim.findings, before.sample);
  if (!hasMoved(before, after) || (aim.isBold && isInReach)) return false;
  const faults = faultsOn(before, aim);
  return !faults.length || (!isInReach && faults.every((id) => after.failures().has(id)));
}

/** A check that fails, and must not: one that the change is for, or one that it has made fail. */
export function failureAfter(before: Sighting, after: Sighting, { ids }: Aim): [string, Check] | undefined {
  const isHeldAgainst = ([id, check]: [string, Check]): boolean => {
    const was = before.failures().get(id);
    if (ids.has(id) && !was?.excuse) return true;
    if (was) return firmnessOf(check) > firmnessOf(was);
    // Whatever moves lies over another part of the background.
    return check.excuse !== 'background' || check.kind !== 'overlap';
  };
  const all = [...after.failures()].filter(isHeldAgainst);
  return all.find(([id]) => ids.has(id)) ?? all[0];
}

/** A side that keeps less of its length than this is as good as gone, unless the other has grown to make up for it. */
const LEAST_SHARE = 0.3;

function isCrushed(was: Box, is: Box): boolean {
  const [across, down] = [is.width / was.width, is.height / was.height];
  return Math.min(across, down) < LEAST_SHARE && across * down < 0.5;
}

/** Whether it hides something, crushes it, cuts more of it off, or parts a badge from what it sits on. */
export function isDishonest(before: Sighting, after: Sighting, { known }: Aim): boolean {
  const isLost = [...before.seen].some(([key, { visible, boxes }]) => {
    const now = after.seen.get(key);
    return visible && (!now?.visible || isCrushed(boxes[0]!, now.boxes[0]!));
  });
  const isTorn = [...before.failures()].some(
    ([id, { isProvisional, excuse }]) => isProvisional && !excuse && !known.has(id) && !after.failures().has(id),
  );
  return isLost || isTorn || after.cut > before.cut + 1;
}
