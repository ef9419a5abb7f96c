import { keysOf } from '../audit/ledger.ts';
import { keyNodes } from '../audit/survey/labels.ts';
import type { Finding } from '../audit/types.ts';

/** The elements that a finding is about, in the element that was audited. */
export function culpritsOf(finding: Finding, root: Element): Element[] {
  const keys = keysOf(finding);
  return [...keyNodes(root)].flatMap(([element, key]) => (keys.includes(key) ? element : []));
}
