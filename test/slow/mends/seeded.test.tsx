import { auditLayout, proposeMends, type Mend } from 'rectnode/review';
import { expect, test } from 'vitest';
import { render } from '../../support/render.tsx';
import { auditOf, complaintsOf } from './referee.ts';
import { ROUND_OF_SEEDS, seededScene } from './seeded-scenes.ts';
import { toElement, withChanges } from './tree.tsx';

const SEEDS = Array.from({ length: ROUND_OF_SEEDS }, (_, seed) => ({ seed, ...seededScene(seed) }));

/** Each test adds its own, for the last to count. */
const proposed = new Map<number, Mend[]>();

test.for(SEEDS)('seed $seed has no wrong mend: $name', async ({ seed, sound, broken }) => {
  expect(await auditOf(toElement(sound))).toEqual([]);
  const { host, unmount } = render(toElement(broken));
  const before = await auditLayout(host);
  const mends = await proposeMends(host);
  unmount();
  expect(mends.flatMap(({ fault }) => fault.findings).length).toBe(before.length);
  expect(mends.length).toBeGreaterThan(0);
  proposed.set(seed, mends);

  const found = mends.filter(({ changes }) => changes.length);
  const alike = [...new Set(found.map(({ jsx }) => jsx))].map((jsx) => found.filter((mend) => mend.jsx === jsx));
  for (const applied of alike.length > 1 ? [...alike, found] : alike) {
    const mended = withChanges(
      broken,
      applied.flatMap(({ changes }) => changes),
    );
    const complaints = await complaintsOf(toElement(broken), before, toElement(mended), applied);
    expect(complaints, applied.map(({ jsx }) => jsx).join('\n')).toEqual([]);
  }
  for (const { changes, jsx, reason } of mends) expect([!!jsx, !reason]).toEqual([!!changes.length, !!changes.length]);
});

test('at least 80% of their faults are mended', async ({ annotate }) => {
  expect(proposed.size).toBe(SEEDS.length);
  const all = [...proposed].flatMap(([seed, mends]) => mends.map((mend) => ({ seed, ...mend })));
  const left = all.filter(({ reason }) => reason).map(({ seed, fault }) => `seed ${seed}: ${fault.message}`);
  const score = [`${all.length - left.length} of ${all.length}`, ...left].join('\n');
  await annotate(score);
  expect(left.length, score).toBeLessThanOrEqual(0.2 * all.length);
});
