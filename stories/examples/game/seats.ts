/** Where the controls are, until the player moves them. */
import type { Placement, When } from 'rectnode';
import { ABILITY_NAMES, type AbilityName } from './world.ts';

export type ControlName = 'stick' | AbilityName;
export type Seat = Placement & { when: When<Placement & { hidden?: boolean }> };

export const CONTROL_NAMES: ControlName[] = [...ABILITY_NAMES, 'stick'];

const STICK: Seat = {
  anchor: 'bottom-left',
  inset: 16,
  when: { 'width < 400': { scale: 0.84 }, 'height < 320': { scale: 0.8 }, mouse: { hidden: true } },
};

const from = (right: number, bottom: number): Placement => ({ inset: { right, bottom } });

/** Three lie on an arc about the large one, where a thumb sweeps. On a tall screen they climb, and on a low one they lie. */
const ABILITIES = {
  Firebolt: { width: 92, arc: from(16, 16), rail: from(16, 16), row: from(16, 16) },
  Frost: { width: 64, arc: from(120, 20), rail: from(22, 126), row: from(120, 16) },
  Heal: { width: 64, arc: from(98, 108), rail: from(22, 204), row: from(194, 16) },
  Dash: { width: 64, arc: from(16, 124), rail: from(22, 282), row: from(268, 16) },
};

export function seatOf(name: ControlName, isLeftHanded: boolean): Seat {
  if (name === 'stick') return STICK;
  const { width, arc, rail, row } = ABILITIES[name];
  // With a mouse they are a row of equals in the order of their keys, which the mirror must not turn round.
  const place = (ABILITY_NAMES.indexOf(name) - 1.5) * (isLeftHanded ? -1 : 1);
  return {
    anchor: 'bottom-right',
    ...arc,
    width,
    aspectRatio: 1,
    when: {
      'portrait and height >= 560': rail,
      'width >= 480 and height < 320': row,
      mouse: { anchor: 'bottom', inset: 18, offset: [place * 78, 0], width: 64 },
    },
  };
}
