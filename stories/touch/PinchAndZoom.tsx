import { useState } from 'react';
import { getDrawRect, RectCanvas, RectNode, useTransformGesture, type RectTransformEvent, type Vec2 } from 'rectnode';
import './touch.css';

const START = { offset: [0, 0] as Vec2, scale: 1, rotation: 0 };

/** Moves the picture, then scales and turns it about the fingers, so that what is under them stays under them. */
function follow(
  pose: typeof START,
  { delta, scale, rotation }: RectTransformEvent,
  [aboutX, aboutY]: Vec2,
): typeof START {
  const factor = Math.min(4, Math.max(0.5, pose.scale * scale)) / pose.scale;
  const arm = new DOMPoint(pose.offset[0] + delta[0] - aboutX, pose.offset[1] + delta[1] - aboutY);
  const { x, y } = arm.matrixTransform(new DOMMatrix().rotate(rotation).scale(factor));
  return { offset: [aboutX + x, aboutY + y], scale: pose.scale * factor, rotation: pose.rotation + rotation };
}

export function PinchAndZoom() {
  const [pose, setPose] = useState(START);
  const gesture = useTransformGesture((event) => {
    // The fingers' centre is measured from the canvas's top-left, and the picture's offset from its middle.
    const { width, height } = getDrawRect(event.currentTarget);
    const about: Vec2 = [event.center[0] - width / 2, event.center[1] - height / 2];
    setPose((last) => follow(last, event, about));
  });

  return (
    <RectCanvas height={300} className="frame stage">
      <RectNode name="table" anchor="stretch" clip style={{ borderRadius: 8, cursor: 'grab' }} {...gesture}>
        <RectNode name="picture" width={210} height={140} {...pose}>
          <svg viewBox="0 0 210 140" role="img" aria-label="Mountains" style={{ display: 'block', borderRadius: 6 }}>
            <path d="M0 0h210v140H0z" fill="#cfdafa" />
            <circle cx="160" cy="38" r="16" fill="#fff" />
            <path d="M70 140l72-78 68 62v16z" fill="#7d95e8" />
            <path d="M0 140v-26l66-76 92 102z" fill="#3556d1" />
            <path d="M66 38l22 24-14-4-8 10-7-10-14 4z" fill="#fff" />
          </svg>
        </RectNode>
      </RectNode>
      <RectNode role="status" anchor="bottom-left" inset={12} className="card padded note">
        {pose.scale.toFixed(2)}× {Math.round(pose.rotation)}°
      </RectNode>
      <RectNode as="button" anchor="bottom-right" inset={12} className="solid padded" onPress={() => setPose(START)}>
        Reset
      </RectNode>
    </RectCanvas>
  );
}
