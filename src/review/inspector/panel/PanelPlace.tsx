'use client';

import { useContext, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { onResize } from '../../../dom/observe/resize.ts';
import { SurroundingsContext } from '../../surroundings.ts';
import { TopLayer } from '../TopLayer.tsx';

function Over({ room, children }: { room: HTMLElement; children: ReactNode }): ReactElement {
  const [{ left, top, width, height }, setRect] = useState(() => room.getBoundingClientRect());
  useEffect(() => onResize(room, () => setRect(room.getBoundingClientRect())), [room]);
  return createPortal(<TopLayer style={{ left, top, width, height }}>{children}</TopLayer>, room.ownerDocument.body);
}

/** Puts the panel over its room, if it has been given one. */
export function PanelPlace({ children }: { children: ReactNode }): ReactElement {
  const { room, onPanel } = useContext(SurroundingsContext);
  useEffect(() => onPanel?.(), [onPanel]);
  return room ? <Over room={room}>{children}</Over> : <>{children}</>;
}
