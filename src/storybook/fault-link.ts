import type { FindingGroup } from '../review/audit/group-findings.ts';
import { ALL_KINDS, type AuditOptions, type Finding } from '../review/audit/types.ts';
import { orientationOf } from '../review/devices.ts';
import { atSize, onDevice, type ScreenGlobals } from './globals.ts';
import { PANEL } from './protocol.ts';

export type Limits = Pick<AuditOptions, 'minTargetSize' | 'minTextSize'>;

/** Which fault is meant, on whatever screen. */
export type FaultName = Pick<Finding, 'kind' | 'nodes'> & Limits;

/** As much of a finding as a link needs. */
export type Linked = Pick<Finding, 'kind' | 'nodes' | 'height' | 'worstWidth' | 'device' | 'pointer'>;

/** Storybook drops from a link any value that has more than letters, digits, spaces, `_` and `-`. */
const escape = (text: string): string =>
  text.replace(/[^a-zA-Z0-9-]/g, (sign) => `_${sign.charCodeAt(0).toString(16)}_`);

const unescape = (text: string): string =>
  text.replace(/_([\da-f]{1,4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

const LIMIT_OF: Partial<Record<Finding['kind'], keyof Limits>> = {
  'small-target': 'minTargetSize',
  'small-text': 'minTextSize',
};

/** The value of `rectFault`, such as "overlap score timer", or "small-target_3d_48 close" for a limit of 48 px. */
export function writeFault(fault: FaultName): string {
  const option = LIMIT_OF[fault.kind];
  const limit = option && fault[option];
  return [limit === undefined ? fault.kind : `${fault.kind}=${limit}`, ...fault.nodes].map(escape).join(' ');
}

/** A link may say anything, so what means nothing is no fault. */
export function readFault(rectFault: unknown): FaultName | undefined {
  const [first = '', ...nodes] = `${rectFault}`.split(' ').map(unescape);
  const [name, limit] = first.split('=');
  const kind = ALL_KINDS.find((each) => each === name);
  if (!kind || !nodes.length) return;
  const option = LIMIT_OF[kind];
  return { kind, nodes, ...(option && Number(limit) >= 0 && { [option]: Number(limit) }) };
}

/** The screen that shows a finding best: its device, or the width at which it is largest. */
export const screenShowing = ({ device, worstWidth: width, height, pointer }: Linked): ScreenGlobals =>
  device === undefined ? atSize(width, height, pointer) : onDevice(device, orientationOf({ width, height }));

const inQuery = (text: string): string =>
  encodeURIComponent(text).replaceAll('%20', '+').replaceAll('%3A', ':').replaceAll('%3B', ';');

/** The query, from its `?`, that opens a story with some of the toolbar's state. */
export function storyQuery(storyId: string, globals: object): string {
  const pairs = Object.entries(globals).flatMap(([name, value]) => (value ? `${name}:${value}` : []));
  // The panel stands at the side, where it leaves a phone the window's whole height.
  const layout = `addonPanel=${PANEL}&panel=right`;
  return `?path=/story/${encodeURIComponent(storyId)}&${layout}&globals=${inQuery(pairs.join(';'))}`;
}

/**
 * The query, from its `?`, that opens a story where a fault is largest, with its nodes marked and its sentence shown.
 * A group is shown at its first finding. `limits` are those that the audit was given, if any.
 */
export function faultQuery(storyId: string, fault: Linked | Pick<FindingGroup, 'findings'>, limits?: Limits): string {
  const finding = 'findings' in fault ? fault.findings[0]! : fault;
  return storyQuery(storyId, {
    ...screenShowing(finding),
    rectFault: writeFault({ ...limits, ...finding }),
    // For a Storybook without the add-on. The add-on takes it away.
    'viewport.value': `${Math.round(finding.worstWidth)}-${Math.round(finding.height)}`,
  });
}

/** A query as a whole address, from Storybook's own. That may have args and globals, such as a language, which stay. */
export function addressOf(query: string, storybook: string): string {
  const { origin, pathname, searchParams } = new URL(storybook);
  const [start, own] = query.split('&globals=');
  const others = searchParams.get('globals')?.split(';') ?? [];
  const kept = others.filter((pair) => !/^(rect[A-Z]|viewport\b)/.test(pair)).map(inQuery);
  const rest = { globals: [own, ...kept].filter(Boolean).join(';'), args: inQuery(searchParams.get('args') ?? '') };
  const pairs = Object.entries(rest).flatMap(([name, value]) => (value ? `&${name}=${value}` : []));
  return `${origin}${pathname}${start}${pairs.join('')}`;
}
