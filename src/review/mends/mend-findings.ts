import { groupFindings, type FindingGroup } from '../audit/group-findings.ts';
import type { Host } from '../audit/screen/host.ts';
import { nextTask } from '../audit/screen/screen.ts';
import type { AuditOptions, AuditResult } from '../audit/types.ts';
import { changesOf } from './apply.ts';
import { joinDrafts } from './draft.ts';
import { errandsFor } from './errands.ts';
import { idsIn } from './faults.ts';
import { printDrafts } from './print.ts';
import { proveWholly, type Case } from './prove.ts';
import { reasonFor } from './reasons.ts';
import { aimAt, findRemedy, type Remedy } from './search.ts';
import { openFittingRoom } from './trying/fitting-room.ts';
import { runOf } from './trying/screens.ts';
import type { Mend } from './types.ts';

const remedyFor = (fault: FindingGroup, remedies: Remedy[]): Remedy | undefined =>
  remedies.find(({ faults }) => faults.includes(fault));

/** Adds to some remedies one for each errand that has any. */
async function findRemedies(
  scene: Case,
  errands: FindingGroup[][],
  { given = [], isWary = false }: { given?: Remedy[]; isWary?: boolean },
  onErrand: (done: number) => void,
): Promise<Remedy[]> {
  let remedies = given;
  for (const [index, errand] of errands.entries()) {
    onErrand(index / errands.length);
    const open = [...new Set(errands.flat())].filter((fault) => !remedyFor(fault, remedies));
    const sought = errand.filter((fault) => open.includes(fault));
    const found = sought.length > 0 && (await findRemedy(scene, sought, remedies, open, isWary));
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
  const caseOf = (isBold: boolean): Case => ({
    ...ground,
    room,
    known: idsIn(findings),
    isBold,
    barred: new Set(),
    proofs: new Map(),
  });
  const part = (from: number, to: number) => (share: number) => void (done = from + (to - from) * share);
  const scene = caseOf(false);
  const errands = errandsFor(faults, host.root);
  let remedies: Remedy[];
  let advice: Remedy[];
  try {
    // Mends seldom meet, so they are first proved together only once. If they do meet, each is proved beside the others.
    remedies = await findRemedies(scene, errands, {}, part(0, 0.7));
    done = 0.7;
    if (!(await holdTogether(scene, remedies)))
      remedies = await findRemedies(scene, errands, { isWary: true }, part(0.7, 0.85));
    advice = await findRemedies(caseOf(true), errands, { given: remedies }, part(0.85, 1));
  } finally {
    await room.close();
  }
  onProgress?.(1);
  signal?.throwIfAborted();

  return faults.map((fault) => {
    const { drafts } = remedyFor(fault, remedies) ?? {};
    if (drafts) return { fault, changes: changesOf(drafts), jsx: printDrafts(drafts) };
    return { fault, changes: [], jsx: '', reason: reasonFor(fault, host.root, remedyFor(fault, advice)?.drafts) };
  });
}
