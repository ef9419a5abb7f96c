'use client';

import { createContext } from 'react';
import type { Host } from './audit/screen/host.ts';
import type { AuditOptions, Finding } from './audit/types.ts';
import type { Device } from './devices.ts';

/** What a page that shows the scene in a window of its own, as Storybook does, offers the review tools in it. */
export interface Surroundings {
  /** An element for the inspector's panel to lie over, where the scene's window is a small device in a larger page. */
  room?: HTMLElement | undefined;
  /** What stands in for the screen, where the scene's window can be resized. */
  hostOf?: ((root: HTMLElement) => Host) | undefined;
  /** The devices that the scene is for, and what counts as a fault on them. */
  audited?: Pick<AuditOptions, 'devices' | 'kinds' | 'minTargetSize' | 'minTextSize'>;
  /** Hears of an inspector that shows a panel, and returns what to call when that goes. */
  onPanel?: (() => () => void) | undefined;
  /** The address that opens a finding of a matrix on its device. */
  linkTo?: ((finding: Finding, device: Device, minTargetSize: number | undefined) => string) | undefined;
  /** Such a link has been followed, so the window is that device. */
  showsFault?: boolean;
}

export const SurroundingsContext = createContext<Surroundings>({});
