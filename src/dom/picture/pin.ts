import { styleOf } from '../measure/boxes.ts';
import { COVERING, type Layer } from './layer.ts';

/*
 * A picture is a child of its node, so where that scrolls, as a tall dialog does, it would go with the content.
 * A sticky box holds it in place. That is added only once the node has scrolled: in any other node it would stick to
 * a scroller further out.
 */

/** A sticky box moves only as far as its margins let it. This is in px, each way. */
const TRAVEL = 2 ** 20;

/** The `inset` that sticks a box to a scroller's own edges, and not inside its padding. */
export function stickingPlace(scroller: Element): string {
  const { paddingTop, paddingLeft } = styleOf(scroller);
  return `calc(-1 * ${paddingTop}) auto auto calc(-1 * ${paddingLeft})`;
}

export function pinned(layer: Layer, inset: string): Layer {
  const sticky = { display: 'block', position: 'sticky', inset, width: '100%', height: '100%', margin: -TRAVEL };
  return {
    style: { position: 'absolute', ...COVERING, zIndex: -1, contain: 'layout', direction: 'ltr' },
    inside: [{ style: sticky, inside: [layer] }],
  };
}
