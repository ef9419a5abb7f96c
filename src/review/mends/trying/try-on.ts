/* Looks at a change on a few screens, which costs a small part of an audit. */
import type { Check } from '../../audit/checks/check.ts';
import { NO_DRAFTS, sayNothingOn, type Drafts } from '../draft.ts';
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
  /** On the screens that are `untouched`, all is as it was. */
  | { is: 'clear'; untouched: Sample[] };

/** What to test. Other mends move things too, so beside them a change does not answer for modesty. */
export type Demands = ('modest' | 'passing' | 'honest')[];

export async function tryOn(
  room: FittingRoom,
  drafts: Drafts,
  aim: Aim,
  samples: Sample[],
  demands: Demands,
): Promise<Outcome> {
  const untouched: Sample[] = [];
  let isHonest = true;
  for (let before of await room.recall(samples)) {
    const { sample } = before;
    const isFaulty = aim.findings.some((finding) => mayShowOn(finding, sample));
    let after = !isFaulty && sayNothingOn(drafts, before.screens) ? before : await room.look(drafts, sample);
    if (demands.includes('modest') && isImmodest(before, after, aim)) {
      // A scene that is running has moved by itself since it was remembered.
      [before, after] = [await room.look(NO_DRAFTS, sample), await room.look(drafts, sample)];
      if (isImmodest(before, after, aim)) return { is: 'immodest' };
    }
    if (!isFaulty && !differs(before, after)) {
      untouched.push(sample);
      continue;
    }
    const failure = demands.includes('passing') && failureAfter(before, after, aim);
    if (failure) return { is: 'failing', id: failure[0], check: failure[1], sighting: after };
    // A check that fails can be answered, so those are looked for on all the screens first.
    isHonest &&= !demands.includes('honest') || !isDishonest(before, after, aim);
  }
  return isHonest ? { is: 'clear', untouched } : { is: 'dishonest' };
}
