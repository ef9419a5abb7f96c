import type { Vec2 } from 'rectnode';

export const WORLD = { width: 1200, height: 640 };

const SHIP_SPEED = 420;
const SHOT_SPEED = 900;
const SHOT_SECONDS = 0.8;

/** The remainder, never negative. */
const wrap = (value: number, length: number): number => ((value % length) + length) % length;

/** A ship that stays mid-screen while the stars slide past. It knows nothing of React or of the controls. */
export function createGame() {
  let stick: Vec2 = [0, 0];
  let position: Vec2 = [0, 0];
  let heading = -Math.PI / 2;
  let shots: { heading: number; age: number }[] = [];

  function advance(seconds: number) {
    position = [position[0] + stick[0] * SHIP_SPEED * seconds, position[1] + stick[1] * SHIP_SPEED * seconds];
    shots = shots.map((shot) => ({ ...shot, age: shot.age + seconds })).filter(({ age }) => age < SHOT_SECONDS);
  }

  function draw(pen: CanvasRenderingContext2D) {
    pen.reset();
    pen.fillStyle = '#8fa0cc';
    for (let star = 0; star < 90; star++) {
      const depth = 1 + (star % 3);
      const x = wrap(star * star * 131 - (position[0] * depth) / 3, WORLD.width);
      const y = wrap(star * 277 - (position[1] * depth) / 3, WORLD.height);
      pen.fillRect(x, y, depth + 1, depth + 1);
    }

    pen.translate(WORLD.width / 2, WORLD.height / 2);
    pen.fillStyle = '#fdba74';
    for (const { heading, age } of shots) {
      const distance = 40 + age * SHOT_SPEED;
      pen.beginPath();
      pen.ellipse(Math.cos(heading) * distance, Math.sin(heading) * distance, 12, 4, heading, 0, 2 * Math.PI);
      pen.fill();
    }

    pen.rotate(heading);
    pen.fillStyle = '#5eead4';
    pen.fill(new Path2D('M36 0L-24 24L-12 0L-24 -24Z'));
  }

  return {
    /** `direction` is at most 1 long. */
    steer(direction: Vec2) {
      stick = direction;
      if (direction[0] || direction[1]) heading = Math.atan2(direction[1], direction[0]);
    },
    fire() {
      shots.push({ heading, age: 0 });
    },
    /** Draws every frame until the function that it returns is called. */
    run(canvas: HTMLCanvasElement) {
      const pen = canvas.getContext('2d')!;
      let last: number | undefined;
      let frame = requestAnimationFrame(function tick(now) {
        advance((now - (last ?? now)) / 1000);
        last = now;
        draw(pen);
        frame = requestAnimationFrame(tick);
      });
      return () => cancelAnimationFrame(frame);
    },
  };
}
