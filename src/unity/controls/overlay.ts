/** Toggles, sliders, fields and dropdowns keep their own art, over or in which a native element does the work. */
import { SPREAD } from '../../core/print/jsx.ts';
import type { Context } from '../context.ts';
import type { Draft, Props, Style } from '../draft.ts';
import type { Wiring } from './wiring.ts';

/** A native element that covers its node and draws nothing but its focus ring. */
export const overlay = (tag: string, props: Props, context: Context, style?: Style): Draft => ({
  tag,
  label: `${props.type ?? tag}`,
  props,
  style: { [SPREAD]: context.helper('overlay'), ...style },
});

/** As a label, the whole node and its touch margin lead to the native element. */
export const labelFor = (native: Draft): Wiring => ({ isControl: true, props: { as: 'label' }, native });

/** The same, with the native element laid over the node. */
export const coveredBy = (native: Draft): Wiring => ({ ...labelFor(native), overlay: [native] });
