import { originOf } from '../../node/events.ts';
import { BUTTON, FIELD, LINK } from '../../node/interactive.ts';
import { PRESSED } from '../../node/parts.ts';
import { isComponent, recordOf } from '../../node/record.ts';
import { afterDispatch, clickByScript } from '../dispatch.ts';
import type { Session } from '../session.ts';
import { emit } from './emit.ts';
import { showPressed } from './press.ts';

export function releaseSpace(session: Session): void {
  if (session.space) showPressed(session, session.space.node);
  session.space = undefined;
}

/** Enter presses as it goes down and Space as it comes up, as on a button. */
export function onKey(session: Session, event: KeyboardEvent): void {
  const target = originOf(event);
  const node = recordOf(target);
  const isSpace = event.key === ' ';
  const isDown = event.type === 'keydown';
  const held = session.space;
  if (isSpace && !isDown) releaseSpace(session);
  if (!node?.props.onPress || node.props.disabled || !(isSpace || event.key === 'Enter')) return;
  const presses = isSpace ? !isDown && held?.node === node : isDown;
  if (isDown !== isSpace) session.cause = { by: 'keyboard', at: event.timeStamp };
  if (target.matches(isSpace ? `${FIELD},${LINK}:not([role=button])` : FIELD)) return;
  if (event.repeat) return event.preventDefault();

  afterDispatch(event, () => {
    const clicksItself = target.matches(isSpace ? BUTTON : `${BUTTON},${LINK}`);
    const prevented = event.defaultPrevented;
    // The user's handler may veto the key. A design system's button prevents it only to do the pressing itself.
    if (prevented && !(isComponent(node.props) && clicksItself)) return;
    if (!clicksItself) event.preventDefault();
    if (isSpace && isDown) {
      session.space = { node, by: prevented ? 'component' : 'click' };
      target.toggleAttribute(PRESSED, true);
    } else if (presses && !clicksItself) {
      clickByScript(target);
    } else if (presses && (prevented || held?.by === 'component')) {
      event.preventDefault();
      session.cause = undefined;
      emit(node, 'onPress', { target, nativeEvent: event, pointerType: 'keyboard', pointerId: -1 });
    }
  });
}
