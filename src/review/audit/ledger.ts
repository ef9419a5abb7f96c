import type { Checklist } from './checks/checks.ts';
import type { Check, Excuse } from './checks/check.ts';
import type { Failure } from './judge.ts';
import { placeOfRun, type Run } from './options.ts';
import { labelOf } from './survey/labels.ts';
import type { Culprit } from './survey/model.ts';
import type { Span } from './survey/spans.ts';
import { ALL_KINDS, type Finding, type FindingKind, type PassedOver } from './types.ts';
import { addWidths, without, type Widths } from './widths.ts';
import { detailOf, excuseOf, messageOf } from './wording.ts';
import { isWorse, worstOf, type Worst } from './worst.ts';

/** Widths over which a fault shows, and the worst of them. */
interface Stretch extends Widths {
  worst: Worst;
}

type ByRun<Each> = Map<Run, Each[]>;

const listOn = <Each>(lists: ByRun<Each>, run: Run): Each[] => lists.get(run) ?? lists.set(run, []).get(run)!;

/** One kind of fault in one or two nodes. */
interface Entry {
  kind: FindingKind;
  keys: string[];
  nodes: string[];
  /** The place in the document of its first node. */
  index: number;
  /** Where a provisional check of it has failed, excused or not. */
  together: ByRun<Widths>;
  /** Where it is a fault whatever other screens show. */
  certain: ByRun<Stretch>;
  /** Where it is one unless it turns out to be the same on every screen. */
  possible: ByRun<Stretch>;
}

/** Gathers what the spans of an audit show. */
export interface Ledger {
  note(run: Run, span: Span, checklist: Checklist, failures: Failure[]): void;
  /** Whether any provisional check has failed on every screen so far. */
  hasOpenCases(): boolean;
  findings(runs: Run[]): Finding[];
  passedOver(): PassedOver[];
  /** The keys of all that was audited. */
  audited: Set<string>;
}

const sources = new WeakMap<Finding, string[]>();

/** Which nodes a finding is about, as `keyNodes` knows them. Names alone may be missing or shared. */
export const keysOf = (finding: Finding): string[] => sources.get(finding) ?? [];

const worsts = new WeakMap<Finding, Worst>();

/** How bad a finding is and why, as data. Only the object that the audit returned has it. */
export const worstIn = (finding: Finding): Worst => worsts.get(finding)!;

const namesOf = (items: Culprit[]): string[] => items.map(({ part }) => labelOf(part.element));

const joinStretches = (one: Stretch, other: Stretch): Stretch => (isWorse(other.worst, one.worst) ? other : one);

/** What a finger meets too, on the same screen, is told once. */
const onTouch = (stretches: ByRun<Stretch>, { pointer, device, height }: Run): Widths[] =>
  pointer === 'mouse' && device === undefined
    ? [...stretches].flatMap(([run, list]) =>
        run.pointer === 'touch' && run.device === undefined && run.height === height ? list : [],
      )
    : [];

export function createLedger(): Ledger {
  const shown = new Map<string, ByRun<Widths>>();
  const entries = new Map<string, Entry>();
  const excused = new Map<string, PassedOver>();
  const audited = new Set<string>();

  function entryOf({ kind, items }: Check): Entry {
    const keys = items.map(({ key }) => key);
    const id = `${kind} ${[...keys].sort().join(' ')}`;
    if (!entries.has(id)) {
      const lists = { together: new Map(), certain: new Map(), possible: new Map() };
      entries.set(id, { kind, keys, nodes: namesOf(items), index: items[0]!.index, ...lists });
    }
    return entries.get(id)!;
  }

  function excuse(why: Excuse, items: Culprit[], kind?: FindingKind): void {
    const id = `${why} ${kind} ${items.map(({ key }) => key)}`;
    if (!excused.has(id)) excused.set(id, excuseOf(why, namesOf(items), kind));
  }

  function noteFailure(run: Run, span: Span, failure: Failure): void {
    const { check } = failure;
    const entry = entryOf(check);
    if (check.isProvisional) addWidths(listOn(entry.together, run), failure);
    if (run.isProbe) return;
    if (check.excuse)
      return check.about ? excuse(check.excuse, [check.about]) : excuse(check.excuse, check.items, check.kind);
    const stretches = check.isProvisional ? entry.possible : entry.certain;
    for (const widths of without([failure], onTouch(stretches, run))) {
      const list = listOn(stretches, run);
      const known = list.find(({ from, to }) => from <= widths.from && widths.from <= to)?.worst;
      addWidths(list, { ...widths, worst: worstOf({ ...failure, ...widths }, span, known) }, joinStretches);
    }
  }

  /** Whether on some screen both nodes are there, and the provisional check passes. */
  function everPasses({ keys: [one, other], together }: Entry): boolean {
    return [...(shown.get(one!) ?? [])].some(([run, widths]) => {
      const both = without(widths, without(widths, shown.get(other!)?.get(run) ?? []));
      return without(both, together.get(run) ?? []).length > 0;
    });
  }

  const isOpen = (entry: Entry): boolean => entry.possible.size > 0 && !everPasses(entry);

  function stretchesOf(entry: Entry): ByRun<Stretch> {
    if (isOpen(entry)) return entry.certain;
    const all: ByRun<Stretch> = new Map([...entry.possible].map(([run, list]) => [run, [...list]]));
    // Of two measures of one fault, that of all that the two draw says more.
    for (const [run, list] of entry.certain)
      for (const each of list) addWidths(listOn(all, run), each, (known) => known);
    return all;
  }

  return {
    audited,
    note(run, span, checklist, failures) {
      const widths = { from: span.first.width, to: span.last.width };
      for (const { key, visible, collapsed } of checklist.audited) {
        if (!run.isProbe) audited.add(key);
        if (visible && !collapsed)
          addWidths(listOn(shown.get(key) ?? shown.set(key, new Map()).get(key)!, run), widths);
      }
      if (!run.isProbe) for (const { item, excuse: why } of checklist.setAside) excuse(why, [item]);
      for (const failure of failures) noteFailure(run, span, failure);
    },
    hasOpenCases: () => [...entries.values()].some(isOpen),
    passedOver() {
      const constant = [...entries.values()].filter((entry) => isOpen(entry) && !entry.certain.size);
      const all = [...excused.values(), ...constant.map(({ kind, nodes }) => excuseOf('always', nodes, kind))];
      return [...new Map(all.map((each) => [each.message, each])).values()];
    },
    findings(runs) {
      const faults = [...entries.values()]
        .sort((one, other) => ALL_KINDS.indexOf(one.kind) - ALL_KINDS.indexOf(other.kind) || one.index - other.index)
        .map((entry) => ({ ...entry, stretches: stretchesOf(entry) }));
      const asksPointer = runs.some(({ pointer, device }) => pointer === 'mouse' && device === undefined);
      const byMessage = new Map<string, Finding>();
      for (const run of runs) {
        for (const { kind, keys, nodes, stretches } of faults) {
          for (const { from, to, worst } of stretches.get(run) ?? []) {
            const place = placeOfRun({ ...run, from, to });
            const cause = worst.cause();
            const needsMouse = asksPointer && [...stretches.keys()].every(({ pointer }) => pointer === 'mouse');
            const message = messageOf(kind, nodes, cause, run, place);
            // Nodes that share a name and a fault, as rows do, make one finding.
            const finding: Finding = byMessage.get(message) ?? {
              kind,
              nodes: [...nodes],
              ...place,
              ...(needsMouse && { pointer: 'mouse' }),
              message,
              detail: detailOf(cause, worst.width),
              worstWidth: worst.width,
            };
            if (!byMessage.has(message)) worsts.set(finding, worst);
            byMessage.set(message, finding);
            sources.set(finding, [...keysOf(finding), ...keys]);
          }
        }
      }
      return [...byMessage.values()];
    },
  };
}
