import { useState, type ReactElement } from 'react';
import { RectGrid, RectImage, RectNode, RectScroll } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { PANELS } from '../skin/skin.ts';
import { artOf, tileOf } from './art.ts';
import type { Item } from './items.ts';
import { NARROW, ROOMY } from './screens.ts';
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
    <RectImage
      as="button"
      key={item.name}
      name={item.name}
      {...tileOf(item)}
      width="100%"
      aspectRatio={1}
      // A finger scrolls the bag up and down, and takes an item sideways or after a hold. A mouse may drag any way.
      panAxis={{ touch: 'x' }}
      {...handlersFor(item)}
      tabIndex={index === tabStop ? 0 : -1}
      onFocusCapture={() => setFocused(index)}
      className="inventory-tile"
      data-lifted={item === lifted || undefined}
      aria-label={item.name}
      aria-current={item === selected}
    >
      <RectImage as="span" {...artOf(item)} anchor="stretch" />
      {item === selected && <RectImage as="span" {...PANELS.selection} imageScale={0.8} anchor="stretch" inset={-4} />}
    </RectImage>
  ));

  return (
    // A scope of its own, so that the arrows come back to the item that they left.
    <RectFocusScope>
      <RectNode name="satchel" width={0} grow={1}>
        <RectImage {...PANELS.window} anchor="stretch" />
        <RectScroll
          name="bag"
          anchor="stretch"
          inset={{ x: 14, y: 16 }}
          when={{ [ROOMY]: { inset: 22 } }}
          className="inventory-bag"
          data-drop={drop}
          tabIndex={-1}
          role="toolbar"
          aria-label="Bag"
        >
          {/* Later keys win: a narrow screen has no details beside the bag, and so room for more columns. */}
          <RectGrid
            name="cells"
            columns={5}
            when={{
              'width < 720': { columns: 4 },
              'width < 520': { columns: 3 },
              'width < 440': { columns: 2 },
              'width < 360': { columns: 1 },
              [NARROW]: { columns: 4 },
            }}
            gap={5}
            padding={5}
          >
            {cells}
          </RectGrid>
        </RectScroll>
      </RectNode>
    </RectFocusScope>
  );
}
