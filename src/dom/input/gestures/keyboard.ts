import { listen, originOf } from '../../node/events.ts';
import type { GestureProps } from '../../node/gesture-props.ts';
import { BUTTON, FIELD, LINK } from '../../node/interactive.ts';
import { isComponent, type NodeRecord } from '../../node/record.ts';
import { afterDispatch, clickByScript, swallow } from '../dispatch.ts';
import type { Hold, Session } from '../session.ts';
import { emit } from './emit.ts';
import { holdableAt, isHeld, releaseHold, startHold } from './hold.ts';

/* Enter presses as it goes down and Space as it comes up, as on a button. Either holds the node in between. */

/** A long press replaces `onPress`, and `onPressEnd` comes before it. For those, Enter too presses as it comes up. */
const awaitsRelease = ({ onPress, onPressEnd, onLongPress }: GestureProps): boolean =>
  !!(onLongPress || (onPress && onPressEnd));

const clicksItself = (target: Element, key: string): boolean =>
  target.matches(key === ' ' ? BUTTON : `${BUTTON},${LINK}`);

/** The user's handler may veto a key. A design system's button prevents it only to do the pressing itself. */
const pressesItself = ({ props, element }: NodeRecord, { key }: KeyboardEvent): boolean =>
  isComponent(props) && clicksItself(element!, key);

/** Space types in a field, and scrolls the page from a link. */
const hasOwnUse = (target: Element, key: string): boolean =>
  target.matches(key === ' ' ? `${FIELD},${LINK}:not([role=button])` : FIELD);

/** A click by script would lose the modifier that opens a link in a new tab. */
const opensElsewhere = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.shiftKey || event.altKey) && originOf(event).matches(LINK);

/** A handler may have moved focus. A test's key may come to an element that never had it. */
const hasLostFocus = (target: Element, { isTrusted }: Event): boolean =>
  isTrusted && (target.getRootNode() as Document).activeElement !== target;

function press(session: Session, node: NodeRecord, event: KeyboardEvent, by: Hold['onRelease']): void {
  const target = node.element!;
  if (by === 'nothing' || node.props.disabled) return;
  if (by === 'press' || !node.root) {
    event.preventDefault();
    session.cause = undefined;
    emit(node, 'onPress', { target, nativeEvent: event, pointerType: 'keyboard', pointerId: -1 });
  } else if (by === 'click') {
    session.cause = { by: 'keyboard', at: event.timeStamp };
    clickByScript(target);
  }
}

/** After the user's handlers: holds the node, and presses it unless that must wait. */
function takeKey(session: Session, node: NodeRecord, event: KeyboardEvent, button: ' ' | 'Enter'): void {
  const target = node.element!;
  const isNative = clicksItself(target, button);
  const prevented = event.defaultPrevented;
  if (prevented && !pressesItself(node, event)) return;
  if (!isNative) event.preventDefault();
  const by = prevented ? 'press' : isNative ? 'native-click' : node.props.onPress ? 'click' : 'nothing';

  // A pad sends Enter once its own hold has ended. macOS reports no key coming up while Command is down.
  const holds = session.hold?.button !== 'A' && !event.metaKey && !!node.root && !hasLostFocus(target, event);
  const waits = button === ' ' || (holds && awaitsRelease(node.props) && !opensElsewhere(event));
  const putsOffClick = waits && button === 'Enter' && by === 'native-click';
  if (putsOffClick) event.preventDefault();
  if (holds) startHold(session, node, event, { button, onRelease: putsOffClick ? 'click' : waits ? by : 'nothing' });
  if (!waits) press(session, node, event, by);
}

export function onKeyDown(session: Session, event: KeyboardEvent): void {
  const { key } = event;
  const target = originOf(event);
  const node = holdableAt(target);
  if (!node || (key !== ' ' && key !== 'Enter')) return;
  if (key === 'Enter') session.cause = { by: 'keyboard', at: event.timeStamp };
  if (hasOwnUse(target, key)) return;
  // Some remotes repeat a key without saying so.
  if (event.repeat || (isHeld(session) && session.hold!.control === node)) return event.preventDefault();
  afterDispatch(event, () => takeKey(session, node, event, key));
}

/** Preventing the key would stop its click too, but Chromium would then leave the button `:active`. */
function stopClickOf(button: HTMLElement): void {
  const stop = listen(
    button.ownerDocument,
    ['click'],
    (click) => {
      if (originOf(click) === button) swallow(click);
      stop();
    },
    true,
  );
  setTimeout(stop);
}

export function onKeyUp(session: Session, event: KeyboardEvent): void {
  const { hold } = session;
  if (event.key === ' ' && holdableAt(originOf(event))) session.cause = { by: 'keyboard', at: event.timeStamp };
  if (hold?.button !== event.key) return;
  session.hold = undefined;
  const node = hold.control!;
  if (!releaseHold(hold, event)) return void (hold.onRelease === 'native-click' && stopClickOf(hold.target));
  afterDispatch(event, () => {
    if (!event.defaultPrevented) press(session, node, event, hold.onRelease);
    else if (pressesItself(node, event) && hold.onRelease !== 'nothing') press(session, node, event, 'press');
  });
}
