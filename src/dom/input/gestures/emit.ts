import { localPoint, toOuter } from '../../../core/box.ts';
import { perAxis } from '../../../core/geometry.ts';
import { canvasBox, measureTogether, screenBox } from '../../measure/boxes.ts';
import type { GestureProps, HandlerName, RectEvent, RectPanEndEvent } from '../../node/gesture-props.ts';
import type { NodeRecord } from '../../node/record.ts';
import type { Source } from '../session.ts';

/** Calls one handler. An error it throws is reported as uncaught, but cannot leave a gesture half done. */
export function emit(
  node: NodeRecord,
  name: HandlerName,
  source: Source,
  extra?: Partial<RectPanEndEvent>,
  handlers: GestureProps = node.props,
): void {
  const handler = handlers[name] as ((event: RectEvent) => void) | undefined;
  if (!handler) return;
  const currentTarget = node.element!;
  const [box, canvas] = measureTogether(() => [screenBox(currentTarget), canvasBox(currentTarget)] as const);
  const { target, nativeEvent, pointerType, pointerId, at = toOuter(box, [box.width / 2, box.height / 2]) } = source;
  const point = localPoint(box, at);
  try {
    handler({
      target,
      currentTarget,
      point,
      normalizedPoint: perAxis((i) => Math.min(1, Math.max(0, point[i] / (i ? box.height : box.width) || 0))),
      canvasPoint: localPoint(canvas, at),
      pointerType: pointerType as RectEvent['pointerType'],
      pointerId,
      nativeEvent,
      stopPropagation: () => void (source.stoppedAt = node),
      ...extra,
    });
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
