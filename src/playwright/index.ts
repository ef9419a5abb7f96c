export { auditPage } from './audit-page.ts';
export type { AuditPageOptions } from './options.ts';
export type { AuditPageResult } from './types.ts';
