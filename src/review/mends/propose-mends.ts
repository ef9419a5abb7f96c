import { flushSync } from 'react-dom';
import { auditLayout } from '../audit/audit-layout.ts';
import { checkOptions } from '../audit/options.ts';
import { elementHost } from '../audit/screen/element-host.ts';
import type { AuditOptions } from '../audit/types.ts';
import { mendFindings } from './mend-findings.ts';
import type { Mend } from './types.ts';

/** About how much of the work the first audit is. */
const AUDITS_SHARE = 0.15;

/**
 * Audits a scene as `auditLayout` does, and gives for each fault the props that mend it, or else a reason. Each mend is
 * proved on the page, alone and with the others. The scene is left as it was.
 *
 * @example for (const { fault, jsx, reason } of await proposeMends(container)) console.log(fault.message, reason ?? jsx);
 */
export async function proposeMends(element: Element, options: AuditOptions = {}): Promise<Mend[]> {
  checkOptions(options);
  const part = (from: number, to: number): AuditOptions => ({
    ...options,
    onProgress: (done) => options.onProgress?.(from + (to - from) * done),
  });
  const findings = await auditLayout(element, part(0, AUDITS_SHARE));
  const host = { ...elementHost(element as HTMLElement), flush: flushSync };
  return mendFindings(host, findings, part(AUDITS_SHARE, 1));
}
