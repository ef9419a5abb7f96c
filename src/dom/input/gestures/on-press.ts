import { isInside, pathOf } from '../../node/ancestry.ts';
import type { Attributes } from '../../node/attributes.ts';
import { originOf } from '../../node/events.ts';
import { HITBOX, NODE, PART } from '../../node/parts.ts';
import type { NodeRecord } from '../../node/record.ts';
import { afterDispatch, clientPoint, type ReactClick } from '../dispatch.ts';
import { sessionOf, type PendingPress, type Session, type Source, type Track } from '../session.ts';
import { emit } from './emit.ts';

/* `onPress` rides on a click, so it comes once, after the user's `onClick`, and nothing that it uncovers is clicked. */

/** A click comes within this many ms of the key or the screen reader's event that caused it. */
const CAUSE_MS = 100;

/** Where a click came from, if not from a pointer that was followed. */
function sourceOf(click: PointerEvent, target: HTMLElement, cause: Session['cause']): Source {
  const { detail, pointerType, pointerId, timeStamp } = click;
  const by = cause && timeStamp - cause.at < CAUSE_MS ? cause.by : undefined;
  return detail && pointerType && !by
    ? { target, nativeEvent: click, pointerType, pointerId, at: clientPoint(click) }
    : { target, nativeEvent: click, pointerType: by ?? 'virtual', pointerId: -1 };
}

/** Whether plain HTML inside a node has stopped its own click: by a listener, or in React before the node's turn. */
function isKeptInside(click: Event, { node, container }: PendingPress): boolean {
  const element = node.element!;
  const path = pathOf(originOf(click));
  const isFromHtml = path.slice(0, path.indexOf(element)).some((at) => !at.matches(`${NODE},${PART},${HITBOX}`));
  const stoppedAt = click.currentTarget as Element;
  return (
    isFromHtml &&
    click.cancelBubble &&
    (stoppedAt === container || (stoppedAt !== element && isInside(stoppedAt, element)))
  );
}

/** Has a click that is being captured call a node's `onPress`. */
export function pressWith(
  { presses }: Session,
  click: PointerEvent,
  node: NodeRecord,
  track: Track | undefined,
  cause: Session['cause'],
): void {
  const source = track ? { ...track, nativeEvent: click } : sourceOf(click, node.element!, cause);
  const pending: PendingPress = { node, source };
  presses.set(click, pending);
  // React may never hand the node its click: a component can drop `onClick`, and a native listener can stop it.
  afterDispatch(click, () => {
    if (presses.delete(click) && !isKeptInside(click, pending)) emit(node, 'onPress', source, { stopPropagation() {} });
  });
}

function pendingAt({ currentTarget, nativeEvent }: ReactClick): PendingPress | undefined {
  const pending = currentTarget && sessionOf(currentTarget)?.presses.get(nativeEvent);
  return pending?.node.element === currentTarget ? pending : undefined;
}

/** Gives a node with `onPress` its `onClick`: the user's own, then the press, and only then those of the ancestors. */
export function addPressHandlers(attributes: Attributes, holdsElements: boolean): void {
  const { onClick, onClickCapture } = attributes;
  attributes.onClick = (click: ReactClick): void => {
    const pending = pendingAt(click);
    if (pending) sessionOf(click.currentTarget)!.presses.delete(click.nativeEvent);
    try {
      if (typeof onClick === 'function') onClick(click);
    } finally {
      if (pending) emit(pending.node, 'onPress', pending.source, { stopPropagation: () => click.stopPropagation() });
    }
  };
  if (!holdsElements) return;
  attributes.onClickCapture = (click: ReactClick): void => {
    const pending = pendingAt(click);
    if (pending) pending.container = click.nativeEvent.currentTarget;
    if (typeof onClickCapture === 'function') onClickCapture(click);
  };
}
