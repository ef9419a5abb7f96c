import type { AuditOptions, Finding } from '../review/audit/types.ts';
import { devices, orientDevice, turnDevice, type Device, type Orientation } from '../review/devices.ts';

/* What the toolbar and panel, in Storybook's window, agree on with the story, in its frame. */

export const ADDON = 'rectnode';

/** The toolbar's state. Storybook keeps it in the URL. */
export interface Globals {
  rectDraw: boolean;
  rectTouch: boolean;
  rectAnchors: boolean;
  rectInspect: boolean;
  /** A device's name, a size such as "512x700", or nothing for the story's own size. */
  rectDevice: string;
  /** Nothing for the way that the device is listed. */
  rectOrientation: Orientation | '';
}

export const INITIAL_GLOBALS: Globals = {
  rectDraw: false,
  rectTouch: false,
  rectAnchors: false,
  rectInspect: false,
  rectDevice: '',
  rectOrientation: '',
};

export type AuditRequest = Omit<AuditOptions, 'signal' | 'onProgress'>;

/** The value of `parameters.rectnode`, for a story, a file or the whole Storybook. */
export interface RectnodeParameters extends AuditRequest {
  /**
   * Leaves the story as it is, and hides the panel.
   * @default false
   */
  disable?: boolean;
}

/** A finding, with the keys by which the story finds its nodes again. */
export interface Located extends Finding {
  keys: string[];
}

export type AuditStatus =
  | { state: 'idle' }
  | { state: 'running'; done: number }
  | { state: 'finished'; findings: Located[] }
  | { state: 'failed'; message: string };

export const EVENTS = {
  run: `${ADDON}/run`,
  stop: `${ADDON}/stop`,
  status: `${ADDON}/status`,
  highlight: `${ADDON}/highlight`,
};

/** What a finger is used on is held both ways. */
export const AUDITED_DEVICES: readonly Device[] = devices.flatMap((device) =>
  device.pointer === 'touch' ? [device, turnDevice(device)] : device,
);

/** The screen that the toolbar asks for. A link may say anything, so what names no screen is none. */
export function screenFor(
  { rectDevice, rectOrientation }: Partial<Globals>,
  own: readonly Device[] = [],
): Device | undefined {
  const [, width, height] = /^([1-9]\d{0,4})x([1-9]\d{0,4})$/.exec(`${rectDevice}`) ?? [];
  const device: Device | undefined = height
    ? { name: rectDevice!, width: Number(width), height: Number(height), safeArea: 0, pointer: 'touch' }
    : [...own, ...devices].find(({ name }) => name === rectDevice);
  const isTurned = rectOrientation === 'portrait' || rectOrientation === 'landscape';
  return device && isTurned ? orientDevice(device, rectOrientation) : device;
}
