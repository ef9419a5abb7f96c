import type { Edges } from '../../core/geometry.ts';
import type { PointerKind } from '../../core/hit/touch.ts';
import { checkViewport } from '../../core/placement/check-screen.ts';
import { describeFault, fail, show } from '../../core/validate/messages.ts';
import { checkValues, described, isNumber, isVec2, type Rules } from '../../core/validate/rules.ts';
import { devices as listed, turnDevice, type Device } from '../devices.ts';
import { ALL_KINDS, type AuditOptions, type Place } from './types.ts';

/** A range of widths to audit under one set of conditions. */
export interface Run {
  from: number;
  to: number;
  height: number;
  safeArea: Edges;
  pointer: PointerKind;
  minTargetSize: number;
  minTextSize: number;
  device?: string;
  /** It reports nothing. */
  isProbe?: boolean;
}

export const LARGEST = 16384;

/** What `auditLayout`, the panel and the command audit unless they are told otherwise. */
export const DEFAULTS = {
  widths: [320, 2560],
  heights: [700],
  // What a finger is used on is held both ways.
  devices: listed.flatMap((device) => (device.pointer === 'touch' ? [device, turnDevice(device)] : device)),
  kinds: ALL_KINDS,
} as const satisfies AuditOptions;

const isScreenSize = (value: unknown): boolean => isNumber(value) && value >= 1 && value <= LARGEST;

const isDevice = (device: Partial<Device> | null): boolean =>
  typeof device?.name === 'string' &&
  isScreenSize(device.width) &&
  isScreenSize(device.height) &&
  /^(touch|mouse)$/.test(device.pointer ?? 'touch');

const isPx = described((value) => isNumber(value) && value >= 0, 'a finite number of px, 0 or more');

const RULES: Rules = {
  widths: described(
    (value) => isVec2(value) && value.every(isScreenSize) && Math.ceil(value[0]) <= value[1],
    `[min, max] in px from 1 to ${LARGEST}, the smaller first, such as [320, 2560]`,
  ),
  heights: described(
    (value) => Array.isArray(value) && value.length > 0 && value.every(isScreenSize),
    `one or more heights in px from 1 to ${LARGEST}, such as [640, 1080]`,
  ),
  devices: described(
    (value) => Array.isArray(value) && value.every(isDevice),
    'a list of {name, width, height, safeArea, pointer}, such as the devices that rectnode/review exports',
  ),
  kinds: described(
    (value) => Array.isArray(value) && value.length > 0 && value.every((kind) => ALL_KINDS.includes(kind)),
    `a list of one or more of ${ALL_KINDS.join(', ')}`,
  ),
  minTargetSize: isPx,
  minTextSize: isPx,
  signal: described(
    (value) => typeof (value as AbortSignal).throwIfAborted === 'function',
    "an AbortController's signal",
  ),
  onProgress: described((value) => typeof value === 'function', 'a function'),
};

export const refuse = (problem: string): never => fail('auditLayout', problem);

export function checkOptions(options: AuditOptions): void {
  if (typeof options !== 'object' || !options) refuse(`the options are ${show(options)}. Use an object`);
  const unknown = Object.keys(options).find((key) => !Object.hasOwn(RULES, key));
  if (unknown) refuse(`there is no option ${show(unknown)}. Use ${Object.keys(RULES).join(', ')}`);
  checkValues(options, RULES, (...fault) => refuse(describeFault(...fault)));
  for (const device of options.devices ?? [])
    checkViewport(device, (...fault) => fail(device.name, describeFault(...fault)));
}

/**
 * Screens that report nothing, but tell an overlap from a badge: two nodes that are apart on one of them do not belong
 * together, however few sizes were asked for.
 */
export const PROBES: readonly Run[] = [1920, 2560, 320].map((width) => ({
  from: width,
  to: width,
  height: 1080,
  safeArea: 0,
  pointer: 'mouse',
  minTargetSize: 0,
  minTextSize: 0,
  isProbe: true,
}));

/** The screens that some options name. The scene's own conditions may add to them. */
export function planRuns(options: AuditOptions): Run[] {
  const { widths, heights } = options;
  const devices = options.devices ?? (widths || heights ? [] : DEFAULTS.devices);
  const onDevices = devices.map(({ name, width, height, safeArea, pointer }) => ({
    ...runAt([Math.round(width), Math.round(width)], height, pointer ?? 'touch', options),
    safeArea: safeArea ?? 0,
    device: name,
  }));
  if (options.devices?.length && !widths && !heights) return onDevices;
  const swept = [...new Set(heights ?? DEFAULTS.heights)];
  return [...swept.map((height) => runAt(widths ?? DEFAULTS.widths, height, 'touch', options)), ...onDevices];
}

export const runAt = (
  [min, max]: readonly [number, number],
  height: number,
  pointer: PointerKind,
  { minTargetSize, minTextSize = 10 }: AuditOptions,
): Run => ({
  from: Math.ceil(min),
  to: Math.floor(max),
  height,
  safeArea: 0,
  pointer,
  minTargetSize: minTargetSize ?? (pointer === 'touch' ? 44 : 24),
  minTextSize,
});

/** A device has a pointer of its own, which its name tells. */
export const placeOfRun = ({ from, to, height, device, pointer }: Run): Place => ({
  height,
  widths: [from, to],
  ...(device !== undefined ? { device } : pointer === 'mouse' && { pointer }),
});
