export type { FindingKind } from '../react/props.ts';
export { auditLayout } from './audit/audit-layout.ts';
export type { AuditOptions, Finding } from './audit/types.ts';
export { devices, turnDevice, type Device } from './devices.ts';
export type { InspectorLayer } from './inspector/layers.ts';
export { RectInspector, type RectInspectorProps } from './inspector/RectInspector.tsx';
export { DeviceMatrix, type DeviceMatrixProps } from './matrix/DeviceMatrix.tsx';
