/* The real audit, and what it must say of a change for that to be a mend. */
import { readCondition, thresholdOf } from '../../core/adapt/conditions.ts';
import type { Run } from '../audit/options.ts';
import { planRuns } from '../audit/options.ts';
import { branchesIn } from '../audit/survey/conditions.ts';
import type { AuditOptions, AuditResult, Finding } from '../audit/types.ts';
import { without } from '../audit/widths.ts';
import type { Device } from '../devices.ts';
import { addedConditions, askingOnly, type Drafts } from './draft.ts';
import { idsOf } from './faults.ts';
import type { FittingRoom } from './trying/fitting-room.ts';
import type { Aim } from './trying/objections.ts';
import {
  distinct,
  isOnRun,
  runOf,
  sampleAt,
  samplesBeside,
  samplesOver,
  type Ground,
  type Sample,
} from './trying/screens.ts';
import { tryOn } from './trying/try-on.ts';

/** What all the search for one scene's mends shares. */
export interface Case extends Ground {
  room: FittingRoom;
  findings: AuditResult;
  /** The ids of all the scene's faults. */
  known: Set<string>;
}

/** A refusal names the screens that show why, if any one does. */
export type Proof = { holds: true; findings: Finding[] } | { holds: false; on: Sample[] };

/** The widths that the scene's conditions name, and those of some drafts. */
export function thresholdsOf({ room }: Case, drafts: Drafts): number[] {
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
  coverage.passedOver.map(({ message }) => message.replace(/\d+/g, ''));

function judge(after: AuditResult, before: AuditResult, aim: Aim, options: AuditOptions): Proof {
  const on = after.flatMap((finding) =>
    idsOf(finding).some((id) => aim.ids.has(id) || !aim.known.has(id))
      ? sampleAt(runOf(finding, options), finding.worstWidth)
      : beyond(finding, before, options),
  );
  const excused = new Set(excusesIn(before));
  const isHonest = excusesIn(after).every((excuse) => excused.has(excuse));
  return on.length || !isHonest ? { holds: false, on: distinct(on) } : { holds: true, findings: after };
}

/** Whether an audit of some drafts goes to screens that the scene's own does not. */
const addsScreens = (drafts: Drafts): boolean =>
  addedConditions(drafts).some((condition) => /height|touch|mouse|(portrait|landscape) and/.test(condition));

/** Between two screens that are compared for modesty, the width grows by this factor. */
const CLOSELY = 1.06;

/** Audits every screen, and compares the boxes closely on all of them. */
export async function proveWholly(scene: Case, drafts: Drafts, aim: Aim): Promise<Proof> {
  const { room, options } = scene;
  const after = await room.audit(drafts, options);
  const runs = after.coverage.places.map((place) => runOf(place, options));
  const isNew = (run: Run): boolean => !scene.findings.coverage.places.some((place) => isOnRun(place, run));
  const before = runs.some(isNew) ? await room.audit(askingOnly(drafts), options) : scene.findings;
  const proof = judge(after, before, aim, options);
  if (!proof.holds) return proof;
  const ground = { options, runs: distinct([...runs, ...scene.runs]), findings: before };
  const samples = [...samplesBeside(before, ground), ...samplesOver(ground.runs, CLOSELY, thresholdsOf(scene, drafts))];
  const isSound = (sample: Sample): boolean =>
    !before.some((each) => isOnRun(each, sample) && each.widths[0] <= sample.from && sample.from <= each.widths[1]);
  const findings = before.filter((finding) => idsOf(finding).some((id) => aim.ids.has(id)));
  const known = new Set(before.flatMap(idsOf));
  const outcome = await tryOn(room, drafts, { ...aim, findings, known }, distinct(samples.filter(isSound)), {
    modest: true,
    sound: false,
  });
  return outcome.is === 'clear' ? proof : { holds: false, on: [] };
}

/**
 * Audits the screens on which some drafts change anything. `changed` has those among `samples`. On the rest, the
 * findings are what they were.
 */
export async function proveWhereChanged(
  scene: Case,
  drafts: Drafts,
  aim: Aim,
  samples: Sample[],
  changed: Sample[],
): Promise<Proof> {
  if (addsScreens(drafts)) return proveWholly(scene, drafts, aim);
  const { room, options } = scene;
  const [swept] = planRuns(options).filter(({ device }) => device === undefined);
  const widest = Math.max(...changed.flatMap(({ device, from }) => (device === undefined ? from : [])));
  const beyondIt = samples.flatMap(({ device, from }) => (device === undefined && from > widest ? from : []));
  const devices = scene.runs.flatMap(({ device: name, from: width, height, safeArea, pointer }): Device[] =>
    name === undefined ? [] : [{ name, width, height, safeArea, pointer }],
  );
  const asked = swept
    ? { ...options, devices, widths: [swept.from, Math.min(swept.to, ...beyondIt)] as const }
    : options;
  const proof = judge(await room.audit(drafts, asked), scene.findings, aim, options);
  const end = asked.widths?.[1] ?? Infinity;
  const unseen = scene.findings.filter(({ device, widths }) => device === undefined && widths[1] > end);
  return proof.holds ? { holds: true, findings: [...proof.findings, ...unseen] } : proof;
}
