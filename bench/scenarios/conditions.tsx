import { RectCanvas, RectNode } from 'rectnode';
import { createStage } from '../page/kit.tsx';
import type { Scenario } from '../page/scenario.ts';

const CONDITIONS = ['portrait', 'touch', ...[900, 700, 500].flatMap((px) => [`width < ${px}`, `height < ${px}`])];

/** What the entry for each condition sets. */
const ENTRIES = {
  same: (index: number) => ({ width: 20 + index, offset: [index, 0] }),
  unrelated: (index: number) => [{ width: 20 }, { scale: 0.8 }, { hidden: true }, { hitSlop: 4 }][index],
  place: (index: number) => [{ anchor: 'bottom' }, { width: 20 }, { inset: 8 }, { offset: [4, 4] }][index],
};

export function mount({ count, sets }: { count: number; sets: keyof typeof ENTRIES }): Scenario {
  const stage = createStage();
  const when = () =>
    Object.fromEntries(CONDITIONS.slice(0, count).map((key, index) => [key, ENTRIES[sets](index) as object]));
  const node = (_: unknown, key: number) => (
    <RectNode key={key} anchor="top" inset={key % 50} width={12} height={12} when={count ? when() : undefined} />
  );
  return {
    before: () => stage.clear(),
    run: () => stage.render(<RectCanvas>{Array.from({ length: 1000 }, node)}</RectCanvas>),
  };
}
