export const SLOTS = ['Head', 'Body', 'Weapon', 'Shield'] as const;

export type Slot = (typeof SLOTS)[number];
export type Kind = keyof typeof KINDS;
export type Outfit = Partial<Record<Slot, Item>>;

export interface Item {
  name: string;
  kind: Kind;
  slot: Slot;
  rarity: string;
  /** From 0 for the commonest make to 4 for the rarest. */
  grade: number;
  attack: number;
  defence: number;
  lore: string[];
}

const KINDS = {
  Sword: { slot: 'Weapon', attack: 12, defence: 2, lore: 'Quick, honest and well balanced.' },
  Helm: { slot: 'Head', attack: 0, defence: 7, lore: 'Rings like a bell when struck. So does the wearer.' },
  Buckler: { slot: 'Shield', attack: 1, defence: 8, lore: 'Doubles as a dinner plate.' },
  Staff: { slot: 'Weapon', attack: 9, defence: 4, lore: 'The stone hums before rain, and sulks for a day after it.' },
  Mail: { slot: 'Body', attack: 0, defence: 14, lore: 'Heavy on the road, and worth every step once the road ends.' },
  Axe: { slot: 'Weapon', attack: 16, defence: 0, lore: 'Opens doors.' },
  Hat: { slot: 'Head', attack: 4, defence: 2, lore: 'A little larger inside than out. Something in there is ticking.' },
  Bow: { slot: 'Weapon', attack: 13, defence: 0, lore: 'Best used from somewhere else.' },
  Aegis: { slot: 'Shield', attack: 0, defence: 12, lore: 'Every dent is a story that someone lived to tell.' },
  Robe: { slot: 'Body', attack: 5, defence: 6, lore: 'Eleven pockets, nine of which can be found.' },
} as const;

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

const MAKES = [
  { make: 'Iron', rarity: 'Common', lore: [] },
  { make: 'Moss', rarity: 'Fine', lore: [] },
  {
    make: 'Tide',
    rarity: 'Rare',
    lore: ['Raised from a wreck off the cape. It has never quite dried.'],
  },
  {
    make: 'Dusk',
    rarity: 'Epic',
    lore: ['Made only in the last minute of daylight, and so over many years. Its shadow points the wrong way.'],
  },
  {
    make: 'Ember',
    rarity: 'Legendary',
    lore: [
      'When the mountain forge went out, its smiths carried the last coal down through three nights of snow, passing it from hand to hand so that no one was burned for long.',
      'They spent it on this. It is still warm, and on the longest night of the year it lights the way back up.',
    ],
  },
];

/** Every kind in every make, with the makes staggered so that neighbours differ. */
export const ITEMS: Item[] = MAKES.flatMap((_, round) =>
  Object.entries(KINDS).map(([kind, { slot, attack, defence, lore }], index) => {
    const grade = (4 + round + index * index + (index >> 1)) % MAKES.length;
    const { make, rarity, lore: history } = MAKES[grade]!;
    const boost = (base: number): number => Math.round(base * (1 + grade / 2));
    return {
      name: `${make} ${kind}`,
      kind: kind as Kind,
      slot,
      rarity,
      grade,
      attack: boost(attack),
      defence: boost(defence),
      lore: [lore, ...history],
    };
  }),
);
