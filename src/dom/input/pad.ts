/** A pad has no events of its own. `rectnode/focus` polls it, and sends this one, so it needs none of the gestures' code. */
export const PAD_EVENT = 'rectnode-pad';

/** What A has done. Every press ends in `over`: after its click, or else cancelled. */
export type PadStep = 'down' | 'up' | 'over';

/** False for an `up` that must not click, as after a long press. */
export const tellOfPad = (target: Node, detail: PadStep): boolean =>
  target.dispatchEvent(new CustomEvent(PAD_EVENT, { detail, cancelable: true, composed: true }));
