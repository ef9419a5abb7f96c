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

/** A finding, with the keys by which the story finds its nodes again. */
export interface Located extends Finding {
  keys: string[];
}

export interface Report {
  request: AuditRequest;
  findings: Located[];
  coverage: Coverage;
  /** The window could not be resized, so the page's body stood in for it. */
  isWindowless: boolean;
}

export type AuditStatus =
  | { state: 'idle' }
  | { state: 'running'; done: number }
  | ({ state: 'finished' | 'outdated' } & Report)
  | { state: 'failed'; message: string };

export const EVENTS = {
  run: `${ADDON}/run`,
  stop: `${ADDON}/stop`,
  status: `${ADDON}/status`,
  /** The story is no longer the one that was audited. */
  changed: `${ADDON}/changed`,
  highlight: `${ADDON}/highlight`,
};
