import type { ReactElement } from 'react';
import { RectImage, RectNode, RectScroll, RectStack, type Placement } from 'rectnode';
import { Button } from '../skin/Button.tsx';
import { PANELS } from '../skin/skin.ts';
import { artOf, tileOf } from './art.ts';
import type { Item } from './items.ts';
import { GRAND, NARROW } from './screens.ts';
import { Stats } from './Stats.tsx';

/** Under the bag. Its height is the same for every item, so the bag stays still. */
const SHEET: Placement = { width: '100%', maxWidth: undefined, height: '36%' };

interface DetailsProps {
  item: Item;
  isWorn: boolean;
  onToggle(): void;
}

export function Details({ item, isWorn, onToggle }: DetailsProps): ReactElement {
  return (
    <RectNode name="sheet" width="41%" minWidth={150} maxWidth={340} when={{ [NARROW]: SHEET }} className="skin-paper">
      <RectImage {...PANELS.parchment} anchor="stretch" />
      <RectScroll name="details" anchor="stretch" inset={{ x: 6, y: 8 }} role="region" aria-label="Details">
        <RectStack align="stretch" gap={8} padding={{ x: 12, y: 6 }} when={{ [GRAND]: { gap: 12, padding: 20 } }}>
          <RectStack direction="row" align="center" gap={10} when={{ [GRAND]: { direction: 'column' } }}>
            <RectImage
              name="art"
              {...tileOf(item)}
              width={52}
              aspectRatio={1}
              when={{ 'width < 560 and height < 400': { hidden: true }, [GRAND]: { width: 168 } }}
            >
              <RectImage {...artOf(item)} anchor="stretch" />
            </RectImage>
            <RectStack when={{ [GRAND]: { align: 'center' } }}>
              <h2>{item.name}</h2>
              <p className="inventory-rarity">{item.rarity}</p>
            </RectStack>
          </RectStack>
          <RectStack
            direction="row"
            wrap
            align="center"
            justify="space-between"
            gap={6}
            padding={{ y: 6 }}
            className="inventory-ruled"
          >
            <Stats items={[item]} />
            <Button name="equip" look={isWorn ? 'button' : 'primary'} width={88} height={40} onPress={onToggle}>
              {isWorn ? 'Take off' : 'Equip'}
            </Button>
          </RectStack>
          {item.lore.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </RectStack>
      </RectScroll>
    </RectNode>
  );
}
