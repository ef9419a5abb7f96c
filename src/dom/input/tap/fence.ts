import { styleOf } from '../../measure/boxes.ts';
import { isInside, pathOf } from '../../node/ancestry.ts';
import type { Attributes } from '../../node/attributes.ts';
import { listen, originOf } from '../../node/events.ts';
import { isComponent, recordOf } from '../../node/record.ts';
import { clientPoint, type ReactClick } from '../dispatch.ts';
import { isReal } from '../hit/arbiter.ts';
import { sessionOf, type Fence, type Session } from '../session.ts';
import { groundAt, takesRightClicks, tapControlOf } from './beneath.ts';
import { redefine } from './copies.ts';

/*
 * A tap control may lie inside the map that it is drawn over, and its click would bubble up to that. So the click is
 * stopped just short of the map. React may listen further up, and is then sent a copy that goes round the map.
 */

const HANDLERS = { click: 'onClick', dblclick: 'onDoubleClick', contextmenu: 'onContextMenu' } as const;

type ClickType = keyof typeof HANDLERS;

export const isClick = (type: string): type is ClickType => type in HANDLERS;

type ClickHandler = (click: ReactClick) => void;

const fenceOf = ({ currentTarget, nativeEvent }: ReactClick): Fence | undefined => {
  const fence = currentTarget && sessionOf(currentTarget)?.taps.fences.get(nativeEvent);
  return fence?.control === currentTarget ? fence : undefined;
};

/** Has a tap control's handlers say where React listens, and keep a fenced click from its React ancestors. */
export function addFenceHandlers(attributes: Attributes, isDisabled: boolean): void {
  for (const name of Object.values(HANDLERS)) {
    const onClick = !isDisabled && (attributes[name] as ClickHandler | undefined);
    const onCapture = attributes[`${name}Capture`] as ClickHandler | undefined;
    attributes[`${name}Capture`] = (click: ReactClick): void => {
      const fence = fenceOf(click);
      if (onCapture) onCapture(click);
      if (!fence) return;
      fence.container = click.nativeEvent.currentTarget as HTMLElement;
      if (onClick) fence.callHandler = () => onClick(Object.assign(click, { currentTarget: fence.control }));
    };
    attributes[name] = (click: ReactClick): void => {
      const fence = fenceOf(click);
      if (onClick) onClick(click);
      if (fence) click.stopPropagation();
    };
  }
}

/** Maps and camera controls all take a finger's drags from the browser. */
const limitsTouchAction = (element: HTMLElement): boolean => /none|pan-|pinch/.test(styleOf(element).touchAction);

/** The ancestor that a click must not reach, and the child of it to stop the click at. A key's click has no ground. */
function findFence(control: HTMLElement, ground: HTMLElement | undefined): [HTMLElement, HTMLElement] | undefined {
  const isMap = (at: HTMLElement): boolean =>
    at === ground || ((!ground || isInside(ground, at)) && limitsTouchAction(at));
  // The page itself is no map, and its routers and menus need their clicks.
  const path = pathOf(control).filter((at) => !at.contains(control.ownerDocument.body));
  const index = path.findIndex((at) => at !== control && isMap(at));
  return index < 0 ? undefined : [path[index]!, path[index - 1]!];
}

/** An event's fields, to make a copy that stays at its target. */
const notBubbling = (event: Event): EventInit =>
  new Proxy(event, { get: (_, key) => key !== 'bubbles' && event[key as keyof Event] });

/** Has React handle a click as if it had bubbled up to its container. */
function sendToReact({ taps, presses }: Session, event: Event, fence: Fence, container: HTMLElement): void {
  const copy = new (event.constructor as typeof Event)(event.type, notBubbling(event));
  taps.copies.add(copy);
  taps.fences.set(copy, fence);
  // The press goes with it, unless a component may drop it on the way.
  const pending = presses.get(event);
  if (pending && !isComponent(pending.node.props) && presses.delete(event)) presses.set(copy, pending);
  // React has captured the click already, so the copy names its target only after that phase.
  const stop = listen(container, [event.type], () => redefine(copy, { target: originOf(event) }), true);
  if (event.defaultPrevented) copy.preventDefault();
  if (!container.dispatchEvent(copy)) event.preventDefault();
  stop();
}

/** Keeps a tap control's click, double click or right click from the ancestor that lies beneath it, if one does. */
export function fenceClick(session: Session, event: MouseEvent): void {
  const control = tapControlOf(originOf(event));
  if (!control) return;
  const { props } = recordOf(control)!;
  const isMenu = event.type === 'contextmenu';
  if (isMenu && !takesRightClicks(control)) return;
  const track = session.release?.track;
  const hasPoint = isReal(session.arbitration, event) && (event.detail > 0 || isMenu);
  const ground = track?.target === control ? track.tap?.ground : undefined;
  const [map, last] =
    findFence(control, ground ?? (hasPoint ? groundAt(control, clientPoint(event)) : undefined)) ?? [];
  if (!map || !last) return;

  const fence: Fence = { control };
  session.taps.fences.set(event, fence);
  const stop = listen(last, [event.type], (heard) => {
    if (heard !== event || event.cancelBubble) return;
    const { container = map, callHandler } = fence;
    if (container === map) {
      // No event can reach React and not the map. The node's own handler can be called, but a component's cannot.
      if (event.type === 'click' && isComponent(props) && (!callHandler || control.matches('a[href]'))) return;
      callHandler?.();
    } else if (isInside(map, container)) {
      sendToReact(session, event, fence, container);
    }
    event.stopPropagation();
  });
  setTimeout(stop);
}
