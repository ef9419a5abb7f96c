import type { CSSProperties, ReactElement } from 'react';
import { RectNode, type Placement, type PointName } from 'rectnode';
import { ItemArt } from './ItemArt.tsx';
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
    <RectNode name="equipment" width={54} when={{ [ROOMY]: { width: 320 } }} role="group" aria-label="Equipment">
      <RectNode
        name="alcove"
        anchor="stretch"
        hidden
        when={{ [ROOMY]: { hidden: false } }}
        className="inventory-panel inventory-alcove"
      >
        <Figure outfit={outfit} />
      </RectNode>
      {SLOTS.map((slot, index) => {
        const item = outfit[slot];
        const corner: Placement = { anchor: CORNERS[slot], inset: 16, offset: [0, 0], width: 84, height: 84 };
        return (
          <RectNode
            as="button"
            key={slot}
            name={slot}
            anchor="top"
            offset={[0, index * 62]}
            width={54}
            height={54}
            hitSlop={10}
            when={{ [ROOMY]: { ...corner, hitSlop: 24 } }}
            {...(item && handlersFor(item))}
            className={item ? 'inventory-cell' : 'inventory-empty'}
            style={{ '--tint': item?.color } as CSSProperties}
            data-lifted={(item && item === lifted) || undefined}
            data-drop={lifted?.slot === slot && lifted !== item ? drop : undefined}
            aria-label={`${slot}: ${item?.name ?? 'empty'}`}
          >
            {item ? <ItemArt item={item} /> : slot}
          </RectNode>
        );
      })}
    </RectNode>
  );
}

/** In fractions of the figure, so that what it wears follows it at any size. Back to front. */
const WORN: [Slot, Placement][] = [
  ['Body', { anchor: [0.5, 0.46], width: '64%' }],
  ['Head', { anchor: [0.5, 0.17], width: '42%' }],
  ['Weapon', { anchor: [0.2, 0.56], pivot: [0.5, 0.78], width: '62%', rotation: -10 }],
  ['Shield', { anchor: [0.77, 0.55], width: '46%' }],
];

/** A bow is held by its middle, and mirrored about that point to aim outward. */
const BOW_GRIP = { pivot: [0.58, 0.5], scale: [-0.85, 0.85] } as const;

function Figure({ outfit }: { outfit: Outfit }): ReactElement {
  return (
    <RectNode name="figure" anchor="stretch" inset={{ x: 16, y: 104 }} aspectRatio={3 / 4} fit="contain">
      <svg viewBox="0 0 120 160" aria-hidden>
        <ellipse cx="60" cy="150" rx="44" ry="8" fill="#0006" />
        <g fill="#6b5a55" stroke="#6b5a55" strokeLinecap="round" strokeLinejoin="round">
          <ellipse cx="60" cy="33" rx="11" ry="13" />
          <path d="M47 57h26l-3 38H50z" strokeWidth="8" />
          <path d="M60 40v14M44 58L33 76l-9 13M76 58l11 18 6 12" fill="none" strokeWidth="9" />
          <path d="M53 96l-4 26-1 23h-5M67 96l4 26 1 23h5" fill="none" strokeWidth="11" />
        </g>
      </svg>
      {WORN.map(([slot, placement]) => {
        const item = outfit[slot];
        return (
          item && (
            <RectNode
              key={slot}
              name={`worn ${item.name}`}
              {...placement}
              {...(item.kind === 'Bow' && BOW_GRIP)}
              aspectRatio={1}
              // The corners of the art are empty.
              auditIgnore={['off-screen']}
            >
              <ItemArt item={item} upright />
            </RectNode>
          )
        );
      })}
    </RectNode>
  );
}
