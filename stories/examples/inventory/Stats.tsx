import type { ReactElement } from 'react';
import type { Item } from './items.ts';

/** What some items add up to. */
export function Stats({ items, role }: { items: (Item | undefined)[]; role?: 'status' }): ReactElement {
  const total = (stat: 'attack' | 'defence'): number => items.reduce((sum, item) => sum + (item?.[stat] ?? 0), 0);
  return (
    <p className="inventory-totals" role={role}>
      <span>
        Attack <b>{total('attack')}</b>
      </span>
      <span>
        Defence <b>{total('defence')}</b>
      </span>
    </p>
  );
}
