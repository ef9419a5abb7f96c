export interface Product {
  name: string;
  about: string;
  price: number;
  badge?: string;
  /** The first is shown to begin with. */
  glazes: [Glaze, ...Glaze[]];
  /** Paths on a 200 by 200 grid: the glazed body, and what is drawn over it in a pale slip. */
  body: string;
  trim: string;
}

export const GLAZES = { Clay: '#c8623f', Moss: '#5c7f5a', Ink: '#34507a', Honey: '#dfa231', Plum: '#87506d' };

type Glaze = keyof typeof GLAZES;

export const PRODUCTS: Product[] = [
  {
    name: 'Morning Mug',
    about: 'Holds 350 ml',
    price: 24,
    badge: 'New',
    glazes: ['Clay', 'Ink', 'Moss'],
    body: 'M56 80h76v12c38-4 38 52 0 50q0 22-20 22H76q-20 0-20-22zM132 103v28c22 2 22-30 0-28z',
    trim: 'M56 80h76v9H56zM56 140h76q0 24-20 24H76q-20 0-20-24z',
  },
  {
    name: 'Stem Vase',
    about: '24 cm tall',
    price: 48,
    glazes: ['Ink', 'Honey', 'Plum'],
    body: 'M87 40h26q-8 14-5 38c36 20 36 62 14 86H78c-22-24-22-66 14-86q3-24-5-38z',
    trim: 'M65 114h70v4H65zM64.5 124h71v4h-71zM66 134h68l-1 4H67z',
  },
  {
    name: 'Slow Teapot',
    about: 'Pours four cups',
    price: 68,
    badge: '20% off',
    glazes: ['Moss', 'Clay', 'Ink'],
    body: 'M76 88h48q10 6 15 14c38-14 42 42 3 42q-4 13-14 20H72q-10-7-14-18-18-6-22-36l-9-12h14q8 18 17 16 3-17 18-26zM143 112q3 11 1 22c24-2 20-30-1-22z',
    trim: 'M76 88q6-12 20-13a7 7 0 1 1 8 0q14 1 20 13z',
  },
  {
    name: 'Noodle Bowl',
    about: '19 cm across',
    price: 32,
    glazes: ['Honey', 'Moss', 'Plum'],
    body: 'M38 102h124q-3 42-40 54v8H78v-8q-37-12-40-54z',
    trim: 'M38 102h124l-1 8H39zM78 156h44v8H78z',
  },
  {
    name: 'Table Lamp',
    about: 'With a linen shade',
    price: 120,
    badge: 'Last few',
    glazes: ['Plum', 'Ink', 'Clay'],
    body: 'M94 94h12v10c32 10 32 46 12 60H82c-20-14-20-50 12-60z',
    trim: 'M76 36h48l20 60H56z',
  },
  {
    name: 'Water Jug',
    about: 'Holds 1.2 litres',
    price: 54,
    glazes: ['Clay', 'Honey', 'Moss'],
    body: 'M58 54h62l-2 16c44-4 44 54 12 62q0 20-8 32H72c-16-30 0-52 4-76q0-20-18-34zM118 81c2 16 9 26 11 40 22-8 18-42-11-40z',
    trim: 'M66 132h64q0 20-8 32H72q-8-16-6-32z',
  },
];
