import type { AuditOptions, Coverage, Finding } from '../review/audit/types.ts';

/* What the toolbar and panel, in Storybook's window, agree on with the story, in its frame. */

export const ADDON = 'rectnode';
export const PANEL = `${ADDON}/audit`;

export type AuditRequest = Omit<AuditOptions, 'signal' | 'onProgress'>;

/** The value of `parameters.rectnode`, for a story, a file or the whole Storybook. */
export interface RectnodeParameters extends AuditRequest {
  /**
   * Leaves the story as it is, and hides the panel.
   * @default false
   */
  disable?: boolean;
}

export interface Report {
  request: AuditRequest;
  findings: Finding[];
  coverage: Coverage;
  /** The window could not be resized, so the page's body stood in for it. */
  isWindowless: boolean;
  /** The nodes that had a trial change in place, so that the report is not of the story as it is written. */
  tried: string[];
}

export type AuditStatus =
  | { state: 'idle' }
  | { state: 'running'; done: number }
  | ({ state: 'finished' | 'outdated' } & Report)
  | { state: 'failed'; message: string };

/** How the marked fault stands on the screen that the story is on. */
export type Sighting = { rectFault: string; screen: string; tried: string[] } & (
  | { state: 'found'; fault: string; detail: string }
  | { state: 'gone' }
  | { state: 'absent'; nodes: string[] }
  | { state: 'failed'; message: string }
);

/** A fault's mend, or with no JSX the reason why it has none. */
export interface Offer extends Pick<Finding, 'kind' | 'nodes'> {
  jsx: string;
  reason: string | undefined;
}

export type MendStatus =
  | { state: 'none' }
  | { state: 'seeking'; done: number }
  | { state: 'found'; offers: Offer[] }
  | { state: 'failed'; message: string };

export const EVENTS = {
  run: `${ADDON}/run`,
  stop: `${ADDON}/stop`,
  status: `${ADDON}/status`,
  /** The story is no longer the one that was audited. */
  changed: `${ADDON}/changed`,
  sighting: `${ADDON}/sighting`,
  mends: `${ADDON}/mends`,
  /** Asks for some mends to be on the story, and no others. */
  wear: `${ADDON}/wear`,
  worn: `${ADDON}/worn`,
};
