import { groupFindings, type FindingGroup } from '../audit/group-findings.ts';
import type { Host } from '../audit/screen/host.ts';
import { nextTask } from '../audit/screen/screen.ts';
import type { AuditOptions, AuditResult } from '../audit/types.ts';
import { changesOf } from './apply.ts';
import { joinDrafts } from './draft.ts';
import { idsIn } from './faults.ts';
import { printDrafts } from './print.ts';
import { proveWholly, type Case } from './prove.ts';
import { reasonFor } from './reasons.ts';
import { aimAt, findRemedy, type Remedy } from './search.ts';
import { openFittingRoom } from './trying/fitting-room.ts';
import { runOf } from './trying/screens.ts';
import type { Mend } from './types.ts';

/** A canvas's scale moves everything, so it is settled first. */
const inWorkingOrder = (faults: FindingGroup[]): FindingGroup[] =>
  [...faults].sort((one, other) => Number(other.kind === 'small-text') - Number(one.kind === 'small-text'));

async function findRemedies(
  scene: Case,
  faults: FindingGroup[],
  isWary: boolean,
  onFault: (done: number) => void,
): Promise<Remedy[]> {
  let remedies: Remedy[] = [];
  for (const [index, fault] of faults.entries()) {
    onFault(index / faults.length);
    const open = faults.filter((each) => !remedies.some((remedy) => remedy.faults.includes(each)));
    const found = open.includes(fault) && (await findRemedy(scene, fault, remedies, open, isWary));
    if (found) remedies = [...remedies.filter((remedy) => !found.replaces.includes(remedy)), found.remedy];
  }
  return remedies;
}

async function holdTogether(scene: Case, remedies: Remedy[]): Promise<boolean> {
  if (!remedies.length) return true;
  const aim = aimAt(
    remedies.flatMap(({ faults }) => faults),
    scene,
  );
  return (await proveWholly(scene, joinDrafts(remedies.map(({ drafts }) => drafts)), aim)).holds;
}

/**
 * `proposeMends`, for a scene that has just been audited. `findings` must be the very result of that audit, with its
 * options and a host like its own. `onProgress` hears of this work alone, from 0 to 1.
 */
export async function mendFindings(host: Host, findings: AuditResult, options: AuditOptions = {}): Promise<Mend[]> {
  const { signal, onProgress } = options;
  const faults = groupFindings(findings);
  // The caller may be an effect, and React cannot render a trial from inside one.
  await nextTask();
  signal?.throwIfAborted();

  let done = 0;
  const ground = { options, findings, runs: findings.coverage.places.map((place) => runOf(place, options)) };
  const room = openFittingRoom(host, ground, () => onProgress?.(done));
  const scene: Case = { ...ground, room, known: idsIn(findings) };
  const ordered = inWorkingOrder(faults);
  let remedies: Remedy[];
  try {
    // Mends seldom meet, so they are first proved together only once. If they do meet, each is proved beside the others.
    remedies = await findRemedies(scene, ordered, false, (share) => (done = 0.8 * share));
    done = 0.8;
    if (!(await holdTogether(scene, remedies))) {
      remedies = await findRemedies(scene, ordered, true, (share) => (done = 0.8 + 0.2 * share));
    }
  } finally {
    await room.close();
  }
  onProgress?.(1);
  signal?.throwIfAborted();

  return faults.map((fault) => {
    const drafts = remedies.find((remedy) => remedy.faults.includes(fault))?.drafts;
    if (!drafts) return { fault, changes: [], jsx: '', reason: reasonFor(fault, host.root) };
    return { fault, changes: changesOf(drafts), jsx: printDrafts(drafts) };
  });
}
