import { boxBounds } from '../../../core/box.ts';
import { boundsOf, cornersOf, type Rect } from '../../../core/geometry.ts';
import { closest, isWithin, type Part } from '../../../dom/measure/survey.ts';
import { overhang } from '../../scene/boxes.ts';
import type { Frame, State } from '../survey/frame.ts';
import type { Slot } from '../survey/gauges.ts';
import type { Item } from '../survey/model.ts';
import { HALF_PX } from './check.ts';

/** An item over one span. */
export interface Suspect extends Item, State {
  /** All that it draws and its touch rect pass over. */
  swept: Rect;
  /** How many backdrops are painted up to it. */
  level: number;
  /** It is a control that takes input. */
  isControl: boolean;
  isBackdrop: boolean;
  isBehindModal: boolean;
  /** The nearest suspect that it lies in. */
  holder: Suspect | undefined;
}

export const meet = ({ swept: one }: Suspect, { swept: other }: Suspect): boolean =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

/** A dialog is meant to cover the page, and so is whatever lies over a backdrop. */
export const shareLayer = (one: Suspect, other: Suspect): boolean =>
  one.popup === other.popup && one.level === other.level;

export const shows = ({ plates, labels }: Item): boolean => plates.length + labels.length > 0;

/** What it paints itself, and not by the HTML in it. */
export const ownPlate = ({ plates, part }: Item): Item['plates'][number] | undefined =>
  plates.find((plate) => plate.part === part);

/** It fills the scene and takes input. One that is opaque, with nothing on it, only hides the scene. */
function servesAsBackdrop({ model: { items }, states }: Frame, index: number): boolean {
  const [{ part, bounds, whole, cover, labels, standing }, { fills, visible }] = [items[index]!, states[index]!];
  if (!fills || !visible || !part.takes || bounds !== whole) return false;
  return !cover?.isOpaque || !standing || labels.length > 0 || items.slice(index + 1).some(shows);
}

/** Marks what lies under a dialog that says that it is modal, or under a backdrop that dims it and takes its input. */
function markBehindModal(suspects: Suspect[], { model: { modal, parts }, boxes }: Frame): void {
  const isOpen = modal && !suspects.some(({ part, isParked }) => isParked && isWithin(modal, part));
  const beneath = new Set<Part>(isOpen ? parts.slice(0, parts.indexOf(modal)) : []);
  const scrims = suspects.filter((each) => each.isBackdrop && each.cover?.isFilled && !each.part.scrolls);
  for (const [index, suspect] of suspects.entries()) {
    const isUnder = (scrim: Suspect): boolean =>
      suspects.indexOf(scrim) > index &&
      !isWithin(scrim.part, suspect.part) &&
      !isWithin(suspect.part, scrim.part) &&
      overhang(boxes[suspect.whole]!, boxes[scrim.whole]!) < HALF_PX;
    suspect.isBehindModal = (beneath.has(suspect.part) && !isWithin(modal!, suspect.part)) || scrims.some(isUnder);
  }
}

export function suspectsOf(first: Frame, last: Frame): Suspect[] {
  let level = 0;
  const byPart = new Map<Part | undefined, Suspect>();
  const suspects = first.model.items.map((item, index) => {
    const state = first.states[index]!;
    const slots = new Set<Slot>([item.box, item.touch]);
    for (const { box } of [...item.plates, ...item.labels]) slots.add(box);
    const corners = [...slots].flatMap((slot) =>
      [first, last].flatMap(({ boxes }) => cornersOf(boxBounds(boxes[slot]!))),
    );
    const isBackdrop = servesAsBackdrop(first, index);
    if (isBackdrop && !item.popup) level++;
    const isControl = item.standing === 'control' && !!item.part.takes;
    const suspect: Suspect = {
      ...item,
      ...state,
      level,
      isControl,
      isBackdrop,
      swept: boundsOf(corners),
      isBehindModal: false,
      holder: undefined,
    };
    if (item.standing) byPart.set(item.part, suspect);
    return suspect;
  });
  for (const suspect of suspects) suspect.holder = byPart.get(closest(suspect.part.parent, (at) => byPart.has(at)));
  markBehindModal(suspects, first);
  return suspects;
}
