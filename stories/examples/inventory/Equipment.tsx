import type { ReactElement } from 'react';
import { RectImage, RectNode, type Placement, type PointName } from 'rectnode';
import { PANELS } from '../skin/skin.ts';
import { artOf, outlineOf, tileOf } from './art.ts';
import { Figure } from './Figure.tsx';
import { SLOTS, type Item, type Outfit, type Slot } from './items.ts';
import { ROOMY } from './screens.ts';
import type { ItemHandlers } from './use-drag.ts';

interface EquipmentProps {
  outfit: Outfit;
  lifted?: Item;
  /** Shown on the slot that the lifted item belongs in. */
  drop: 'awaited' | 'over';
  handlersFor(item: Item): ItemHandlers;
}

const CORNERS: Record<Slot, PointName> = {
  Head: 'top-left',
  Body: 'top-right',
  Weapon: 'bottom-left',
  Shield: 'bottom-right',
};

/** The slots form a rail. Where there is room, they go to the corners about a figure. */
export function Equipment({ outfit, lifted, drop, handlersFor }: EquipmentProps): ReactElement {
  return (
    <RectNode
      name="equipment"
      width={54}
      when={{ 'height < 520': { width: 46 }, [ROOMY]: { width: 330 } }}
      role="group"
      aria-label="Equipment"
    >
      <RectImage name="alcove" {...PANELS.window} anchor="stretch" hidden when={{ [ROOMY]: { hidden: false } }}>
        <Figure outfit={outfit} />
      </RectImage>
      {SLOTS.map((slot, index) => {
        const item = outfit[slot];
        const corner: Placement = { anchor: CORNERS[slot], inset: 24, offset: [0, 0], width: 70 };
        return (
          <RectImage
            as="button"
            key={slot}
            name={slot}
            {...tileOf(item)}
            anchor="top"
            offset={[0, 3 + index * 59]}
            width={54}
            aspectRatio={1}
            hitSlop={10}
            when={{ 'height < 520': { offset: [0, index * 48], width: 46 }, [ROOMY]: { ...corner, hitSlop: 24 } }}
            {...(item && handlersFor(item))}
            className="inventory-tile"
            data-lifted={(item && item === lifted) || undefined}
            data-drop={lifted?.slot === slot && lifted !== item ? drop : undefined}
            aria-label={`${slot}: ${item?.name ?? 'empty'}`}
          >
            <RectImage as="span" {...(item ? artOf(item) : outlineOf(slot))} anchor="stretch" />
          </RectImage>
        );
      })}
    </RectNode>
  );
}
