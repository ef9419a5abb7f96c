import { isUsable } from '../../measure/usable.ts';
import { originOf } from '../../node/events.ts';
import { hearsPresses } from '../../node/gesture-props.ts';
import { recordOf, type NodeRecord } from '../../node/record.ts';
import type { PadStep } from '../pad.ts';
import type { Hold, Session } from '../session.ts';
import { mayPress } from './click.ts';
import { endPress, giveUp, startPress } from './press.ts';

/* A key or a pad's A holds the focused node, through the same press as a finger's. */

/** The node that an element is, if that can be held now. */
export function holdableAt(element: Element): NodeRecord | undefined {
  const node = recordOf(element);
  if (!node || node.props.disabled) return;
  // A slider goes to where it is pressed, which for a key would be its middle. A plain one ignores these keys.
  const isSlider = node.props.role === 'slider' && !node.props.onPress;
  return hearsPresses(node.props) && !isSlider ? node : undefined;
}

/** Whether a key or a pad holds a node that would hear of that. Until it lets go, another adds nothing. */
export const isHeld = ({ hold }: Session): boolean =>
  !!hold && hold.press !== 'ended' && !!(hold.control!.props.onPressEnd || hold.control!.props.onLongPress);

export function cancelHold(session: Session): void {
  const { hold } = session;
  session.hold = undefined;
  if (hold) giveUp(hold);
}

export function startHold(
  session: Session,
  node: NodeRecord,
  nativeEvent: Event,
  { button, onRelease }: Pick<Hold, 'button' | 'onRelease'>,
): void {
  cancelHold(session);
  const source = { target: node.element!, nativeEvent, pointerType: button === 'A' ? 'virtual' : 'keyboard' };
  session.hold = {
    ...source,
    pointerId: -1,
    session,
    button,
    onRelease,
    press: 'none',
    history: new Set(),
    tap: undefined,
  };
  startPress(session.hold, node);
}

/** Ends a hold whose button has come up, and says whether it has earned a click. */
export function releaseHold(hold: Hold, event: Event): boolean {
  hold.nativeEvent = event;
  if (originOf(event) !== hold.target || !isUsable(hold.target)) giveUp(hold);
  const isEarned = mayPress(hold);
  endPress(hold, false);
  return isEarned;
}

export function onPad(session: Session, event: CustomEvent<PadStep>): void {
  const { hold } = session;
  const node = holdableAt(originOf(event));
  if (event.detail === 'down') {
    if (node && !isHeld(session)) startHold(session, node, event, { button: 'A', onRelease: 'nothing' });
  } else if (event.detail === 'up') {
    const clicks = hold?.button === 'A' ? releaseHold(hold, event) : !node;
    if (!clicks) event.preventDefault();
  } else if (hold?.button === 'A') {
    cancelHold(session);
  }
}
