/** The audit of a page that is ready, for the command and for `auditPage` alike. */
import { DEFAULTS } from '../../review/audit/options.ts';
import type { AuditOptions, Coverage, Finding } from '../../review/audit/types.ts';
import type { KnownFault } from './baseline/format.ts';
import { compare, type Fault, type Mended } from './compare.ts';
import type { Driver } from './drive.ts';
import { takePicture } from './picture.ts';
import type { Screens } from './settings.ts';
import type { Target } from './site.ts';

export interface Visit {
  target: Target;
  /** What its nodes are called. */
  nodes: string[];
  findings: Finding[];
  faults: Fault[];
  mended: Mended[];
  /** What it was audited on. If it was not, `error` or `skipped` says why. */
  screens?: Screens;
  coverage?: Coverage;
  error?: string;
  skipped?: string;
}

export const NOTHING = { nodes: [], findings: [], faults: [], mended: [] };

/** `knownFaults` gives what the baseline holds for the target, given what its nodes are called. */
export async function examine(
  { call }: Driver,
  target: Target,
  options: AuditOptions,
  knownFaults: (nodes: string[]) => KnownFault[],
): Promise<Visit> {
  const told = await call('audit', options);
  if (!told) return { target, ...NOTHING, skipped: 'no nodes outside a DeviceMatrix' };
  const { findings, nodes, coverage } = told;
  const { widths = DEFAULTS.widths, devices = DEFAULTS.devices, kinds = DEFAULTS.kinds } = options;
  const screens = { widths, devices, kinds, places: coverage.places };
  return { target, nodes, findings, coverage, screens, ...compare(findings, knownFaults(nodes), screens) };
}

/** Gives each fault its picture. */
export async function illustrate(driver: Driver, visit: Visit, onPicture?: () => void): Promise<void> {
  for (const fault of visit.faults) {
    fault.picture = await takePicture(driver, fault, visit.findings, visit.screens!);
    onPicture?.();
  }
}
