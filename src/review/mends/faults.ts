/* Faults by identity. Names may be missing, shared or made of text that changes, so nodes are known by their keys. */
import type { FindingGroup } from '../audit/group-findings.ts';
import { keysOf } from '../audit/ledger.ts';
import type { Finding, FindingKind } from '../audit/types.ts';

export const faultId = (kind: FindingKind, keys: string[]): string => `${kind} ${[...keys].sort().join(' ')}`;

/** Rows that share a name and a fault make one finding, which then has an id for each. */
export function idsOf(finding: Finding): string[] {
  const [keys, size] = [keysOf(finding), finding.nodes.length];
  return keys.flatMap((_, index) => (index % size ? [] : faultId(finding.kind, keys.slice(index, index + size))));
}

export const idsIn = (findings: readonly Finding[]): Set<string> => new Set(findings.flatMap(idsOf));

/** The elements at fault, in the order of `nodes`. One that is not on the page at its present size is missing. */
export function elementsOf({ nodes, findings }: FindingGroup, keyed: Map<Element, string>): (Element | undefined)[] {
  const keys = keysOf(findings[0]!);
  return nodes.map((_, index) => [...keyed].find(([, key]) => key === keys[index])?.[0]);
}

export const findingsOf = (faults: readonly FindingGroup[]): Finding[] => faults.flatMap(({ findings }) => findings);
