import type { FindingGroup } from '../audit/group-findings.ts';

/** What to change in the props of one node or canvas. */
export interface MendChange {
  /** Its name. It stands for every node of that name. A node with no name is described, as in a finding. */
  node: string;
  /** Props to write, as plain data. Each is whole: a `when` or a `style` keeps all that it had. */
  set: Record<string, unknown>;
  /** Props to remove. */
  unset: string[];
}

/** What to do about one fault. Faults that need the same node changed have the same `changes` and `jsx`. */
export interface Mend {
  fault: FindingGroup;
  /** Empty if no mend was found. */
  changes: MendChange[];
  /** The opening tag of each changed node, under a comment that says what is new. Empty if no mend was found. */
  jsx: string;
  /** With no mend, what a person might do. */
  reason?: string;
}
