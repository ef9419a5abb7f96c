import { useState, type CSSProperties, type ReactElement } from 'react';
import { RectGrid, RectNode, RectScroll } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { ItemArt } from './ItemArt.tsx';
import type { Item } from './items.ts';
import { NARROW } from './screens.ts';
import type { ItemHandlers } from './use-drag.ts';

interface BagProps {
  items: Item[];
  selected: Item;
  lifted?: Item;
  /** Set while a worn item is dragged. */
  drop?: 'awaited' | 'over';
  handlersFor(item: Item): ItemHandlers;
}

export function Bag({ items, selected, lifted, drop, handlersFor }: BagProps): ReactElement {
  // The bag is one Tab stop, and the arrow keys move within it.
  const [focused, setFocused] = useState(0);
  const tabStop = Math.min(focused, items.length - 1);

  const cells = items.map((item, index) => (
    <RectNode
      as="button"
      key={item.name}
      name={item.name}
      aspectRatio={1}
      // A finger scrolls the bag up and down, and takes an item sideways or after a hold. A mouse may drag any way.
      panAxis={{ touch: 'x' }}
      {...handlersFor(item)}
      tabIndex={index === tabStop ? 0 : -1}
      onFocusCapture={() => setFocused(index)}
      className="inventory-cell"
      style={{ '--tint': item.color } as CSSProperties}
      data-lifted={item === lifted || undefined}
      aria-label={item.name}
      aria-current={item === selected}
    >
      <ItemArt item={item} />
    </RectNode>
  ));

  return (
    // A scope of its own, so that the arrows come back to the item that they left.
    <RectFocusScope>
      <RectScroll name="bag" className="inventory-panel" data-drop={drop} tabIndex={-1} role="toolbar" aria-label="Bag">
        {/* Later keys win: a narrow screen has no details beside the bag, and so room for a column more. */}
        <RectGrid
          name="cells"
          columns={5}
          when={{ 'width < 720': { columns: 3 }, [NARROW]: { columns: 4 } }}
          gap={8}
          padding={10}
        >
          {cells}
        </RectGrid>
      </RectScroll>
    </RectFocusScope>
  );
}
