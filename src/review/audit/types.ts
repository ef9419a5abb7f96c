import type { Device } from '../devices.ts';

/** What `auditLayout` looks for unless it is given `kinds`. */
export const USUAL_KINDS = [
  'off-screen',
  'overlap',
  'collapsed',
  'small-target',
  'unsafe-area',
  'content-overflow',
] as const;

/** Every kind, in the order that findings are listed in. */
export const ALL_KINDS = [...USUAL_KINDS, 'small-text', 'clipped-text', 'unreachable'] as const;

/** The kinds of fault that `auditLayout` finds. */
export type FindingKind = (typeof ALL_KINDS)[number];

/** One fault, over one unbroken range of widths at one height, or on one device. */
export interface Finding {
  kind: FindingKind;
  /** The names of the nodes at fault, in document order: two for an overlap. A node with no name is described. */
  nodes: string[];
  /** In screen px. */
  height: number;
  /** Whole screen px. The fault shows at both ends, and at every width between. */
  widths: [from: number, to: number];
  /** The name of the device that it was found on, if any. */
  device?: string;
  /** Such as "score overlaps timer at widths 320 to 512 (height 700)". */
  message: string;
}

export interface AuditOptions {
  /**
   * Every whole width in this range is audited, in screen px.
   * @default [320, 2560], unless `devices` alone is given
   */
  widths?: readonly [min: number, max: number] | undefined;
  /**
   * The heights to audit those widths at, in screen px.
   * @default the element's present height
   */
  heights?: readonly number[] | undefined;
  /**
   * Screens to audit too, each at its own size, with its insets and its kind of pointer.
   * @default []
   */
  devices?: readonly Device[] | undefined;
  /**
   * The kinds of fault to look for.
   * @default all but `small-text`, `clipped-text` and `unreachable`
   */
  kinds?: readonly FindingKind[] | undefined;
  /**
   * The least font size that `small-text` lets pass, in screen px.
   * @default 10
   */
  minTextSize?: number | undefined;
  /**
   * The side of the square that every control must win, in screen px.
   * @default 44, or 24 on a device with a mouse
   */
  minTargetSize?: number | undefined;
  /**
   * Stops the audit, which then rejects with the signal's reason.
   * @default none
   */
  signal?: AbortSignal | undefined;
  /**
   * Hears how much is done, from 0 to 1. The page is at its own size during the call.
   * @default none
   */
  onProgress?: ((done: number) => void) | undefined;
}
