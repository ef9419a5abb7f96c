import { devices as listed, orientationOf } from '../devices.ts';
import { gather } from './gather.ts';
import { ALL_KINDS, type Finding, type FindingKind, type Place } from './types.ts';
import { addWidths, type Widths } from './widths.ts';
import { heightsOf, listOf, placeOf, widthsOf } from './wording.ts';

/** One fault, wherever it was found. */
export interface FindingGroup<Found extends Finding = Finding> {
  kind: FindingKind;
  /** The names of the nodes at fault. */
  nodes: string[];
  /** Each unbroken range of widths at which it shows, with the height, in screen px. */
  ranges: { height: number; widths: [from: number, to: number]; pointer?: 'mouse' }[];
  /** The names of the devices that it shows on, each once. */
  devices: string[];
  /** The findings that it stands for, in the order given. */
  findings: Found[];
  /** Such as "score overlaps timer at widths 320 to 512 (height 700), and on Small phone and Phone". */
  message: string;
}

/** A finding's message without its place, such as "score overlaps timer". */
export function faultOf(finding: Finding): string {
  const place = ` ${placeOf(finding)}`;
  return finding.message.endsWith(place) ? finding.message.slice(0, -place.length) : finding.message;
}

/** Whether a device has a fault only on its side. A laptop has no other way to stand. */
export const isOnlyTurned = (name: string, findings: Place[]): boolean =>
  !listed.some((device) => device.name === name && orientationOf(device) === 'landscape') &&
  findings.every(({ device, widths: [width], height }) => device !== name || width > height);

/** Nodes that share a name have ranges that overlap. */
function rangesOf(findings: Finding[]): FindingGroup['ranges'] {
  const swept = findings.filter(({ device }) => device === undefined);
  return gather(swept, ({ height, pointer }) => [height, pointer]).flatMap((row) => {
    const [{ height, pointer }] = row;
    const joined: Widths[] = [];
    for (const { widths } of row) addWidths(joined, { from: widths[0], to: widths[1] });
    return joined.map(({ from, to }) => ({
      height,
      widths: [from, to] as [number, number],
      ...(pointer && { pointer }),
    }));
  });
}

function toGroup<Found extends Finding>(findings: Found[]): FindingGroup<Found> {
  const first = findings[0]!;
  const ranges = rangesOf(findings);
  const devices = [...new Set(findings.flatMap(({ device }) => device ?? []))];
  const turned = devices.filter((name) => isOnlyTurned(name, findings));
  const held = devices.map((name) => (turned.includes(name) ? `${name} (landscape)` : name));
  const swept = gather(ranges, ({ widths, pointer }) => [widths, pointer]);
  const places = [
    ...swept.map((alike) => `at ${widthsOf(alike[0])} ${heightsOf(alike)}`),
    ...(held.length ? [`on ${listOf(held)}`] : []),
  ];
  const message = findings.length > 1 || turned.length ? `${faultOf(first)} ${places.join(', and ')}` : first.message;
  return { kind: first.kind, nodes: [...first.nodes], ranges, devices, findings, message };
}

type Named = Pick<Finding, 'kind' | 'nodes'>;

const identityOf = ({ kind, nodes }: Named): string => JSON.stringify([kind, ...[...nodes].sort()]);

export const isSameFault = (one: Named, other: Named): boolean => identityOf(one) === identityOf(other);

/** Gives one entry for each fault, with all of its ranges and devices. A fault is a kind and the nodes that have it. */
export function groupFindings<Found extends Finding>(findings: readonly Found[]): FindingGroup<Found>[] {
  const rankOf = ({ kind }: FindingGroup): number => ALL_KINDS.indexOf(kind);
  return gather(findings, identityOf)
    .map(toGroup)
    .sort((one, other) => rankOf(one) - rankOf(other));
}
