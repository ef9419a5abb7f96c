import { answersOf, thresholdOf } from '../../core/adapt/conditions.ts';
import { inForce, questionsIn, type Override } from '../../core/adapt/when.ts';
import type { Viewport } from '../../core/geometry.ts';

/** The lengths to try on one side: either side of each threshold, and of the other side's, which decide the shape. */
const lengthsAround = (thresholds: number[]): number[] =>
  [...new Set([1, 2, ...thresholds.flatMap((px) => [px - 1, px - 0.01, px, px + 1])])].filter((px) => px > 0);

/** One screen for each way in which some conditions can hold together, those with the fewest holding first. */
export function casesOf(overrides: readonly Override[]): Viewport[] {
  const lengths = lengthsAround(questionsIn(overrides).flatMap((question) => thresholdOf(question)?.[1] ?? []));
  const cases = new Map<string, { screen: Viewport; held: number }>();
  for (const pointer of ['touch', 'mouse'] as const) {
    for (const width of lengths) {
      for (const height of lengths) {
        const screen = { width, height, pointer };
        const held = inForce(overrides, answersOf(screen));
        cases.set(held.map(({ condition }) => condition).join(), { screen, held: held.length });
      }
    }
  }
  return [...cases.values()].sort((one, other) => one.held - other.held).map(({ screen }) => screen);
}
