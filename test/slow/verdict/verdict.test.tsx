import { auditLayout, groupFindings } from 'rectnode/review';
import { expect, test } from 'vitest';
import { render } from '../../support/render.tsx';
import { SETS, type LabelledScene } from './scene.ts';

async function faultsOf({ scene }: LabelledScene): Promise<string[]> {
  const { host, unmount } = render(scene);
  await Promise.all([...host.querySelectorAll('img')].map((image) => image.decode()));
  const findings = await auditLayout(host);
  unmount();
  return groupFindings(findings).map(({ message }) => message);
}

const cases = [...SETS].flatMap(([set, scenes]) =>
  (['broken', 'fine'] as const).map((label) => ({ set, label, scenes: scenes.filter((each) => each.label === label) })),
);

test('at least 40 scenes of each label are kept', () => {
  expect(cases.filter(({ set, scenes }) => set === 'seen' && scenes.length >= 40)).toHaveLength(2);
});

test.for(cases)(
  'with no options, 95% of the $label scenes of $set are judged so',
  { timeout: 120_000 },
  async ({ label, scenes }, { annotate }) => {
    const wrong: string[] = [];
    for (const scene of scenes) {
      const faults = await faultsOf(scene);
      if (faults.length > 0 !== (label === 'broken'))
        wrong.push(`${scene.name}: ${faults.join('; ') || `passed, though ${scene.seen}`}`);
    }
    const score = [`${scenes.length - wrong.length} of ${scenes.length}`, ...wrong].join('\n');
    await annotate(score);
    expect(wrong.length, score).toBeLessThanOrEqual(0.05 * scenes.length);
  },
);
