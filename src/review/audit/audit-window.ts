import type { Viewport } from '../../core/geometry.ts';
import { NODE } from '../../dom/node/parts.ts';
import { occupy, SHORT_SLICE_MS, type Host } from './screen/host.ts';
import { WINDOW_HEIGHT } from './options.ts';
import { sweep } from './sweep.ts';
import type { AuditOptions, Finding } from './types.ts';
import { windowHost } from './screen/window-host.ts';

export { keysOf } from './ledger.ts';
export { keyNodes } from './survey/labels.ts';
export { WINDOW_HEIGHT };
export { hasScene } from './scene-root.ts';
export { ALL_KINDS } from './types.ts';

/**
 * `auditLayout`, but what it resizes is the window, so media queries, `vw` and `resize` listeners count.
 * It must run in a frame of the same origin as the page around it. It rejects unless `hasScene(root)`, which is false
 * too where all the nodes are in a `DeviceMatrix`. With `document.body` as the root, it sees portals.
 */
export async function auditWindow(
  root: Element,
  options: AuditOptions = {},
  sliceMs = SHORT_SLICE_MS,
): Promise<Finding[]> {
  const hostOf = (element: HTMLElement): Host => ({ ...windowHost(element), sliceMs });
  const countNodes = (): number => root.querySelectorAll(NODE).length;
  const audit = (): Promise<Finding[]> => sweep(root, options, hostOf, () => WINDOW_HEIGHT);
  const before = countNodes();
  const findings = await audit();
  // Nodes that came meanwhile were seen at only some widths. Once more is enough: a game may never stop adding them.
  return countNodes() > before ? audit() : findings;
}

/** Gives the window that an element is in a screen's size, insets and pointer. Returns the way to undo that. */
export function setWindow(root: Element, screen: Viewport): () => void {
  return occupy(windowHost(root as HTMLElement), screen);
}
