import items from '../skin/items.svg';
import { sprite } from '../skin/skin.ts';
import { KIND_NAMES, type Item, type Kind, type Slot } from './items.ts';

/** The sheet has a row for each grade, and then one for empty slots. A row is a tile, and then each kind. */
const EMPTY = 5;
const OUTLINES: Record<Slot, Kind> = { Head: 'Helm', Body: 'Mail', Weapon: 'Sword', Shield: 'Aegis' };

export const tileOf = (item: Item | undefined) => sprite(items, 0, item?.grade ?? EMPTY);

export const artOf = ({ kind, grade }: Pick<Item, 'kind' | 'grade'>) =>
  sprite(items, KIND_NAMES.indexOf(kind) + 1, grade);

export const outlineOf = (slot: Slot) => artOf({ kind: OUTLINES[slot], grade: EMPTY });
