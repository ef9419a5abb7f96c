import type { Run } from '../options.ts';
import type { Frame } from '../survey/frame.ts';
import type { Culprit, Unreached } from '../survey/model.ts';
import type { FindingKind } from '../types.ts';
import { collapsed, offScreen, unsafeArea } from './bounds.ts';
import type { Check, Excuse } from './check.ts';
import { childOverflow, clippedText, contentOverflow, smallText } from './content.ts';
import { hiddenControl } from './hidden-control.ts';
import { overlaps } from './overlap.ts';
import { smallTarget } from './small-target.ts';
import { shows, suspectsOf, type Suspect } from './suspects.ts';

/** It has no distance to be measured in: one step would do. */
const unreachable = ({ start, ...culprit }: Unreached): Check => ({
  kind: 'unreachable',
  items: [culprit],
  slots: [],
  excess: () => 1,
  cause: () => ({ is: 'no-path', start }),
});

export interface Checklist {
  checks: Check[];
  /** What can be seen, and is checked. */
  audited: Suspect[];
  /** What is not checked at all. */
  setAside: { item: Culprit; excuse: Excuse }[];
}

/** Every check of some kinds that could fail between two frames of one model. It does not read the page. */
export function checklistFor(first: Frame, last: Frame, run: Run, kinds: ReadonlySet<FindingKind>): Checklist {
  const suspects = suspectsOf(first, last);
  const subjects = suspects.filter(({ standing, isBehindModal }) => standing && !isBehindModal);
  const takers = suspects.filter(({ part, isBehindModal }) => part.takes && !isBehindModal).reverse();
  const checksOf: Record<FindingKind, () => (Check | undefined)[]> = {
    'off-screen': () => subjects.map((each) => offScreen(each, first.model.screen)),
    overlap: () => overlaps(subjects, first, last),
    collapsed: () => subjects.map(collapsed),
    'small-target': () => subjects.map((each) => smallTarget(each, takers, run)),
    'unsafe-area': () => subjects.map((each) => unsafeArea(each, run, first)),
    'content-overflow': () => subjects.flatMap((each) => [contentOverflow(each), ...childOverflow(each)]),
    'small-text': () => subjects.map((each) => smallText(each, run)),
    'clipped-text': () => subjects.map(clippedText),
    unreachable: () => first.unreachable.map(unreachable),
    'hidden-control': () => subjects.map((each, index) => hiddenControl(each, subjects, index)),
  };
  const checks = [...kinds].flatMap((kind) => checksOf[kind]()).filter((check) => !!check);
  for (const check of checks) {
    if (check.items.some(({ ignored }) => ignored.includes(check.kind))) check.excuse ??= 'ignored';
  }
  return {
    checks,
    audited: subjects.filter(({ isPresent, collapsed }) => isPresent || collapsed),
    setAside: suspects
      .filter((each) => each.standing && (shows(each) || each.standing === 'control'))
      .filter(({ isParked, isBehindModal, isPresent }) => isParked || (isBehindModal && isPresent))
      .map((item) => ({ item, excuse: item.isParked ? 'parked' : 'behind-modal' })),
  };
}
