import type { ReactElement } from 'react';
import { RectImage, RectNode, type Placement } from 'rectnode';
import hero from '../skin/hero.svg';
import { artOf } from './art.ts';
import type { Kind, Outfit, Slot } from './items.ts';

const BACK_TO_FRONT: Slot[] = ['Body', 'Head', 'Weapon', 'Shield'];

/** A weapon leans across its sprite. Its pivot is its grip, so it turns upright in the hand. */
const IN_HAND: Placement = { anchor: [0.26, 0.61], pivot: [0.29, 0.71], width: '56%', rotation: -58 };
const ON_ARM: Placement = { anchor: [0.75, 0.61], width: '48%' };

/** In fractions of the figure, so that what it wears follows it at any size. */
const WORN: Record<Kind, Placement> = {
  Mail: { anchor: [0.5, 0.545], width: '57%' },
  Robe: { anchor: [0.5, 0.585], width: '70%' },
  Helm: { anchor: [0.5, 0.28], width: '68%' },
  Hat: { anchor: [0.5, 0.115], width: '70%' },
  Sword: IN_HAND,
  Axe: IN_HAND,
  Staff: IN_HAND,
  Bow: { ...IN_HAND, pivot: [0.59, 0.59], rotation: 135 },
  Buckler: ON_ARM,
  Aegis: ON_ARM,
};

export function Figure({ outfit }: { outfit: Outfit }): ReactElement {
  return (
    <RectNode name="figure" anchor="stretch" inset={{ x: 24, top: 48, bottom: 84 }} aspectRatio={3 / 4} fit="contain">
      {/* The corners of this art are empty, and the slots lie in them. */}
      <RectImage src={hero} anchor="stretch" auditIgnore={{ subtree: true, kinds: ['overlap', 'off-screen'] }}>
        {BACK_TO_FRONT.flatMap((slot) => outfit[slot] ?? []).map((item) => (
          <RectImage key={item.slot} name={`worn ${item.name}`} {...artOf(item)} {...WORN[item.kind]} aspectRatio={1} />
        ))}
      </RectImage>
    </RectNode>
  );
}
