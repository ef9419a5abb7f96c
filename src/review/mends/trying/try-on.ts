/* Looks at a change on a few screens, which costs a small part of an audit. */
import type { Check } from '../../audit/checks/check.ts';
import { NO_DRAFTS, type Drafts } from '../draft.ts';
import type { FittingRoom } from './fitting-room.ts';
import { differs, failureAfter, isDishonest, isImmodest, type Aim } from './objections.ts';
import { mayShowOn, type Sample } from './screens.ts';
import type { Sighting } from './sighting.ts';

/** A check that fails. The page is still as it was sighted. */
export interface Failing {
  is: 'failing';
  id: string;
  check: Check;
  sighting: Sighting;
}

export type Outcome =
  | Failing
  | { is: 'immodest' | 'dishonest' }
  /** `changed` has the screens on which anything is not as it was. */
  | { is: 'clear'; changed: Sample[] };

/** Which of the contract's demands to test. Other mends move things, so beside them modesty is not this one's to answer for. */
export interface Demands {
  modest: boolean;
  sound: boolean;
}

export async function tryOn(
  room: FittingRoom,
  drafts: Drafts,
  aim: Aim,
  samples: Sample[],
  { modest, sound }: Demands,
): Promise<Outcome> {
  const changed: Sample[] = [];
  let isHonest = true;
  for (let before of await room.recall(samples)) {
    const { sample } = before;
    let after = await room.look(drafts, sample);
    if (modest && isImmodest(before, after, aim)) {
      // A scene that is running has moved by itself since it was remembered.
      [before, after] = [await room.look(NO_DRAFTS, sample), await room.look(drafts, sample)];
      if (isImmodest(before, after, aim)) return { is: 'immodest' };
    }
    if (differs(before, after)) changed.push(sample);
    else if (!aim.findings.some((finding) => mayShowOn(finding, sample))) continue;
    if (!sound) continue;
    const [id, check] = failureAfter(before, after, aim) ?? [];
    if (check) return { is: 'failing', id: id!, check, sighting: after };
    isHonest &&= !isDishonest(before, after, aim);
  }
  return isHonest ? { is: 'clear', changed } : { is: 'dishonest' };
}
