import type { CSSProperties, ReactElement } from 'react';
import { RectNode, RectScroll, RectStack, type Placement } from 'rectnode';
import { ItemArt } from './ItemArt.tsx';
import type { Item } from './items.ts';
import { Stats } from './Stats.tsx';

/** Under the bag, the panel is as tall as its text. Past the limit, the text scrolls. */
const SHEET: Placement = { minHeight: 0, maxHeight: '42%' };
const SIDEBAR: Placement = { width: '36%', minWidth: 240, maxWidth: 340 };

interface DetailsProps {
  item: Item;
  isWorn: boolean;
  isSheet: boolean;
  showsLargeArt: boolean;
  onToggle(): void;
}

export function Details({ item, isWorn, isSheet, showsLargeArt, onToggle }: DetailsProps): ReactElement {
  return (
    <RectScroll
      name="details"
      {...(isSheet ? SHEET : SIDEBAR)}
      grow={0}
      className="inventory-details"
      role="region"
      aria-label="Details"
    >
      <RectStack align="stretch" gap={12} padding={16}>
        <RectStack direction={showsLargeArt ? 'column' : 'row'} align={showsLargeArt ? 'stretch' : 'center'} gap={12}>
          <RectNode
            name="art"
            width={showsLargeArt ? '100%' : 52}
            height={showsLargeArt ? 200 : 52}
            className="inventory-cell"
            style={{ '--tint': item.color } as CSSProperties}
          >
            <ItemArt item={item} />
          </RectNode>
          <div>
            <h2>{item.name}</h2>
            <p className="inventory-rarity">{item.rarity}</p>
          </div>
        </RectStack>
        <RectStack
          direction="row"
          align="center"
          justify="space-between"
          gap={12}
          padding={{ y: 10 }}
          className="inventory-ruled"
        >
          <RectNode>
            <Stats items={[item]} />
          </RectNode>
          <RectNode as="button" name="equip" width={88} height={36} onPress={onToggle} className="inventory-equip">
            {isWorn ? 'Take off' : 'Equip'}
          </RectNode>
        </RectStack>
        {item.lore.map((paragraph) => (
          <p key={paragraph} className="inventory-lore">
            {paragraph}
          </p>
        ))}
      </RectStack>
    </RectScroll>
  );
}
