import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { RectNode, type Vec2 } from 'rectnode';

const MIN_SIZE: Vec2 = [200, 140];

const ARROWS: Record<string, Vec2> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};

/** A positioned box with a corner to drag. CSS's own `resize` is hard to grab with a finger, and has no keys. */
export function Resizable({ initialSize, children }: { initialSize: Vec2; children: ReactNode }) {
  const [[width, height], setSize] = useState(initialSize);
  const frame = useRef<HTMLDivElement>(null);
  const grabbedAt = useRef(initialSize);

  // On a narrow screen the frame is smaller than it asks to be.
  const shownSize = (): Vec2 => [frame.current!.offsetWidth, frame.current!.offsetHeight];
  const resize = (from: Vec2, by: Vec2) =>
    setSize([Math.max(MIN_SIZE[0], from[0] + by[0]), Math.max(MIN_SIZE[1], from[1] + by[1])]);

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    resize(shownSize(), step);
  }

  return (
    <div ref={frame} className="frame resizable" style={{ width, height }} data-testid="frame">
      <div className="frame-content">{children}</div>
      <RectNode
        as="button"
        name="resize"
        aria-label="Resize with the arrow keys"
        className="grip"
        anchor="bottom-right"
        pivot="center"
        width={20}
        height={20}
        // It straddles the corner of whatever the frame holds, and must not take that scene's own margins.
        auditIgnore={['overlap', 'small-target']}
        panThreshold={0}
        onPanStart={() => (grabbedAt.current = shownSize())}
        onPan={({ movement }) => resize(grabbedAt.current, movement)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
