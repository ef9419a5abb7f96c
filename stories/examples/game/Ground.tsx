import { useEffect, useRef, type PointerEvent, type ReactElement } from 'react';
import { RectNode } from 'rectnode';
import { useEachFrame, type Game } from './game.ts';
import { paint, zoomOf } from './paint.ts';

/** The island, on a plain `<canvas>`. Your own engine would go here. */
export function Ground({ game, label, onEnter }: { game: Game; label: string; onEnter(): void }): ReactElement {
  const picture = useRef<HTMLCanvasElement>(null);
  const { world } = game;

  useEachFrame(game, () => picture.current && paint(picture.current, world));
  useEffect(() => {
    const canvas = picture.current!;
    const resizes = new ResizeObserver(() => paint(canvas, world));
    resizes.observe(canvas);
    return () => resizes.disconnect();
  }, [world]);

  function walkTo({ currentTarget: canvas, nativeEvent: { offsetX, offsetY } }: PointerEvent<HTMLCanvasElement>): void {
    world.goal = {
      x: world.hero.x + (offsetX - canvas.clientWidth / 2) / zoomOf(canvas),
      y: world.hero.y + (offsetY - canvas.clientHeight / 2) / zoomOf(canvas),
    };
  }

  return (
    <RectNode
      as="canvas"
      name="world"
      anchor="stretch"
      ref={picture}
      role="img"
      aria-label={label}
      onPointerDown={walkTo}
      onMouseDown={(event) => {
        // Taking the focus would drop a charge that Space is holding.
        event.preventDefault();
        onEnter();
      }}
    />
  );
}
