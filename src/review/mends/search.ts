/*
 * The search for one fault's mend. The cheapest change is tried on a few screens. If a check still fails, or a new one
 * does, the steps for that are added to it. One that is clear on all of them goes to the real audit.
 */
import type { FindingGroup } from '../audit/group-findings.ts';
import { stepsFor } from './candidates/by-cause.ts';
import { conditionsFor, sparedBy } from './candidates/conditions.ts';
import { spotsOn } from './candidates/spot.ts';
import { writingsOf } from './candidates/write.ts';
import {
  addedConditions,
  canBeWritten,
  joinDrafts,
  NO_DRAFTS,
  signatureOf,
  simplerThan,
  type Drafts,
} from './draft.ts';
import { findingsOf, idsIn } from './faults.ts';
import { proveWhereChanged, proveWholly, screensFor, type Case } from './prove.ts';
import { costOf, JOINING, MOST_COST } from './rank.ts';
import type { Aim } from './trying/objections.ts';
import { distinct, extremesOf, mayShowOn, samplesBeside, type Sample } from './trying/screens.ts';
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
const MOST_PROOFS = 6;

export function aimAt(faults: FindingGroup[], { known, isBold }: Case): Aim {
  const findings = findingsOf(faults);
  return { findings, ids: idsIn(findings), known, isBold };
}

const severityOf = ({ check, sighting }: Failing): number => (check.severity ?? check.excess)(sighting.view);

export interface Found {
  remedy: Remedy;
  replaces: Remedy[];
}

/** `open` has all that are still to mend. With `isWary`, a mend is proved beside the earlier ones too. */
export async function findRemedy(
  scene: Case,
  faults: FindingGroup[],
  earlier: Remedy[],
  open: FindingGroup[],
  isWary: boolean,
): Promise<Found | undefined> {
  const { room } = scene;
  const own = aimAt(faults, scene);
  const conditionFor = conditionsFor(scene, own);
  const narrowly = new Map(faults.map((fault) => [idsIn(fault.findings), conditionsFor(scene, aimAt([fault], scene))]));
  // Faults that take more have no one cause, and are better mended one by one.
  const mostSteps = faults.length > 1 ? 2 : MOST_STEPS;
  const isEverywhere = !sparedBy(scene, own).length;
  const beside = samplesBeside(own.findings, scene);
  /** The screens that have refused a candidate come first. */
  let telling = extremesOf(own.findings, scene);
  const queue: Candidate[] = [{ drafts: NO_DRAFTS, joined: [], cost: 0, steps: 0 }];
  const queued = new Set<string>();

  function offer(candidate: Candidate): void {
    const signature = signatureOf(candidate.drafts);
    if (!queued.has(signature) && candidate.cost <= MOST_COST * (1 + candidate.joined.length)) queue.push(candidate);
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
    if (from.steps >= mostSteps || isStuck) return;
    const steps = stepsFor(failing, spotsOn(room, worn));
    if (from.mayOverreach) {
      const outcome = await tryOn(room, from.drafts, aimOf(from), beside, ['modest']);
      if (outcome.is === 'immodest') return;
    }
    for (const step of steps) {
      const { target } = step.spot;

      const owner = others.find(({ drafts }) => drafts.has(target));
      if (owner && !worn.has(target)) continue;
      const base = owner ? joining(from, owner) : from;
      // A row need wrap only where it does not fit, though its other faults may reach further.
      const ask = (step.way === 'wrap' && [...narrowly].find(([ids]) => ids.has(id))?.[1]) || conditionFor;
      const asked = step.reach === 'plain' || isEverywhere ? undefined : await ask(step.spot, sighting.sample);
      for (const { props, condition } of writingsOf(step, asked, isEverywhere)) {
        const drafts = new Map(base.drafts).set(target, props);
        const cost = base.cost + costOf(step, condition);
        offer({ drafts, joined: base.joined, cost, steps: from.steps + 1, answers, mayOverreach: !condition });
      }
    }
  }

  const faultsOf = ({ joined }: Candidate): FindingGroup[] => [...joined.flatMap((remedy) => remedy.faults), ...faults];
  const aimOf = (candidate: Candidate): Aim => aimAt(faultsOf(candidate), scene);

  function learnFrom(outcome: Outcome): void {
    if (outcome.is === 'failing' && !telling.includes(outcome.sighting.sample))
      telling = distinct([...telling, outcome.sighting.sample]);
  }

  let proofs = 0;
  for (let tries = 0; queue.length && tries < MOST_TRIES && proofs < MOST_PROOFS; tries++) {
    const candidate = queue.sort((one, other) => one.cost - other.cost).shift()!;
    const { drafts, joined } = candidate;
    if (addedConditions(drafts).some((condition) => scene.barred.has(condition))) continue;
    const aim = aimOf(candidate);
    const others = earlier.filter((remedy) => !joined.includes(remedy));
    const together = others.length ? joinDrafts([...others.map((remedy) => remedy.drafts), drafts]) : drafts;
    const aimOfAll = aimAt([...others.flatMap((remedy) => remedy.faults), ...faultsOf(candidate)], scene);

    if (others.length) {
      const outcome = await tryOn(room, together, aimOfAll, telling, ['passing']);
      if (outcome.is === 'failing') await extend(candidate, outcome, together, others);
      if (outcome.is !== 'clear') continue;
    }
    // The audit will see to the other screens that have the fault.
    const rest = screensFor(scene, drafts, aim).filter(
      (sample) => !aim.findings.some((each) => mayShowOn(each, sample)),
    );
    const samples = distinct([...telling, ...beside, ...rest]);
    const outcome = await tryOn(room, drafts, aim, samples, ['modest', 'passing', 'honest']);
    learnFrom(outcome);
    if (outcome.is === 'failing') {
      await extend(candidate, outcome, drafts, others);
      // It holds only beside the other mends, so it needs one of them.
      for (const remedy of others) offer(joining(candidate, remedy));
    }
    if (outcome.is !== 'clear' || ![...drafts].every(([target, props]) => canBeWritten(target, props))) continue;

    // A later step may have made an earlier one needless.
    const waiting = queue.length;
    if (candidate.steps + joined.length > 1) {
      for (const simpler of simplerThan(drafts))
        offer({ drafts: simpler, joined, cost: candidate.cost - 0.01, steps: MOST_STEPS });
    }
    if (queue.length > waiting) {
      queue.push(candidate);
      tries -= queue.length - waiting;
      continue;
    }

    proofs++;
    // The only mend of a scene needs the whole audit anyway.
    const isOnly = !others.length && open.every((fault) => faultsOf(candidate).includes(fault));
    const alone = await (isOnly
      ? proveWholly(scene, drafts, aim)
      : proveWhereChanged(scene, drafts, aim, outcome.untouched));
    const proof = alone.holds && isWary ? await proveWholly(scene, together, aimOfAll) : alone;
    if (alone.holds && proof.holds) {
      const cured = open.filter(
        (fault) => !faults.includes(fault) && ![...idsIn(fault.findings)].some((id) => alone.left.has(id)),
      );
      return { remedy: { drafts, faults: [...faultsOf(candidate), ...cured] }, replaces: joined };
    }
    const known = telling.length;
    if (!proof.holds) telling = distinct([...telling, ...proof.on.slice(0, 3)]);
    // On those screens, it can be seen what to add.
    if (telling.length > known) queue.push(candidate);
  }
}
