import { auditLayout, devices, turnDevice, type AuditOptions, type Device } from 'rectnode/review';
import { ALL_KINDS } from '../../../src/review/audit/types.ts';
import { frame } from '../../support/render.tsx';

/** What a phone's browser leaves between its bars, and a window beside another. */
export const SHORT: Device[] = [
  { width: 320, height: 454 },
  { width: 568, height: 270 },
  { width: 640, height: 280 },
  { width: 367, height: 335 },
  { width: 844, height: 270, safeArea: { x: 47, bottom: 21 } },
].map((size) => ({ name: `${size.width} by ${size.height}`, safeArea: 0, pointer: 'touch', ...size }));

export const SCREENS: AuditOptions = {
  devices: [
    ...devices,
    ...devices.map(turnDevice),
    ...SHORT,
    ...SHORT.map((device): Device => ({ ...device, name: `${device.name} with a mouse`, pointer: 'mouse' })),
  ],
};
export const EVERY_WIDTH: AuditOptions = { widths: [320, 2560], heights: [270, 568] };

export async function faultsOf(host: HTMLElement, options: AuditOptions): Promise<string[]> {
  await frame();
  return (await auditLayout(host, { ...options, kinds: ALL_KINDS })).map(({ message }) => message);
}
