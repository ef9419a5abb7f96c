import { handlerRole } from '../core/hit/touch.ts';
import { isElement } from '../dom/node/ancestry.ts';
import type { NodeRecord } from '../dom/node/record.ts';
import { warn } from '../dom/node/warn.ts';
import { renderedProps } from './internals.ts';

/** A component may give its element handlers of its own. Only React's private props show them, so no role rests on that. */
function warnOfHiddenHandlers({ element, props, role }: NodeRecord): void {
  if (!element || role !== 'decoration' || props.touch) return;
  if (handlerRole(renderedProps(element)) === 'decoration') return;
  const cure = 'Add touch="solid" to let it have input, or touch="through" if it is decoration';
  warn(props, `the component given as "as" has pointer handlers of its own, but input passes the node. ${cure}`);
}

/** Warns of what the component that is a node's `as` has made of it. Call it only in development. */
export function warnOfComponent(node: NodeRecord): void {
  const cure = 'Spread them on the element that gets the ref';
  const name = node.element?.getAttribute('data-rect-node');
  // A component that is a node itself has the attribute anyway, but not this node's name.
  if (name === null || (name === '' && node.props.name))
    warn(node.props, `the component given as "as" does not pass its props on. ${cure}`);
  warnOfHiddenHandlers(node);
}

/** Warns if a component has given a node's ref a handle or an instance. Call it only in development. */
export function warnOfRef({ props }: NodeRecord, held: object | null): void {
  if (!held || isElement(held)) return;
  const cure = 'Pass the ref on to the element that gets the props';
  warn(props, `the ref of the component given as "as" is not an element, so the node is only placed. ${cure}`);
}
