import { useEffect, useRef, useState, type PointerEvent, type RefObject } from 'react';
import type { Vec2 } from 'rectnode';
import { paint, zoomOf } from './paint.ts';
import { cast, createWorld, outcomeOf, step, type AbilityName, type World } from './world.ts';

export interface Game {
  world: World;
  status: 'playing' | 'paused' | 'won' | 'lost';
  canvasRef: RefObject<HTMLCanvasElement | null>;
  steer(direction: Vec2): void;
  walkTo(event: PointerEvent<HTMLCanvasElement>): void;
  cast(name: AbilityName): void;
  setPaused(paused: boolean): void;
  restart(): void;
}

/** Runs the world and paints it, and renders the caller once a frame. */
export function useGame(): Game {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const [world, setWorld] = useState(createWorld);
  const [paused, setPaused] = useState(false);
  const [, showTime] = useState(0);
  const status = outcomeOf(world) ?? (paused ? 'paused' : 'playing');

  useEffect(() => {
    const canvas = canvasRef.current!;
    const resizes = new ResizeObserver(() => paint(canvas, world));
    resizes.observe(canvas);
    return () => resizes.disconnect();
  }, [world]);

  useEffect(() => {
    if (status !== 'playing') return;
    let before: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      // A long gap, such as a hidden tab, counts as one short step.
      step(world, Math.min(now - (before ?? now), 50) / 1000);
      before = now;
      if (canvasRef.current) paint(canvasRef.current, world);
      showTime(world.time);
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [world, status]);

  return {
    world,
    status,
    canvasRef,
    steer(direction) {
      world.steering = direction;
    },
    walkTo({ currentTarget: canvas, nativeEvent: { offsetX, offsetY } }) {
      world.goal = {
        x: world.hero.x + (offsetX - canvas.clientWidth / 2) / zoomOf(canvas),
        y: world.hero.y + (offsetY - canvas.clientHeight / 2) / zoomOf(canvas),
      };
    },
    cast: (name) => cast(world, name),
    setPaused,
    restart() {
      setWorld(createWorld());
      setPaused(false);
    },
  };
}
