import { screen } from '@testing-library/dom';
import { expect, onTestFinished } from 'vitest';
import { SHARDS } from '../../../stories/examples/game/world.ts';
import { keys } from '../../support/input.ts';
import { byName } from '../../support/render.tsx';
import { PATIENT } from './helpers.ts';

/** Until the test ends, a new game is won by the shard that lies just to the hero's right. */
export function leaveOneShard(): void {
  const others = SHARDS.splice(1);
  onTestFinished(() => void SHARDS.push(...others));
}

/** Wins such a game, and leaves the arrow held. */
export async function walkRight(): Promise<void> {
  await expect.poll(() => document.activeElement).toBe(byName('Firebolt'));
  await keys.down('ArrowRight');
  await screen.findByRole('dialog', undefined, PATIENT);
}

export const fillOf = (name: string): number => Number(byName(name).style.getPropertyValue('--rect-fill'));
