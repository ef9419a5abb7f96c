import type { Viewport } from '../../core/geometry.ts';
import { NODE } from '../../dom/node/parts.ts';
import { keyNodes } from './survey/labels.ts';
import { occupy, type Host } from './screen/host.ts';
import { sweep } from './sweep.ts';
import type { AuditOptions, AuditResult } from './types.ts';
import { windowHost } from './screen/window-host.ts';

export { keysOf } from './ledger.ts';
export { keyNodes };
export { hasScene } from './scene-root.ts';

/**
 * `auditLayout`, but what it resizes is the window, so media queries, `vw` and `resize` listeners count.
 * It must run in a frame of the same origin as the page around it, unless `manners` has another way to resize it. It
 * rejects unless `hasScene(root)`, which is false too where all the nodes are in a `DeviceMatrix`. With `document.body`
 * as the root, it sees portals.
 */
export async function auditWindow(
  root: Element,
  options: AuditOptions = {},
  manners: Partial<Host> = {},
): Promise<AuditResult> {
  const hostOf = (element: HTMLElement): Host => ({ ...windowHost(element), ...manners });
  const nodeKeys = (): string[] => [...keyNodes(root)].flatMap(([element, key]) => (element.matches(NODE) ? key : []));
  const audit = (): Promise<AuditResult> => sweep(root, options, hostOf);
  const before = new Set(nodeKeys());
  const findings = await audit();
  // Nodes that came meanwhile were seen at only some widths. Once more is enough: a game may never stop adding them.
  return nodeKeys().every((key) => before.has(key)) ? findings : audit();
}

/** Gives the window that an element is in a screen's size, insets and pointer. Returns the way to undo that. */
export function setWindow(root: Element, screen: Viewport): () => void {
  return occupy(windowHost(root as HTMLElement), screen);
}
