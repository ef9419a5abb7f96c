import type { Device } from '../devices.ts';

/** Every kind, in the order that findings are listed in. */
export const ALL_KINDS = [
  'off-screen',
  'overlap',
  'collapsed',
  'small-target',
  'unsafe-area',
  'content-overflow',
  'small-text',
  'clipped-text',
  'unreachable',
  'hidden-control',
] as const;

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
  /** Set if it shows only with a mouse. */
  pointer?: 'mouse';
  /** Its measure and its cause, such as "by 96 px at width 320; timer covers the right of score". */
  detail: string;
  /** The width at which it is largest, in screen px. */
  worstWidth: number;
}

/** Where a finding shows. */
export type Place = Pick<Finding, 'height' | 'widths' | 'device' | 'pointer'>;

/** Something that looks like a fault, or was not checked, and is taken to be meant. */
export interface PassedOver {
  nodes: string[];
  /** Such as "count overlaps bag, but does so on every screen, as a badge does". */
  message: string;
}

/** What an audit looked at. An all-clear says nothing of the rest. */
export interface Coverage {
  /** How many nodes, plain controls and plain texts were audited. */
  nodes: number;
  /** How many screens they were audited on. Each width, at each height and with each pointer, is one. */
  screens: number;
  /** Those screens. */
  places: Place[];
  passedOver: PassedOver[];
  /** What it could not see, as sentences. */
  unseen: string[];
}

/** The findings. `coverage` is not enumerable, so a clean result equals `[]`. */
export type AuditResult = Finding[] & { readonly coverage: Coverage };

export interface AuditOptions {
  /**
   * Every whole width in this range is audited, in screen px.
   * @default [320, 2560], unless `devices` alone is given
   */
  widths?: readonly [min: number, max: number] | undefined;
  /**
   * The heights to audit those widths at, in screen px. More are added where a `when` needs them.
   * @default [700]
   */
  heights?: readonly number[] | undefined;
  /**
   * Screens to audit too, each at its own size, with its insets and its kind of pointer.
   * @default every listed device, held both ways, unless `widths` or `heights` is given
   */
  devices?: readonly Device[] | undefined;
  /**
   * The kinds of fault to look for.
   * @default every kind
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
