import { faultOf } from '../../audit/group-findings.ts';
import { someOf } from '../../audit/wording.ts';
import { orientationOf, type Device } from '../../devices.ts';
import type { ScreenView } from './compare.ts';

export const nameOf = (device: Device): string =>
  device.pointer === 'touch' && orientationOf(device) === 'landscape' ? `${device.name} (landscape)` : device.name;

/** The keys of the nodes that move though nobody changed them. */
export const disturbedIn = ({ moved, before, after }: ScreenView): string[] =>
  moved.filter((key) => (after.get(key) ?? before.get(key))!.part === 'other');

export interface Flag {
  kind: 'fault' | 'move';
  /** Such as "map overlaps score", or "moves list". */
  text: string;
}

/** What is amiss on one screen. */
export function flagsOn(view: ScreenView): Flag[] {
  const names = new Set(disturbedIn(view).map((key) => (view.after.get(key) ?? view.before.get(key))!.label));
  const faults = view.faults.map((finding): Flag => ({ kind: 'fault', text: faultOf(finding) }));
  return names.size ? [...faults, { kind: 'move', text: `moves ${someOf([...names])}` }] : faults;
}

/** Each flag once, with the screens that have it. Faults come first. */
export function flagsOnAll(views: readonly ScreenView[]): Flag[] {
  const flags = views.flatMap((view) => flagsOn(view).map((flag) => ({ ...flag, screen: nameOf(view.device) })));
  return [...new Map(flags.map((flag) => [flag.text, flag.kind]))]
    .sort(([, one], [, other]) => one.localeCompare(other))
    .map(([text, kind]) => {
      const screens = flags.flatMap((flag) => (flag.text === text ? flag.screen : []));
      const isEverywhere = screens.length === views.length && views.length > 1;
      return { kind, text: `${text} on ${isEverywhere ? 'every screen' : someOf(screens)}` };
    });
}
