/* The real audit, and what it must say of a change for that to be a mend. */
import { readCondition, thresholdOf } from '../../core/adapt/conditions.ts';
import { placeOfRun, type Run } from '../audit/options.ts';

import { branchesIn } from '../audit/survey/conditions.ts';
import type { AuditOptions, AuditResult, Finding } from '../audit/types.ts';
import { without } from '../audit/widths.ts';
import type { Device } from '../devices.ts';
import { addedConditions, askingOnly, sayNothingOn, signatureOf, type Drafts } from './draft.ts';
import { idsIn, idsOf } from './faults.ts';
import type { FittingRoom } from './trying/fitting-room.ts';
import type { Aim } from './trying/objections.ts';
import {
  distinct,
  isOnRun,
  mayShowOn,
  runOf,
  sampleAt,
  sampleId,
  worstOf,
  samplesBeside,
  samplesOver,
  type Ground,
  type Sample,
} from './trying/screens.ts';
import { tryOn, type Demands } from './trying/try-on.ts';

/** What all the search for one scene's mends shares. */
export interface Case extends Ground {
  room: FittingRoom;
  findings: AuditResult;
  /** The ids of all the scene's faults. */
  known: Set<string>;
  isBold: boolean;
  /** Conditions that take the audit to screens where no change under them can pass. */
  barred: Set<string>;
  /** What `proveWholly` has said, by the signature of the drafts. */
  proofs: Map<string, Proof>;
}

/** `left` has the ids of the faults that may still be there. A refusal names the screens that show why, if any do. */
export type Proof = { holds: true; left: Set<string> } | { holds: false; on: Sample[] };

/** The widths that the scene's conditions name, and those of some drafts. */
function thresholdsOf({ room }: Case, drafts: Drafts): number[] {
  const conditions = [...branchesIn(room.host.root).map(({ condition }) => condition), ...addedConditions(drafts)];
  const thresholds = conditions.flatMap((condition) => readCondition(condition)!.map(([asked]) => thresholdOf(asked)));
  return [...new Set(thresholds.flatMap((threshold) => (threshold?.[0] === 'width' ? threshold[1] : [])))];
}

/** The screens on which a finding shows, and its fault did not before. */
function beyond(finding: Finding, before: readonly Finding[], options: AuditOptions): Sample[] {
  const run = runOf(finding, options);
  // What a finger meets is not told again for a mouse.
  const isHere = (other: Finding): boolean => isOnRun(other, run) || isOnRun(other, { ...run, pointer: 'touch' });
  return idsOf(finding).flatMap((id) => {
    const known = before.filter((other) => isHere(other) && idsOf(other).includes(id));
    const widths = known.map(({ widths: [from, to] }) => ({ from, to }));
    return without([run], widths).map(({ from, to }) =>
      sampleAt(run, Math.min(Math.max(finding.worstWidth, from), to)),
    );
  });
}

/** A clock or a score in a node's description changes from one audit to the next. */
const excusesIn = ({ coverage }: AuditResult): string[] =>
  coverage.passedOver.map(({ message }) => message.replace(/"[^"]*"/g, (words) => words.replace(/\d+/g, '0')));

/** The screens that speak against a change. One that has something taken as meant is refused with none. */
function objectionsTo(after: AuditResult, before: AuditResult, aim: Aim, options: AuditOptions): Sample[] | undefined {
  const on = after.flatMap((finding) =>
    idsOf(finding).some((id) => aim.ids.has(id) || !(aim.known.has(id) || aim.isBold))
      ? sampleAt(runOf(finding, options), finding.worstWidth)
      : beyond(finding, before, options),
  );
  const excused = new Set(excusesIn(before));
  return on.length || excusesIn(after).some((excuse) => !excused.has(excuse)) ? distinct(on) : undefined;
}

/** The ids of the faults that an audit has found, or has not been to all the screens of. */
function leftBy(after: AuditResult, { findings, options }: Case): Set<string> {
  const runs = after.coverage.places.map((place) => runOf(place, options));
  const wasSeen = (finding: Finding): boolean =>
    runs.some((run) => isOnRun(finding, run) && finding.widths[1] <= run.to);
  return idsIn([...after, ...findings.filter((finding) => !wasSeen(finding))]);
}

/** The conditions of some drafts that take an audit to screens which the scene's own does not go to. */
const farReaching = (drafts: Drafts): string[] =>
  addedConditions(drafts).filter((condition) => /height|touch|mouse|(portrait|landscape) and/.test(condition));

/** Between two screens that are compared, the width grows by one of these factors. */
const [CLOSELY, ROUGHLY] = [1.08, 1.3];

const hasFinding = (findings: readonly Finding[], sample: Sample): boolean =>
  findings.some((finding) => mayShowOn(finding, sample));

async function auditWholly(scene: Case, drafts: Drafts, aim: Aim): Promise<Proof> {
  const { room, options } = scene;
  const after = await room.audit(drafts, options);
  const runs = after.coverage.places.map((place) => runOf(place, options));
  const isNew = (run: Run): boolean => !scene.findings.coverage.places.some((place) => isOnRun(place, run));
  const before = runs.some(isNew) ? await room.audit(askingOnly(drafts), options) : scene.findings;
  const on = objectionsTo(after, before, aim, options);
  if (on) return { holds: false, on };

  const ground = { options, runs: distinct([...runs, ...scene.runs]), findings: before };
  const findings = before.filter((finding) => idsOf(finding).some((id) => aim.ids.has(id)));
  const all = [...samplesBeside(before, ground), ...samplesOver(ground.runs, CLOSELY, thresholdsOf(scene, drafts))];
  // Where only a finger's finding is told, a mouse may have no fault.
  const sound = all.filter(
    (sample) =>
      !hasFinding(
        before.filter((each) => isOnRun(each, sample)),
        sample,
      ),
  );
  const wider = { ...aim, findings, known: idsIn(before) };
  const isClear = async (samples: Sample[], demands: Demands): Promise<boolean> =>
    (await tryOn(room, drafts, wider, distinct(samples), demands)).is === 'clear';
  const holds =
    (aim.isBold || (await isClear(sound, ['modest']))) && (await isClear(worstOf(aim.findings, scene), ['honest']));
  return holds ? { holds, left: leftBy(after, scene) } : { holds, on: [] };
}

/** Audits every screen, and compares the boxes closely on those that had no fault. */
export async function proveWholly(scene: Case, drafts: Drafts, aim: Aim): Promise<Proof> {
  const signature = signatureOf(drafts);
  const known = scene.proofs.get(signature);
  if (known?.holds && ![...aim.ids].some((id) => known.left.has(id))) return known;
  const proof = await auditWholly(scene, drafts, aim);
  scene.proofs.set(signature, proof);
  if (!proof.holds && farReaching(drafts).length) {
    // These are the dearest proofs, and one that fails where the drafts say nothing would fail again.
    const added = proof.on.filter((sample) => !scene.runs.some((run) => isOnRun(placeOfRun(sample), run)));
    const sightings = await scene.room.recall(added.slice(0, 3));
    const isHopeless = !proof.on.length || sightings.some(({ screens }) => sayNothingOn(drafts, screens));
    if (isHopeless) for (const condition of farReaching(drafts)) scene.barred.add(condition);
  }
  return proof;
}

/** Screens all over the audited ones, to tell how far some drafts reach. */
export const screensFor = (scene: Case, drafts: Drafts, { findings }: Aim): Sample[] =>
  distinct([...samplesBeside(findings, scene), ...samplesOver(scene.runs, ROUGHLY, thresholdsOf(scene, drafts))]);

/** Audits the screens that some drafts may change. On those that are `untouched`, the findings are what they were. */
export async function proveWhereChanged(scene: Case, drafts: Drafts, aim: Aim, untouched: Sample[]): Promise<Proof> {
  if (farReaching(drafts).length) return proveWholly(scene, drafts, aim);
  const { room, options } = scene;
  const spared = new Set(untouched.map(sampleId));
  const samples = screensFor(scene, drafts, aim);
  const changed = samples.filter((sample) => !spared.has(sampleId(sample)));
  const widthsOf = (some: Sample[]): number[] => some.flatMap(({ device, from }) => (device === undefined ? from : []));
  const [all, widest] = [widthsOf(samples), Math.max(...widthsOf(changed))];
  const widths = [Math.min(...all), Math.min(Math.max(...all), ...all.filter((width) => width > widest))] as const;
  const devices = changed.flatMap(({ device: name, from: width, height, safeArea, pointer }): Device[] =>
    name === undefined ? [] : [{ name, width, height, safeArea, pointer }],
  );
  const after = await room.audit(drafts, all.length ? { ...options, widths, devices } : options);
  const on = objectionsTo(after, scene.findings, aim, options);
  return on ? { holds: false, on } : { holds: true, left: leftBy(after, scene) };
}
