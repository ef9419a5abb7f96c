import type { Edges } from '../../core/geometry.ts';
import type { PointerKind } from '../../core/hit/touch.ts';
import { checkViewport } from '../../core/placement/check-screen.ts';
import { describeFault, fail, show } from '../../core/validate/messages.ts';
import { checkValues, described, isNumber, isVec2, type Rules } from '../../core/validate/rules.ts';
import type { Device } from '../devices.ts';
import { ALL_KINDS, type AuditOptions } from './types.ts';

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
}

export const LARGEST = 16384;

export const USUAL_WIDTHS = [320, 2560] as const;
/** The height to audit a window at, unless others are asked for. */
export const WINDOW_HEIGHT = 700;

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
export const BASELINES: readonly Run[] = [1920, 2560, 320].map((width) => ({
  from: width,
  to: width,
  height: 1080,
  safeArea: 0,
  pointer: 'mouse',
  minTargetSize: 0,
  minTextSize: 0,
}));

/** What to audit. `usualHeight` is for want of `heights`. */
export function planRuns(options: AuditOptions, usualHeight: number): Run[] {
  const { widths, heights, devices, minTargetSize, minTextSize = 10 } = options;
  const run = (from: number, to: number, height: number, pointer: PointerKind = 'touch'): Run => ({
    from,
    to,
    height,
    safeArea: 0,
    pointer,
    minTargetSize: minTargetSize ?? (pointer === 'touch' ? 44 : 24),
    minTextSize,
  });
  const onDevices = (devices ?? []).map(({ name, width, height, safeArea, pointer }) => ({
    ...run(Math.round(width), Math.round(width), height, pointer),
    safeArea: safeArea ?? 0,
    device: name,
  }));
  if (onDevices.length && !widths && !heights) return onDevices;
  const [min, max] = widths ?? USUAL_WIDTHS;
  const swept = [...new Set(heights ?? [Math.round(usualHeight)])];
  return [...swept.map((height) => run(Math.ceil(min), Math.floor(max), height)), ...onDevices];
}
