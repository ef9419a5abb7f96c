import { useState, type ReactElement, type Ref } from 'react';
import { RectImage, type RectPanEvent, type Vec2 } from 'rectnode';
import { ICONS } from '../skin/skin.ts';
import type { Seat } from './seats.ts';

const SIZE = 148;
/** How far the knob travels from the centre. */
const REACH = 44;

interface JoystickProps {
  label: string;
  seat: Seat;
  stickRef: Ref<HTMLDivElement>;
  onSteer(direction: Vec2): void;
}

export function Joystick({ label, seat, stickRef, onSteer }: JoystickProps): ReactElement {
  const [[x, y], setTilt] = useState<Vec2>([0, 0]);

  function tilt(direction: Vec2): void {
    setTilt(direction);
    onSteer(direction);
  }

  // `point` is in the stick's own units, from its corner, so this is the same at every scale.
  function follow({ point }: RectPanEvent): void {
    const [right, down] = [point[0] - SIZE / 2, point[1] - SIZE / 2];
    const length = Math.max(Math.hypot(right, down), REACH);
    tilt([right / length, down / length]);
  }

  return (
    <RectImage
      ref={stickRef}
      name="stick"
      {...ICONS.stick}
      {...seat}
      width={SIZE}
      height={SIZE}
      // The stick changes sides, but its knob must go where the thumb does.
      mirror={false}
      hitSlop={28}
      panThreshold={0}
      onPanStart={follow}
      onPan={follow}
      onPanEnd={() => tilt([0, 0])}
      role="img"
      aria-label={label}
    >
      <RectImage name="knob" {...ICONS.knob} width={66} height={66} offset={[x * REACH, y * REACH]} />
    </RectImage>
  );
}
