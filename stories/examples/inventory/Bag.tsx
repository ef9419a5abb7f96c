import type { CSSProperties, ReactElement } from 'react';
import { RectGrid, RectNode, RectScroll, type Vec2 } from 'rectnode';
import { ItemArt } from './ItemArt.tsx';
import type { Item } from './items.ts';

interface BagProps {
  items: Item[];
  selected: Item;
  onSelect(item: Item): void;
  onDrag(item: Item, at: Vec2): void;
  /** With no point, the drag was cancelled. */
  onDrop(item: Item, at?: Vec2): void;
}

export function Bag({ items, selected, onSelect, onDrag, onDrop }: BagProps): ReactElement {
  // Made out here, so that a resize renders the grid and not its cells.
  const cells = items.map((item) => (
    <RectNode
      as="button"
      key={item.name}
      name={item.name}
      aspectRatio={1}
      onPress={() => onSelect(item)}
      // A finger picks the item up sideways, and scrolls the bag up and down. A mouse may drag any way.
      panAxis={{ touch: 'x' }}
      onPan={({ canvasPoint }) => onDrag(item, canvasPoint)}
      onPanEnd={({ canvasPoint, cancelled }) => onDrop(item, cancelled ? undefined : canvasPoint)}
      className="inventory-cell"
      style={{ '--tint': item.color } as CSSProperties}
      aria-label={item.name}
      aria-current={item === selected}
    >
      <ItemArt item={item} />
    </RectNode>
  ));

  return (
    <RectScroll name="bag" className="inventory-panel" role="group" aria-label="Bag">
      {({ width }) => (
        <RectGrid name="cells" columns={Math.max(2, Math.round(width / (width > 400 ? 96 : 76)))} gap={8} padding={10}>
          {cells}
        </RectGrid>
      )}
    </RectScroll>
  );
}
