import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { RectCanvas, RectNode, type RectEvent, type Vec2 } from 'rectnode';
import { claim, useSteering } from '../examples/shared/use-steering.ts';
import { createGame, WORLD } from './space-game.ts';
import './touch.css';

const RADIUS = 52;

interface JoystickProps {
  direction: Vec2;
  onSteer(direction: Vec2): void;
  onFire(): void;
}

function Joystick({ direction: [x, y], onSteer, onFire }: JoystickProps) {
  function follow({ point }: RectEvent) {
    const [dx, dy] = [point[0] - RADIUS, point[1] - RADIUS];
    const length = Math.max(RADIUS, Math.hypot(dx, dy));
    onSteer([dx / length, dy / length]);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== ' ') return;
    claim(event);
    if (!event.repeat) onFire();
  }

  return (
    <RectNode
      name="stick"
      role="application"
      aria-label="Steer with the arrow keys, and fire with Space"
      tabIndex={0}
      anchor="bottom-left"
      inset={24}
      hitSlop={24}
      width={2 * RADIUS}
      height={2 * RADIUS}
      className="stick"
      panThreshold={0}
      onPanStart={follow}
      onPan={follow}
      onPanEnd={() => onSteer([0, 0])}
      onKeyDown={onKeyDown}
    >
      <RectNode name="knob" offset={[x * 32, y * 32]} width={40} height={40} />
    </RectNode>
  );
}

export function TwinControls() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [game] = useState(createGame);
  const [shots, setShots] = useState(0);
  const [direction, setDirection] = useState<Vec2>([0, 0]);
  const steering = useSteering(steer);
  useEffect(() => game.run(canvas.current!), [game]);

  function steer(to: Vec2) {
    game.steer(to);
    setDirection(to);
  }
  function fire() {
    game.fire();
    setShots((count) => count + 1);
  }

  return (
    <div className="frame stage arcade">
      <canvas ref={canvas} {...WORLD} role="img" aria-label="A ship among stars" />
      {/* The arrows steer from either control, so Space on Fire works while one is held. */}
      <RectCanvas {...steering}>
        <RectNode as="output" anchor="top-left" inset={16}>
          Shots {shots}
        </RectNode>
        <Joystick direction={direction} onSteer={steer} onFire={fire} />
        <RectNode
          as="button"
          anchor="bottom-right"
          inset={32}
          hitSlop={32}
          width={72}
          height={72}
          className="solid round"
          onPress={fire}
        >
          Fire
        </RectNode>
      </RectCanvas>
    </div>
  );
}
