import { useEffect, useRef, type ReactElement } from 'react';
import { RectNode, type Vec2 } from 'rectnode';
import type { Order } from './world.ts';

export const MENU_SIZE = 184;

/** Clockwise from the top, with outlines on a 24 by 24 grid. */
const ORDERS: [Order, string][] = [
  ['Heal', 'M12 19.5C6 15.5 4 12.5 4 9.5a4.2 4.2 0 0 1 8-1.7 4.2 4.2 0 0 1 8 1.7c0 3-2 6-8 10z'],
  ['Strike', 'M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z'],
  ['Look', 'M2.5 12q9.5-13 19 0-9.5 13-19 0zM10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0'],
  ['Shield', 'M12 3.5l7 2.5v6c0 4-3 7-7 8.5C8 19 5 16 5 12V6z'],
];

/** In fractions of the menu, from a turn clockwise from the top. */
const polar = (turn: number, radius: number): Vec2 => [
  0.5 + radius * Math.sin(turn * 2 * Math.PI),
  0.5 - radius * Math.cos(turn * 2 * Math.PI),
];

/** A slice of the ring. The gap between two is as wide at the hub as at the rim. */
function wedgeAt(turn: number): Vec2[] {
  const arc = (radius: number): Vec2[] => {
    const span = 1 / ORDERS.length - 0.004 / radius;
    return Array.from({ length: 17 }, (_, step) => polar(turn + span * (step / 16 - 0.5), radius));
  };
  return [...arc(0.49), ...arc(0.19).reverse()];
}

interface RadialMenuProps {
  label: string;
  onOrder: (order: Order) => void;
}

/** Every button is as large as the menu. One polygon both draws its wedge and is its hit shape. */
export function RadialMenu({ label, onOrder }: RadialMenuProps): ReactElement {
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const wasOpenedByKey = document.activeElement?.matches(':focus-visible');
    if (wasOpenedByKey) menu.current!.querySelector('button')!.focus();
  }, []);

  return (
    <RectNode
      ref={menu}
      name="orders"
      anchor="bottom"
      width={MENU_SIZE}
      height={MENU_SIZE}
      role="group"
      aria-label={label}
    >
      {ORDERS.map(([order, outline], index) => {
        const turn = index / ORDERS.length;
        const wedge = wedgeAt(turn);
        return (
          <RectNode
            key={order}
            as="button"
            name={order}
            anchor="stretch"
            touch="tap"
            hitShape={wedge}
            className="isles-wedge"
            onPress={() => onOrder(order)}
          >
            <svg className="isles-wedge-art" viewBox="0 0 1 1" aria-hidden>
              <polygon points={wedge.join(' ')} />
            </svg>
            <RectNode as="span" anchor={polar(turn, 0.34)}>
              <svg className="icon" viewBox="0 0 24 24" fill="none" aria-hidden>
                <path d={outline} />
              </svg>
              {order}
            </RectNode>
          </RectNode>
        );
      })}
    </RectNode>
  );
}
