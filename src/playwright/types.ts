import type { Coverage, Finding } from '../review/audit/types.ts';
import type { Mend } from '../review/mends/types.ts';

interface PageFinding extends Finding {
  /** With the option `mend`: the JSX that mends its fault, or else what a person might do. A failed test prints it. */
  mend?: string;
}

/** The findings. `coverage` and `mends` are not enumerable, so a clean result equals `[]`. */
export type AuditPageResult = PageFinding[] & {
  readonly coverage: Coverage;
  /** With the option `mend`, one for each fault among the findings. */
  readonly mends?: Mend[];
};
