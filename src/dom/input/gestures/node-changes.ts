import { isControl } from '../../../core/hit/touch.ts';
import { pans } from '../../node/gesture-props.ts';
import type { NodeRecord, NodeState } from '../../node/record.ts';
import { sessionOf } from '../session.ts';
import { endPan } from './pan.ts';
import { giveUp } from './press.ts';

/* Every start has its end, whatever becomes of the node in between. */

function cancelPans(node: NodeRecord): void {
  const session = sessionOf(node.element!);
  for (const track of session?.tracks.values() ?? []) if (track.pan?.node === node) endPan(track, true);
  // A finger at rest in a pinch has no pan to end.
  session?.pinches.get(node.element!)?.forEach(({ stop }) => stop());
  session?.pinches.delete(node.element!);
}

function cancelPresses(node: NodeRecord): void {
  const session = sessionOf(node.element!);
  for (const press of [...(session?.tracks.values() ?? []), session?.hold]) if (press?.control === node) giveUp(press);
}

/** Cancels what a node is part of, when it is disabled or unmounted. */
export function cancelGesturesOf(node: NodeRecord): void {
  cancelPans(node);
  cancelPresses(node);
}

/** Cancels the gestures that a node could not end in its next state, while it still has the handlers to hear that. */
export function cancelGesturesLostIn(next: NodeState, node: NodeRecord): void {
  const { props, role } = node;
  if (pans(props) !== pans(next.props) || (props.onPanEnd && !next.props.onPanEnd)) cancelPans(node);
  if ((isControl(role) && !isControl(next.role)) || (props.onPressEnd && !next.props.onPressEnd)) cancelPresses(node);
}
