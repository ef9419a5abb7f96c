import type { FocusEvent, KeyboardEvent } from 'react';
import { claim, isShortcut, useSteering } from '../shared/use-steering.ts';
import { ABILITY_NAMES, beginCharge, cast, dropCharge, releaseCharge, type World } from './world.ts';

const abilityFor = ({ code }: KeyboardEvent) => ABILITY_NAMES.find((_, index) => code === `Digit${index + 1}`);

/** Handlers for the game's element. Arrows or WASD steer, and 1 to 4 cast. */
export function useKeys(world: World, isPlaying: boolean) {
  const steering = useSteering((direction) => (world.steering = direction));

  return {
    onKeyDown(event: KeyboardEvent) {
      if (isShortcut(event)) return;
      const ability = abilityFor(event);
      // The page never gets the game's digits. And a key that is still held as a menu opens must not run through it.
      if (ability || (event.repeat && !isPlaying)) claim(event);
      if (!isPlaying) return;
      steering.onKeyDown(event);
      if (!ability || event.repeat) return;
      if (ability === 'Firebolt') beginCharge(world);
      else cast(world, ability);
    },
    onKeyUp(event: KeyboardEvent) {
      steering.onKeyUp(event);
      if (abilityFor(event) === 'Firebolt') releaseCharge(world);
    },
    onBlur(event: FocusEvent) {
      steering.onBlur(event);
      if (!event.currentTarget.contains(event.relatedTarget)) dropCharge(world);
    },
  };
}
