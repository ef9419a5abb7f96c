/** The audit of a page that is ready, for the command and for `auditPage` alike. */
import { DEFAULTS } from '../../review/audit/options.ts';
import type { AuditOptions, Coverage, Finding } from '../../review/audit/types.ts';
import type { Mend } from '../../review/mends/types.ts';
import type { KnownFault } from './baseline/format.ts';
import { compare, identityOf, type Fault, type Mended } from './compare.ts';
import type { Driver } from './drive.ts';
import { takePictures } from './picture.ts';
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
  /** One for each fault, if they were asked for. */
  mends?: Mend[];
  error?: string;
  skipped?: string;
}

export const NOTHING = { nodes: [], findings: [], faults: [], mended: [] };

export interface Brief {
  target: Target;
  options: AuditOptions;
  /** What the baseline holds for the target, given what its nodes are called. */
  knownFaults(nodes: string[]): KnownFault[];
  proposesMends: boolean;
  takesPictures: boolean;
}

export async function examine(
  { call }: Driver,
  { target, options, knownFaults, proposesMends }: Brief,
): Promise<Visit> {
  const told = await call('audit', options, proposesMends);
  if (!told) return { target, ...NOTHING, skipped: 'no nodes outside a DeviceMatrix' };
  const { findings, notes, nodes, coverage } = told;
  const { widths = DEFAULTS.widths, devices = DEFAULTS.devices, kinds = DEFAULTS.kinds } = options;
  const { minTargetSize, minTextSize } = options;
  const screens = { widths, devices, kinds, minTargetSize, minTextSize, places: coverage.places };
  const noteOn = (finding: Finding) => notes[findings.indexOf(finding)]!;
  const { faults, mended } = compare(findings, knownFaults(nodes), screens, (finding) => noteOn(finding).severity);
  for (const fault of faults) fault.plainly = noteOn(fault.worst).plainly;
  return { target, nodes, findings, coverage, screens, faults, mended };
}

/** Adds to the page's last audit the mends and the pictures that the brief asks for. */
export async function elaborate(driver: Driver, visit: Visit, brief: Brief, onPicture?: () => void): Promise<void> {
  if (!visit.screens) return;
  if (brief.proposesMends) visit.mends = await driver.call('mend', brief.options);
  for (const fault of visit.faults) {
    fault.mend = visit.mends?.find((mend) => identityOf(mend.fault) === identityOf(fault));
    if (!brief.takesPictures) continue;
    Object.assign(fault, await takePictures(driver, fault, visit));
    onPicture?.();
  }
}
