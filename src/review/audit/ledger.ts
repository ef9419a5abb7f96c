import type { Fault } from './checks/checks.ts';
import type { Failure } from './judge.ts';
import { labelOf } from './survey/labels.ts';
import type { Run } from './options.ts';
import type { Span } from './survey/spans.ts';
import { ALL_KINDS, type Finding, type FindingKind } from './types.ts';

type Range = [from: number, to: number];

/** Ranges of widths for each run, in order and not touching. */
type Ranges = Map<Run, Range[]>;

function addRange(ranges: Ranges, run: Run, from: number, to: number): void {
  const list = ranges.get(run) ?? ranges.set(run, []).get(run)!;
  const last = list.at(-1);
  if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
  else list.push([from, to]);
}

/** Whether at some size both nodes are there and are not in the `intersecting` ranges. */
function areEverApart(one: Ranges, other: Ranges, intersecting: Ranges): boolean {
  return [...one].some(([run, ranges]) =>
    ranges.some(([start, end]) =>
      other.get(run)?.some((range) => {
        const [from, to] = [Math.max(start, range[0]), Math.min(end, range[1])];
        return from <= to && !intersecting.get(run)?.some((known) => known[0] <= from && to <= known[1]);
      }),
    ),
  );
}

const PHRASES: Record<FindingKind, (other: string | undefined, run: Run) => string> = {
  'off-screen': () => 'leaves the screen',
  overlap: (other) => `overlaps ${other}`,
  collapsed: () => 'has no room left',
  'small-target': (_, { minTargetSize }) => `has a touch target under ${minTargetSize} px`,
  'unsafe-area': () => 'lies outside the safe area',
  'content-overflow': () => 'is too small for its content',
  'small-text': (_, { minTextSize }) => `has text under ${minTextSize} px`,
  'clipped-text': () => 'has text that is cut off',
  unreachable: () => 'cannot be reached with the arrow keys',
};

/** The end of a finding's message. */
export function placeOf({ widths: [from, to], height, device }: Pick<Finding, 'widths' | 'height' | 'device'>): string {
  if (device !== undefined) return `on ${device} (${from} by ${height})`;
  return `at ${from === to ? `width ${from}` : `widths ${from} to ${to}`} (height ${height})`;
}

function toFinding(kind: FindingKind, nodes: string[], run: Run, [from, to]: Range): Finding {
  const { height, device } = run;
  const place = { height, widths: [from, to] as Range, ...(device !== undefined && { device }) };
  return { kind, nodes, ...place, message: `${nodes[0]} ${PHRASES[kind](nodes[1], run)} ${placeOf(place)}` };
}

interface Entry {
  fault: Fault;
  keys: string[];
  nodes: string[];
  /** The place in the document of its first node. */
  index: number;
  ranges: Ranges;
}

/** Gathers what the spans of an audit show. Each run's spans must come from narrow to wide. */
export interface Ledger {
  noteSpan(run: Run, span: Span): void;
  noteFailure(run: Run, failure: Failure): void;
  /** Whether any two nodes have intersected at every size so far. */
  hasPossibleBadges(): boolean;
  findings(): Finding[];
}

const sources = new WeakMap<Finding, string[]>();

/** Which nodes a finding is about, as `keyNodes` knows them. Names alone may be missing or shared. */
export const keysOf = (finding: Finding): string[] => sources.get(finding) ?? [];

export function createLedger(runs: Run[]): Ledger {
  const shown = new Map<string, Ranges>();
  const faults = new Map<string, Entry>();
  const idOf = (fault: Fault, keys: string[]): string => `${fault} ${[...keys].sort().join(' ')}`;
  const isBadge = ({ fault, keys, ranges }: Entry): boolean =>
    fault === 'intersect' && !areEverApart(shown.get(keys[0]!)!, shown.get(keys[1]!)!, ranges);

  return {
    noteSpan(run, { first, last }) {
      first.model.items.forEach(({ key, shows }, index) => {
        const { visible, collapsed } = first.states[index]!;
        if (!shows || !visible || collapsed) return;
        addRange(shown.get(key) ?? shown.set(key, new Map()).get(key)!, run, first.width, last.width);
      });
    },
    noteFailure(run, { check: { fault, items }, from, to }) {
      const keys = items.map(({ key }) => key);
      const id = idOf(fault, keys);
      if (!faults.has(id)) {
        faults.set(id, {
          fault,
          keys,
          nodes: items.map(({ part }) => labelOf(part.element)),
          index: items[0]!.index,
          ranges: new Map(),
        });
      }
      addRange(faults.get(id)!.ranges, run, from, to);
    },
    hasPossibleBadges: () => [...faults.values()].some(isBadge),
    findings() {
      const real = new Map(faults);
      for (const [id, entry] of faults) {
        if (entry.fault !== 'intersect') continue;
        // Two controls that partly cover each other also intersect, so one of the two entries says it all.
        real.delete(isBadge(entry) ? id : idOf('overlap', entry.keys));
      }
      const entries = [...real.values()]
        .map((entry) => ({ ...entry, kind: entry.fault === 'intersect' ? ('overlap' as const) : entry.fault }))
        .sort((one, other) => ALL_KINDS.indexOf(one.kind) - ALL_KINDS.indexOf(other.kind) || one.index - other.index);
      const byMessage = new Map<string, Finding>();
      for (const run of runs) {
        for (const { kind, keys, nodes, ranges } of entries) {
          for (const range of ranges.get(run) ?? []) {
            const found = toFinding(kind, [...nodes], run, range);
            // Nodes that share a name and a fault, as rows do, make one finding.
            const finding = byMessage.get(found.message) ?? found;
            byMessage.set(finding.message, finding);
            sources.set(finding, [...keysOf(finding), ...keys]);
          }
        }
      }
      return [...byMessage.values()];
    },
  };
}
