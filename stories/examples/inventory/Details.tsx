import type { CSSProperties, ReactElement } from 'react';
import { RectNode, RectScroll, RectStack, RectText, type Placement } from 'rectnode';
import { ItemArt } from './ItemArt.tsx';
import type { Item } from './items.ts';
import { NARROW, ROOMY, WIDE } from './screens.ts';
import { Stats } from './Stats.tsx';

/** Under the bag, the panel is as tall as its text. Past the limit, the text scrolls. */
const SHEET: Placement = { minHeight: 0, maxHeight: '42%' };
const SIDEBAR: Placement = { width: '36%', minWidth: 240, maxWidth: 340 };

interface DetailsProps {
  item: Item;
  isWorn: boolean;
  onToggle(): void;
}

export function Details({ item, isWorn, onToggle }: DetailsProps): ReactElement {
  return (
    <RectScroll
      name="details"
      when={{ [NARROW]: SHEET, [WIDE]: SIDEBAR }}
      grow={0}
      className="inventory-details"
      role="region"
      aria-label="Details"
    >
      <RectStack align="stretch" gap={12} padding={16}>
        <RectStack
          direction="row"
          align="center"
          gap={12}
          when={{ [ROOMY]: { direction: 'column', align: 'stretch' } }}
        >
          <RectNode
            name="art"
            width={52}
            height={52}
            when={{ [ROOMY]: { width: '100%', height: 200 } }}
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
          <RectText
            as="button"
            name="equip"
            width={88}
            height={36}
            maxFontSize={14}
            onPress={onToggle}
            className="inventory-equip"
          >
            {isWorn ? 'Take off' : 'Equip'}
          </RectText>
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
