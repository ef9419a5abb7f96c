export { auditLayout } from './audit/audit-layout.ts';
export { groupFindings, type FindingGroup } from './audit/group-findings.ts';
export type { AuditOptions, AuditResult, Finding, FindingKind } from './audit/types.ts';
export { devices, turnDevice, type Device } from './devices.ts';
export type { InspectorLayer } from './inspector/layers.ts';
export { RectInspector, type RectInspectorProps } from './inspector/RectInspector.tsx';
export { DeviceMatrix, type DeviceMatrixProps } from './matrix/DeviceMatrix.tsx';
export { proposeMends } from './mends/propose-mends.ts';
export type { Mend, MendChange } from './mends/types.ts';
