/*
 * The search for one fault's mend. The cheapest change is tried on a few screens. If a check still fails, or a new one
 * does, the steps for that are added to it. One that is clear on all of them goes to the real audit.
 */
import type { FindingGroup } from '../audit/group-findings.ts';
import { stepsFor } from './candidates/by-cause.ts';
import { conditionsFor, sparedBy } from './candidates/conditions.ts';
import { spotsOn } from './candidates/spot.ts';
import { writingsOf } from './candidates/write.ts';
import { canBeWritten, joinDrafts, NO_DRAFTS, signatureOf, type Drafts } from './draft.ts';
import { findingsOf, idsIn, idsOf } from './faults.ts';
import { proveWhereChanged, proveWholly, thresholdsOf, type Case } from './prove.ts';
import { costOf, JOINING } from './rank.ts';
import type { Aim } from './trying/objections.ts';
import { distinct, samplesBeside, samplesOf, samplesOver, type Sample } from './trying/screens.ts';
import { tryOn, type Failing, type Outcome } from './trying/try-on.ts';

/** Changes that mend some faults by themselves. No two remedies change the same node, so they can be pasted in any order. */
export interface Remedy {
  drafts: Drafts;
  faults: FindingGroup[];
}

interface Candidate {
  drafts: Drafts;
  /** The earlier remedies that it has taken in, and would replace. */
  joined: Remedy[];
  cost: number;
  steps: number;
  /** What its last step was for, and by how much that failed. */
  answers?: { id: string; sample: Sample; severity: number };
  /** Its last step is plain props that may reach further than the fault. */
  mayOverreach?: boolean;
}

const MOST_STEPS = 4;
const MOST_TRIES = 60;
const MOST_PROOFS = 4;
/** Between two screens that a candidate is looked at on, the width grows by this factor. */
const ROUGHLY = 1.3;

export function aimAt(faults: FindingGroup[], { known }: Case): Aim {
  const findings = findingsOf(faults);
  return { findings, ids: idsIn(findings), known };
}

const severityOf = ({ check, sighting }: Failing): number => (check.severity ?? check.excess)(sighting.view);

export interface Found {
  remedy: Remedy;
  replaces: Remedy[];
}

/** `open` has the faults that are still to mend. With `isWary`, a mend is proved beside the earlier ones too. */
export async function findRemedy(
  scene: Case,
  fault: FindingGroup,
  earlier: Remedy[],
  open: FindingGroup[],
  isWary: boolean,
): Promise<Found | undefined> {
  const { room } = scene;
  const own = aimAt([fault], scene);
  const conditionFor = conditionsFor(scene, own);
  const isEverywhere = !sparedBy(scene, own).length;
  const beside = samplesBeside(own.findings, scene);
  /** The screens that have refused a candidate come first. */
  let telling = samplesOf(own.findings, scene);
  const queue: Candidate[] = [{ drafts: NO_DRAFTS, joined: [], cost: 0, steps: 0 }];
  const queued = new Set<string>();

  function offer(candidate: Candidate): void {
    const signature = signatureOf(candidate.drafts);
    if (!queued.has(signature)) queue.push(candidate);
    queued.add(signature);
  }

  const joining = (from: Candidate, remedy: Remedy): Candidate => ({
    ...from,
    drafts: joinDrafts([remedy.drafts, from.drafts]),
    joined: [...from.joined, remedy],
    cost: from.cost + JOINING,
  });

  /** Offers each step for a failure. `worn` is what the page has on, and `others` the remedies that are not in `from`. */
  async function extend(from: Candidate, failing: Failing, worn: Drafts, others: Remedy[]): Promise<void> {
    const { id, sighting } = failing;
    const answers = { id, sample: sighting.sample, severity: severityOf(failing) };
    const { answers: last } = from;
    const isStuck = last?.id === id && last.sample === answers.sample && answers.severity > last.severity - 0.5;
    if (from.steps >= MOST_STEPS || isStuck) return;
    const steps = stepsFor(failing, spotsOn(room, worn));
    if (from.mayOverreach) {
      const outcome = await tryOn(room, from.drafts, aimOf(from), beside, { modest: true, sound: false });
      if (outcome.is === 'immodest') return;
    }
    for (const step of steps) {
      const { target } = step.spot;
      const owner = others.find(({ drafts }) => drafts.has(target));
      if (owner && !worn.has(target)) continue;
      const base = owner ? joining(from, owner) : from;
      const asked = step.reach === 'plain' || isEverywhere ? undefined : await conditionFor(step.spot, sighting.sample);
      for (const { props, condition } of writingsOf(step, asked, isEverywhere)) {
        const drafts = new Map(base.drafts).set(target, props);
        const cost = base.cost + costOf(step, condition);
        offer({ drafts, joined: base.joined, cost, steps: from.steps + 1, answers, mayOverreach: !condition });
      }
    }
  }

  const faultsOf = ({ joined }: Candidate): FindingGroup[] => [...joined.flatMap(({ faults }) => faults), fault];
  const aimOf = (candidate: Candidate): Aim => aimAt(faultsOf(candidate), scene);

  function learnFrom(outcome: Outcome): void {
    if (outcome.is === 'failing' && !telling.includes(outcome.sighting.sample))
      telling = distinct([...telling, outcome.sighting.sample]);
  }

  let proofs = 0;
  for (let tries = 0; queue.length && tries < MOST_TRIES && proofs < MOST_PROOFS; tries++) {
    const candidate = queue.sort((one, other) => one.cost - other.cost).shift()!;
    const { drafts, joined } = candidate;
    const aim = aimOf(candidate);
    const others = earlier.filter((remedy) => !joined.includes(remedy));
    const together = others.length ? joinDrafts([...others.map((remedy) => remedy.drafts), drafts]) : drafts;
    const aimOfAll = aimAt([...others.flatMap(({ faults }) => faults), ...faultsOf(candidate)], scene);

    if (others.length) {
      const outcome = await tryOn(room, together, aimOfAll, telling, { modest: false, sound: true });
      if (outcome.is === 'failing') await extend(candidate, outcome, together, others);
      if (outcome.is !== 'clear') continue;
    }
    const rough = samplesOver(scene.runs, ROUGHLY, thresholdsOf(scene, drafts));
    const samples = distinct([...telling, ...beside, ...samplesOf(aim.findings, scene), ...rough]);
    const outcome = await tryOn(room, drafts, aim, samples, { modest: true, sound: true });
    learnFrom(outcome);
    if (outcome.is === 'failing') {
      await extend(candidate, outcome, drafts, others);
      // It holds only beside the other mends, so it needs one of them.
      for (const remedy of others) offer(joining(candidate, remedy));
    }
    if (outcome.is !== 'clear' || ![...drafts].every(([target, props]) => canBeWritten(target, props))) continue;

    proofs++;
    const alone = await proveWhereChanged(scene, drafts, aim, samples, outcome.changed);
    const proof = alone.holds && isWary ? await proveWholly(scene, together, aimOfAll) : alone;
    if (alone.holds && proof.holds) {
      const left = idsIn(alone.findings);
      const cured = open.filter(
        (other) => other !== fault && !other.findings.flatMap(idsOf).some((id) => left.has(id)),
      );
      return { remedy: { drafts, faults: [...faultsOf(candidate), ...cured] }, replaces: joined };
    }
    const known = telling.length;
    if (!proof.holds) telling = distinct([...telling, ...proof.on.slice(0, 3)]);
    // On those screens, it can be seen what to add.
    if (telling.length > known) queue.push(candidate);
  }
}
