export { auditPage } from './audit-page.ts';
export type { AuditPageOptions } from './options.ts';
