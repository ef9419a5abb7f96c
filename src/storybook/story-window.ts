import { flushSync } from 'react-dom';
import { listen } from '../dom/node/events.ts';
import { onResize } from '../dom/observe/resize.ts';
import { auditWindow } from '../review/audit/audit-window.ts';
import { elementHost } from '../review/audit/screen/element-host.ts';
import { force, occupy, type Host } from '../review/audit/screen/host.ts';
import { keepStyle } from '../review/audit/screen/page-state.ts';
import { windowHost } from '../review/audit/screen/window-host.ts';
import type { AuditOptions, AuditResult } from '../review/audit/types.ts';
import type { Device } from '../review/devices.ts';
import { PANEL_ROOM, SEEN_PX } from '../review/inspector/styles.ts';
import { BEZEL, cornerRadius } from '../review/matrix/DeviceFrame.tsx';
import { beQuiet } from './story-changes.ts';

/** The frame that the story is in. There is none for a story that is opened by itself, or shown by another origin. */
export const storyFrame = (): HTMLElement | null => window.frameElement as HTMLElement | null;

/** What stands in for the story's screen: its window if that can be resized, and else an element. */
export function storyHost(root: HTMLElement): Host {
  const host = (storyFrame() ? windowHost : elementHost)(root);
  return {
    ...host,
    // Storybook opens an `act` for each change of the toolbar.
    flush: flushSync,
    hold() {
      beQuiet();
      return host.hold();
    },
  };
}

export const auditStory = (options: AuditOptions): Promise<AuditResult> =>
  auditWindow(document.body, options, storyHost(document.body));

/** The room left around a device, in px. */
const GUTTER = 20;

/** The caller is an effect, and React cannot render the readers from inside one. */
const afterCommit = (work: () => void): void => queueMicrotask(work);

const bezel = (scale: number): string => `0 0 0 ${4 / scale}px ${BEZEL}, 0 0 0 ${5 / scale}px #8889`;

/** The frame is scaled from outside, so that a px in the story is still one of the device's. */
function occupyFrame(frame: HTMLElement, device: Device, hasPanel: boolean): () => void {
  const room = frame.parentElement!;
  const { style } = document.documentElement;
  const leave = occupy(windowHost(document.body), device, afterCommit);
  force(frame, { position: 'absolute', inset: '50% auto auto 50%', margin: '0', translate: '-50% -50%' });
  force(frame, { 'border-radius': `${cornerRadius(device)}px` });
  function fit(): void {
    // On a phone the panel lies along the foot.
    const aside = hasPanel && room.clientWidth > 1.75 * PANEL_ROOM ? PANEL_ROOM : 0;
    const across = (room.clientWidth - aside - 2 * GUTTER) / device.width;
    const scale = Math.max(0.05, Math.min(1, across, (room.clientHeight - 2 * GUTTER) / device.height));
    force(frame, { scale: `${scale}`, 'box-shadow': bezel(scale), 'margin-left': `${-aside / 2}px` });
    style.setProperty(SEEN_PX, `${1 / scale}`);
  }
  fit();
  const stopFitting = onResize(room, fit);
  return () => {
    stopFitting();
    style.removeProperty(SEEN_PX);
    leave();
  };
}

/** At full size, since scaling it from inside would change every size that is given in screen px. */
function occupyBody(device: Device): () => void {
  const { body, documentElement } = document;
  const restorePage = keepStyle(documentElement);
  const leave = occupy(elementHost(body), device, afterCommit);
  force(documentElement, { overflow: 'auto', background: 'Canvas' });
  force(body, { overflow: 'auto', margin: `${GUTTER}px auto`, 'box-shadow': bezel(1) });
  force(body, { 'border-radius': `${cornerRadius(device)}px` });
  return () => {
    restorePage();
    leave();
  };
}

/** Gives the story's page a device's screen, beside an inspector's panel if it has one. Returns the way to take it back. */
export function putOnDevice(device: Device, hasPanel: boolean): () => void {
  const frame = storyFrame();
  const leave = frame ? occupyFrame(frame, device, hasPanel) : occupyBody(device);
  // The frame outlives a page that reloads.
  const stopListening = listen(window, ['pagehide'], () => frame && leave());
  return () => {
    stopListening();
    leave();
  };
}
