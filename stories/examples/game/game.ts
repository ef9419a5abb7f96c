/** The world runs outside React. The HUD reads it by these hooks, and renders only when a number that it shows changes. */
import { useEffect, useRef, useSyncExternalStore, type RefObject } from 'react';
import { createWorld, dropCharge, step, type World } from './world.ts';

export interface Game {
  world: World;
  /** The listener is called after each frame. */
  subscribe(listener: () => void): () => void;
  /** Runs the world until the function that it returns is called. */
  run(): () => void;
  restart(): void;
}

export function createGame(): Game {
  const world = createWorld();
  const listeners = new Set<() => void>();
  const show = (): void => listeners.forEach((listener) => listener());

  return {
    world,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    run() {
      let before: number | undefined;
      let frame = requestAnimationFrame(function tick(now) {
        frame = requestAnimationFrame(tick);
        // A long gap, such as a hidden tab, counts as one short step.
        step(world, Math.min(now - (before ?? now), 50) / 1000);
        before = now;
        show();
      });
      return () => {
        cancelAnimationFrame(frame);
        dropCharge(world);
        show();
      };
    },
    restart() {
      Object.assign(world, createWorld());
      show();
    },
  };
}

export function useWorld<Value>(game: Game, read: (world: World) => Value): Value {
  const snapshot = (): Value => read(game.world);
  return useSyncExternalStore(game.subscribe, snapshot, snapshot);
}

export function useEachFrame(game: Game, show: (world: World) => void): void {
  useEffect(() => game.subscribe(() => show(game.world)));
}

/** A ref for a `RectImage`, whose fill then follows the world with no render. */
export function useFill(game: Game, read: (world: World) => number): RefObject<HTMLSpanElement | null> {
  const image = useRef<HTMLSpanElement>(null);
  useEachFrame(game, (world) => image.current?.style.setProperty('--rect-fill', `${read(world)}`));
  return image;
}
