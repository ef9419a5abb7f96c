import { localPoint } from '../../../core/box.ts';
import { distance, ZERO, type Vec2 } from '../../../core/geometry.ts';
import { transformBetween } from '../../../core/transform.ts';
import { canvasBox } from '../../measure/boxes.ts';
import { listen } from '../../node/events.ts';
import type { RectEvent } from '../../node/gesture-props.ts';
import { PANNING } from '../../node/parts.ts';
import { recordOf } from '../../node/record.ts';
import { clientPoint } from '../dispatch.ts';
import { sessionOf, type PinchPointer } from '../session.ts';
import { DRAG_SLOP } from './drag-owner.ts';
import { giveUp } from './press.ts';

/** One step of all of a node's pointers together. Scale and turn about `center`, after moving by `delta`. */
export interface RectTransformEvent {
  /** How far the pointers' centre has moved since the last event, in canvas units. */
  delta: Vec2;
  /** The factor by which they have spread since the last event. */
  scale: number;
  /** How far they have turned since the last event, in degrees clockwise. */
  rotation: number;
  /** Their centre now, from the canvas's top-left, in canvas units. */
  center: Vec2;
  /** The node that the props were spread on. */
  currentTarget: HTMLElement;
  nativeEvent: Event;
}

interface ElementEvent {
  currentTarget: EventTarget;
  nativeEvent: Event;
}

/** To spread on a node. It has no `ref`, so that the node's own stays. */
export interface TransformGestureProps {
  onPressStart(event: RectEvent): void;
  onSoftTouch(event: RectEvent): void;
  onPanStart(event: RectEvent): void;
  onPanEnd(event: RectEvent): void;
  onPointerOverCapture(event: ElementEvent): void;
  onWheelCapture(event: ElementEvent): void;
}

/** Browsers send a trackpad's pinch as a wheel with Control held, and a `deltaY` of -100 ln(scale). */
const WHEEL_PER_E_FOLD = 100;
/** One notch of a real wheel is over 100, or 3 lines, where a step of a pinch is about 10. */
const MOST_WHEEL = 50;
const PX_PER_LINE = 16;

function pointersOf(node: HTMLElement): Map<number, PinchPointer> {
  const pinches = sessionOf(node)?.pinches;
  const pointers = pinches?.get(node) ?? new Map<number, PinchPointer>();
  pinches?.set(node, pointers);
  return pointers;
}

function forget(pointers: Map<number, PinchPointer>, pointerId: number): void {
  pointers.get(pointerId)?.stop();
  pointers.delete(pointerId);
}

/** A finger that rests on a button is half of the pinch, and no tap. */
function endPresses(node: HTMLElement, pinching: PinchPointer[]): void {
  for (const track of sessionOf(node)?.tracks.values() ?? []) {
    if (!track.pan && pinching.includes(pointersOf(node).get(track.pointerId)!)) giveUp(track);
  }
}

/** The handlers that gather one node's pointers into a single gesture. */
export function createTransformGesture(handler: (event: RectTransformEvent) => void): TransformGestureProps {
  let heardWheel: Event | undefined;

  function move(node: HTMLElement, pointer: PinchPointer, nativeEvent: PointerEvent): void {
    // A slider inside the node keeps its finger.
    const own = [...pointersOf(node).values()].filter(({ pans, target }) => {
      const panner = target.closest(`[${PANNING}]`);
      return pans || !panner || panner === node;
    });
    const at = clientPoint(nativeEvent);
    // One pointer waits for the pan's threshold, so that a tap moves nothing. Its first step then makes up for it.
    const isMoving = own.includes(pointer) && (pointer.pans || own.length > 1) && distance(at, pointer.at) > 0;
    if (!isMoving || !recordOf(node) || recordOf(node)!.props.disabled) return;
    if (own.length > 1 && distance(at, pointer.from) >= DRAG_SLOP) endPresses(node, own);
    const canvas = canvasBox(node);
    const points = (): Vec2[] => own.map((each) => localPoint(canvas, each.at));
    const before = points();
    pointer.at = at;
    handler({ ...transformBetween(before, points()), currentTarget: node, nativeEvent });
  }

  /** A finger at rest is half of a pinch, though it never pans. So each is followed from when it lands. */
  function follow({ pointerId, target, currentTarget, nativeEvent }: RectEvent): void {
    if (pointerId < 0) return;
    const down = nativeEvent as PointerEvent;
    const pointers = pointersOf(currentTarget);
    // A first finger again means that a release went missing.
    for (const id of down.isPrimary && down.isTrusted ? pointers.keys() : [pointerId]) forget(pointers, id);
    const onEvent = (event: PointerEvent): void => {
      if (event.pointerId !== pointerId) return;
      if (event.type === 'pointermove') move(currentTarget, pointer, event);
      else forget(pointers, pointerId);
    };
    const view = currentTarget.ownerDocument.defaultView!;
    const stop = listen(view, ['pointermove', 'pointerup', 'pointercancel'], onEvent, true);
    for (const other of pointers.values()) other.from = other.at;
    const at = clientPoint(down);
    const pointer: PinchPointer = { at, from: at, target, pans: false, stop };
    pointers.set(pointerId, pointer);
  }

  function onWheel(nativeEvent: WheelEvent): void {
    const currentTarget = nativeEvent.currentTarget as HTMLElement;
    const { ctrlKey, deltaY, deltaMode, defaultPrevented } = nativeEvent;
    // The listener outlives the props, which a later render may have left off.
    if (nativeEvent !== heardWheel || !ctrlKey || defaultPrevented || recordOf(currentTarget)?.props.disabled) return;
    nativeEvent.preventDefault();
    const wheel = Math.max(-MOST_WHEEL, Math.min(MOST_WHEEL, deltaY * (deltaMode ? PX_PER_LINE : 1)));
    const center = localPoint(canvasBox(currentTarget), clientPoint(nativeEvent));
    const scale = Math.exp(-wheel / WHEEL_PER_E_FOLD);
    handler({ delta: ZERO, scale, rotation: 0, center, currentTarget, nativeEvent });
  }

  /** React's own wheel listener is passive, and cannot keep a pinch from zooming the page. */
  function listenForWheel({ currentTarget }: ElementEvent): void {
    currentTarget.addEventListener('wheel', onWheel as EventListener, { passive: false });
  }

  return {
    onPressStart: follow,
    onSoftTouch: follow,
    onPanStart({ currentTarget, pointerId }) {
      const pointer = pointersOf(currentTarget).get(pointerId);
      if (pointer) pointer.pans = true;
    },
    onPanEnd: ({ currentTarget, pointerId }) => forget(pointersOf(currentTarget), pointerId),
    onPointerOverCapture: listenForWheel,
    onWheelCapture(event) {
      heardWheel = event.nativeEvent;
      listenForWheel(event);
    },
  };
}
