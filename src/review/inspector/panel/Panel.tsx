'use client';

import { useCallback, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { rectContains, ZERO, type Vec2 } from '../../../core/geometry.ts';
import { listen } from '../../../dom/node/events.ts';
import { useDrag } from '../use-drag.ts';

export interface PanelProps {
  /** Stays in view when the rest is folded away. */
  toolbar: ReactNode;
  /** Stays in view when the rest is scrolled. */
  footer: ReactNode;
  /** A client point that it should not start out over. */
  keepClear: Vec2 | undefined;
  children: ReactNode;
}

/** Screen px for one press of an arrow key. */
const STEP = 16;

/** A window over the scene, which can be dragged or folded out of the way. */
export function Panel({ toolbar, footer, keepClear, children }: PanelProps): ReactElement {
  const header = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(true);
  const [shift, setShift] = useState(ZERO);
  const [firstPoint] = useState(keepClear);
  const [isOpposite, setOpposite] = useState(false);

  useEffect(() => {
    if (firstPoint && rectContains(header.current!.parentElement!.getBoundingClientRect(), firstPoint))
      setOpposite(true);
  }, [firstPoint]);

  /** The header stays on the screen, so the panel can always be fetched back. */
  const start = useCallback((): ((movement: Vec2) => void) => {
    const { top, right, bottom, left } = header.current!.getBoundingClientRect();
    const room = header.current!.closest('[popover]')!.getBoundingClientRect();
    return ([x, y]) => {
      const across = Math.max(room.left - left, Math.min(x, room.right - right));
      const down = Math.max(room.top - top, Math.min(y, room.bottom - bottom));
      setShift(Math.hypot(across, down) < 0.5 ? shift : [shift[0] + across, shift[1] + down]);
    };
  }, [shift]);

  // Unfolding, or a smaller window, can carry the header off the screen.
  useEffect(() => {
    const fetchBack = (): void => start()(ZERO);
    fetchBack();
    return listen(header.current!.ownerDocument.defaultView!, ['resize'], fetchBack);
  }, [open, start]);

  const handlers = useDrag({ start, nudge: ([x, y], steps) => start()([x * steps * STEP, y * steps * STEP]) });

  return (
    <section
      className="ri-panel"
      aria-label="Inspector"
      data-opposite={isOpposite}
      style={{ translate: `${shift[0]}px ${shift[1]}px` }}
    >
      <div className="ri-header" ref={header}>
        <button type="button" className="ri-title" aria-label="Inspector: move the panel" {...handlers}>
          Inspector
        </button>
        {toolbar}
        <button
          type="button"
          className="ri-fold"
          aria-label="Show the panel"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      </div>
      <div className="ri-body" hidden={!open}>
        {children}
      </div>
      {open && footer}
    </section>
  );
}
