import { useState, type ReactElement } from 'react';
import { RectNode, type RectPanEvent, type Vec2 } from 'rectnode';

const SIZE = 148;
/** How far the knob travels from the centre. */
const REACH = 46;

export function Joystick({ label, onSteer }: { label: string; onSteer(direction: Vec2): void }): ReactElement {
  const [[x, y], setTilt] = useState<Vec2>([0, 0]);

  function tilt(direction: Vec2): void {
    setTilt(direction);
    onSteer(direction);
  }

  // `point` is in canvas units from the stick's own corner, so this is the same at every scale.
  function follow({ point }: RectPanEvent): void {
    const [right, down] = [point[0] - SIZE / 2, point[1] - SIZE / 2];
    const length = Math.max(Math.hypot(right, down), REACH);
    tilt([right / length, down / length]);
  }

  return (
    <RectNode
      name="stick"
      anchor="bottom-left"
      inset={20}
      width={SIZE}
      height={SIZE}
      when={{ mouse: { hidden: true } }}
      // The stick changes sides, but its knob must go where the thumb does.
      mirror={false}
      hitSlop={28}
      panThreshold={0}
      onPanStart={follow}
      onPan={follow}
      onPanEnd={() => tilt([0, 0])}
      className="game-stick"
      role="img"
      aria-label={label}
    >
      <svg viewBox="-74 -74 148 148">
        <path d="M-7-55l7-7 7 7M55-7l7 7-7 7M7 55l-7 7-7-7M-55 7l-7-7 7-7" />
      </svg>
      <RectNode name="knob" width={64} height={64} offset={[x * REACH, y * REACH]} className="game-knob" />
    </RectNode>
  );
}
