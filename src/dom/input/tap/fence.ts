import { styleOf } from '../../measure/boxes.ts';
import { isInside, pathOf } from '../../node/ancestry.ts';
import { listen, originOf } from '../dispatch.ts';
import { TAP } from './rules.ts';

/*
 * A tap control may lie inside the map that it is drawn over, and its click would bubble up to that. So the click is
 * stopped just short of the map. React listens further up, so the control's `onClick` is then called from here.
 */

/** The kinds of click that a tap control is sent. */
export const CLICK_HANDLERS = { click: 'onClick', dblclick: 'onDoubleClick', contextmenu: 'onContextMenu' } as const;

/** A click, as React hands it to a handler. */
interface ReactClick {
  target: EventTarget;
  currentTarget: EventTarget;
  nativeEvent: Event;
}

type ClickHandler = (click: ReactClick) => void;

/** The clicks that React has captured, and whose `onClick` it has not called yet. */
const owed = new WeakMap<Event, () => void>();

/** Handlers to put in place of a tap control's own, so that each runs once, however far its click gets. */
export function fencedHandlers(props: Record<string, unknown>): Record<string, ClickHandler> {
  const handlers: Record<string, ClickHandler> = {};
  for (const name of Object.values(CLICK_HANDLERS)) {
    const [onClick, onCapture] = [props[name], props[`${name}Capture`]] as (ClickHandler | undefined)[];
    if (typeof onClick !== 'function') continue;
    handlers[`${name}Capture`] = (click) => {
      const { target, currentTarget, nativeEvent } = click;
      onCapture?.(click);
      if (target === currentTarget) owed.set(nativeEvent, () => onClick(Object.assign(click, { currentTarget })));
    };
    handlers[name] = (click) => {
      if (click.target === click.currentTarget) owed.delete(click.nativeEvent);
      onClick(click);
    };
  }
  return handlers;
}

/** Maps and camera controls all take a finger's drags from the browser. */
const takesDrags = (element: HTMLElement): boolean => !/^(auto|manipulation)$/.test(styleOf(element).touchAction);

/** Keeps a tap control's click from the ancestor that lies beneath it, if one does. A key's has no `beneath`. */
export function fenceClick(event: Event, beneath: HTMLElement | undefined): void {
  const control = originOf(event);
  if (!control.matches(TAP)) return;
  const isSurface = (at: HTMLElement): boolean =>
    at === beneath || ((!beneath || isInside(beneath, at)) && takesDrags(at));
  // The page itself is no map, and its routers and menus need their clicks.
  const path = pathOf(control).filter((at) => !at.contains(control.ownerDocument.body));
  const fence = path[path.slice(1).findIndex(isSurface)];
  if (!fence) return;
  const stop = listen(fence, [event.type], (heard) => {
    if (heard !== event) return;
    event.stopPropagation();
    owed.get(event)?.();
  });
  setTimeout(stop);
}
