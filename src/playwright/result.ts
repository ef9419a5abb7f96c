import type { Visit } from '../cli/audit/examine.ts';
import { within } from '../cli/audit/ranges.ts';
import type { AuditPageResult } from './types.ts';

/** What the baseline does not allow, in the audit's own order. */
export function resultOf({ findings, faults, coverage, mends }: Visit): AuditPageResult {
  const fresh = findings.flatMap((finding) => {
    const fault = faults.find((each) => each.findings.includes(finding));
    if (!fault || within([finding], fault.fresh).length === 0) return [];
    return fault.mend ? { ...finding, mend: fault.mend.reason ?? fault.mend.jsx } : finding;
  });
  const needed = mends?.filter((mend) => faults.some((fault) => fault.mend === mend && fault.status !== 'known'));
  return Object.defineProperties(fresh, { coverage: { value: coverage }, mends: { value: needed } }) as AuditPageResult;
}
