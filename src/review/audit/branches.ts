/* The screens that a scene's own conditions ask for, so that every branch of every `when` is audited. */
import { thresholdOf, type Question } from '../../core/adapt/conditions.ts';
import { screenAround } from '../../dom/measure/screen.ts';
import { LARGEST, runAt, type Run } from './options.ts';
import type { Screen } from './screen/screen.ts';
import type { Branch } from './survey/conditions.ts';
import type { AuditOptions } from './types.ts';

/** A branch, and whether it has held on any screen so far. */
export type Branches = Map<Element | undefined, Map<string, Branch>>;

export function noteBranches(known: Branches, branches: Branch[]): void {
  for (const branch of branches) {
    const own = known.get(branch.canvas) ?? known.set(branch.canvas, new Map()).get(branch.canvas)!;
    if (!own.get(branch.condition)?.holds) own.set(branch.condition, branch);
  }
}

export const listBranches = (known: Branches): Branch[] => [...known.values()].flatMap((own) => [...own.values()]);

const thresholdsIn = (questions: Question[], side: 'width' | 'height'): number[] =>
  questions.map(thresholdOf).flatMap((threshold) => (threshold?.[0] === side ? threshold[1] : []));

const questionsIn = ({ demands }: Branch): Question[] => demands.map(([question]) => question);

/** The least whole height of the screen at which a canvas is some px tall, if its height follows the screen's. */
async function screenHeightFor(px: number, canvas: Element | undefined, run: Run, screen: Screen): Promise<number[]> {
  if (!canvas?.isConnected) return [Math.ceil(px)];
  async function canvasHeightAt(height: number): Promise<number> {
    await screen.resize({ ...run, width: run.from, height });
    return screenAround(canvas!).height;
  }
  const [low, high] = [Math.ceil(px), Math.ceil(px) + 400];
  const [atLow, atHigh] = [await canvasHeightAt(low), await canvasHeightAt(high)];
  return atHigh > atLow ? [Math.ceil(low + ((px - atLow) * (high - low)) / (atHigh - atLow) - 0.01)] : [];
}

/** For a branch that asks for a shape and a width, such as a wide portrait, the height of such a screen. */
function heightForShape(branch: Branch): number[] {
  const isPortrait = branch.demands.find(([question]) => question === 'portrait')?.[1];
  const widths = thresholdsIn(questionsIn(branch), 'width');
  if (branch.holds || isPortrait === undefined || !widths.length) return [];
  return [Math.round(isPortrait ? (Math.max(...widths) * 4) / 3 : (Math.min(...widths) * 9) / 16)];
}

/**
 * The sweeps to add to `swept`. A layout is tightest just over a height that a condition names, so both sides of that are
 * audited. Where the heights were chosen, only a side that none of them is on is added.
 */
export async function runsForBranches(
  known: Branches,
  swept: Run[],
  options: AuditOptions,
  screen: Screen,
): Promise<Run[]> {
  const [first] = swept;
  if (!first) return [];
  const branches = listBranches(known);
  const edges = new Set<number>();
  for (const [canvas, own] of known) {
    for (const px of new Set(thresholdsIn([...own.values()].flatMap(questionsIn), 'height'))) {
      for (const height of await screenHeightFor(px, canvas, first, screen)) edges.add(height);
    }
  }
  const heights = swept.map(({ height }) => height);
  const sideOf = (height: number): number => [...edges].filter((edge) => edge <= height).length;
  for (const height of [...edges].sort((one, other) => other - one).flatMap((edge) => [edge, edge - 1])) {
    if (!options.heights || !heights.some((other) => sideOf(other) === sideOf(height))) heights.push(height);
  }
  const all = [...new Set([...heights, ...branches.flatMap(heightForShape)])].filter((px) => px >= 1 && px <= LARGEST);
  const asksPointer = branches.some((branch) => questionsIn(branch).includes('touch'));
  const widths = [first.from, first.to] as const;
  return [
    ...all.slice(swept.length).map((height) => runAt(widths, height, 'touch', options)),
    ...(asksPointer ? all.map((height) => runAt(widths, height, 'mouse', options)) : []),
  ];
}
