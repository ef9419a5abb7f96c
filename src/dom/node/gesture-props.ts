import type { Vec2 } from '../../core/geometry.ts';
import type { PointerKind } from '../../core/hit/touch.ts';
import type { Optional } from '../../core/optional.ts';

export type PanAxis = 'both' | 'x' | 'y';

/** What every press, soft touch and pan handler is given. */
export interface RectEvent<Target = HTMLElement> {
  /** The element that the pointer went down on: the control, if it was in one. */
  target: HTMLElement;
  /** The node whose handler this is. */
  currentTarget: Target;
  /** From `currentTarget`'s own top-left, along its own axes, in canvas units. */
  point: Vec2;
  /** `point` as fractions of `currentTarget`'s size, held within 0..1. */
  normalizedPoint: Vec2;
  /** From the canvas's top-left, in canvas units. */
  canvasPoint: Vec2;
  /** `virtual` is a gamepad, a screen reader or `element.click()`. With no pointer, the points are the node's centre. */
  pointerType: 'mouse' | 'pen' | 'touch' | 'keyboard' | 'virtual';
  /** -1 with no pointer. */
  pointerId: number;
  nativeEvent: Event;
  /** In `onPressStart` or `onSoftTouch`, marks the touch handled: no ancestor hears of it or pans with it. */
  stopPropagation(): void;
}

export interface RectPressEndEvent<Target = HTMLElement> extends RectEvent<Target> {
  /** True if the pointer was released too far away, or a pan, a scroll, blur or a change to the node ended it. */
  cancelled: boolean;
}

export interface RectPanEvent<Target = HTMLElement> extends RectEvent<Target> {
  /** Since the last event of this pan, in canvas units. */
  delta: Vec2;
  /** Since the pointer went down, in canvas units. */
  movement: Vec2;
}

export interface RectPanEndEvent<Target = HTMLElement> extends RectPanEvent<Target> {
  /** True unless the pointer was released. */
  cancelled: boolean;
  /** Over the pointer's last 100 ms, in canvas units a second. */
  velocity: Vec2;
}

export interface GestureProps<Target = HTMLElement> {
  /** A pointer went down on this node itself; or Enter, Space or a gamepad's A did while it had focus. */
  onPressStart?: ((event: RectEvent<Target>) => void) | undefined;
  /** A pointer went down on something inside this node. Ancestors hear of it nearest first. */
  onSoftTouch?: ((event: RectEvent<Target>) => void) | undefined;
  /** A release within 20 screen px of the touch rect; or Enter, Space, a screen reader or `element.click()`. */
  onPress?: ((event: RectEvent<Target>) => void) | undefined;
  /** Held for 500 ms. It replaces that `onPress`. */
  onLongPress?: ((event: RectEvent<Target>) => void) | undefined;
  /** Exactly once for each `onPressStart`, and before `onPress`. */
  onPressEnd?: ((event: RectPressEndEvent<Target>) => void) | undefined;
  /** A pointer that went down on this node, or inside it, passed `panThreshold`. */
  onPanStart?: ((event: RectPanEvent<Target>) => void) | undefined;
  /** The pointer moved. The deltas add up to the whole movement, the threshold included. */
  onPan?: ((event: RectPanEvent<Target>) => void) | undefined;
  /** Exactly once for each `onPanStart`. */
  onPanEnd?: ((event: RectPanEndEvent<Target>) => void) | undefined;
  /**
   * How far a pointer moves before it pans, in screen px. 0 starts at once.
   * @default 8
   */
  panThreshold?: number | undefined;
  /**
   * The screen direction that starts a pan. The browser keeps the other for scrolling.
   * `{ touch: 'x' }` lets a finger scroll a list, while a mouse drags its items any way.
   * @default 'both'
   */
  panAxis?: PanAxis | Optional<Record<PointerKind, PanAxis>> | undefined;
  /**
   * The node still blocks input, but fires nothing.
   * @default false
   */
  disabled?: boolean | undefined;
}

export type HandlerName = Extract<keyof GestureProps, `on${string}`>;

export const panAxisFor = ({ panAxis }: GestureProps, pointer: PointerKind): PanAxis | undefined =>
  typeof panAxis === 'string' ? panAxis : panAxis?.[pointer];

export const pans = (props: GestureProps): boolean => !!(props.onPan || props.onPanStart || props.onPanEnd);

export const hearsPresses = (props: GestureProps): boolean =>
  !!(props.onPress || props.onPressStart || props.onPressEnd || props.onLongPress);

export const hasGestures = (props: GestureProps): boolean => hearsPresses(props) || pans(props);
