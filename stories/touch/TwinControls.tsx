import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { RectCanvas, RectNode, type RectEvent, type Vec2 } from 'rectnode';
import { createGame, WORLD } from './space-game.ts';

const RADIUS = 52;
const ARROWS: Record<string, Vec2> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function Joystick({ onSteer }: { onSteer: (direction: Vec2) => void }) {
  const [[x, y], setDirection] = useState<Vec2>([0, 0]);

  function steer(direction: Vec2) {
    setDirection(direction);
    onSteer(direction);
  }
  function follow({ point }: RectEvent) {
    const [dx, dy] = [point[0] - RADIUS, point[1] - RADIUS];
    const length = Math.max(RADIUS, Math.hypot(dx, dy));
    steer([dx / length, dy / length]);
  }
  function onKeyDown(event: KeyboardEvent) {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    steer(direction);
  }
  const release = () => steer([0, 0]);

  return (
    <RectNode
      name="stick"
      role="application"
      aria-label="Steer with the arrow keys"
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
      onPanEnd={release}
      onKeyDown={onKeyDown}
      onKeyUp={release}
    >
      <RectNode name="knob" offset={[x * 32, y * 32]} width={40} height={40} />
    </RectNode>
  );
}

export function TwinControls() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [game] = useState(createGame);
  const [shots, setShots] = useState(0);
  useEffect(() => game.run(canvas.current!), [game]);

  function fire() {
    game.fire();
    setShots((count) => count + 1);
  }

  return (
    <div className="frame stage arcade">
      <canvas ref={canvas} {...WORLD} role="img" aria-label="A ship among stars" />
      <RectCanvas>
        <RectNode as="output" anchor="top-left" inset={16}>
          Shots {shots}
        </RectNode>
        <Joystick onSteer={game.steer} />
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
