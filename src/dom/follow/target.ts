import { described } from '../../core/validate/rules.ts';
import { isElement } from '../node/ancestry.ts';

export type FollowerTarget = Element | { readonly current: Element | null | undefined };

export interface FollowerOptions {
  /**
   * The element whose rect the anchors are on, or a ref to it. While it is missing, hidden or scrolled out of view, the
   * follower is hidden.
   */
  target: FollowerTarget | null | undefined;
  /**
   * If it would leave its canvas, or the safe area that it is written in, it flips to the target's other side and has
   * `data-flipped`, and then slides inside. One that is stretched over its target does neither.
   * @default true
   */
  keepInside?: boolean | undefined;
}

export const isTarget = described(
  (value) => typeof value === 'object' && (isElement(value) || 'current' in value!),
  'an element, or a ref to one',
);

/** What the prop holds just now. A ref may hold anything. */
export const heldBy = (target: FollowerOptions['target']): unknown => (isElement(target) ? target : target?.current);

export function elementOf(target: FollowerOptions['target']): Element | undefined {
  const held = heldBy(target);
  return isElement(held) && held.isConnected ? held : undefined;
}
