import { expect, test } from 'vitest';
import { followerFaults } from '../../support/follower-scenes.tsx';

test.each([...Array(30).keys()])('followers are on their target in every frame of scene %i', async (seed) => {
  expect(await followerFaults(seed, 0.1)).toEqual([]);
});
