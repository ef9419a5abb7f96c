import { CANVAS } from '../../dom/node/parts.ts';
import { elementHost } from './screen/element-host.ts';
import { sweep } from './sweep.ts';
import type { AuditOptions, Finding } from './types.ts';

/** A plain wrapper around an absolute canvas has no height, and the canvas fills the window. */
const presentHeight = (root: HTMLElement): number =>
  root.clientHeight || root.querySelector(CANVAS)?.clientHeight || innerHeight;

/**
 * Finds the sizes at which a scene breaks. The element, a canvas or an ancestor of one, stands in for the screen: it is
 * resized for real between paints, and its size, scrolling and focus are put back. In jsdom it rejects.
 *
 * @example expect(await auditLayout(container, { widths: [320, 1920], heights: [640, 1080] })).toEqual([]);
 */
export function auditLayout(element: Element, options: AuditOptions = {}): Promise<Finding[]> {
  return sweep(element, options, elementHost, presentHeight);
}
