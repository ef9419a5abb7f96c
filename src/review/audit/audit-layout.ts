import { elementHost } from './screen/element-host.ts';
import { sweep } from './sweep.ts';
import type { AuditOptions, AuditResult } from './types.ts';

/**
 * Finds the sizes at which a scene breaks. The element, a canvas or an ancestor of one, stands in for the screen: it is
 * resized for real between paints, and its size, scrolling and focus are put back. In jsdom it rejects.
 *
 * @example expect(await auditLayout(container)).toEqual([]);
 */
export function auditLayout(element: Element, options: AuditOptions = {}): Promise<AuditResult> {
  return sweep(element, options, elementHost);
}
