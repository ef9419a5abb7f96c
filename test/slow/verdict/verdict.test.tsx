import { auditLayout, groupFindings } from 'rectnode/review';
import { expect, test } from 'vitest';
import { render } from '../../support/render.tsx';
import { SETS, type LabelledScene } from './scene.ts';

/** What the audit says of each scene that it judges wrongly. */
async function misjudged(scenes: LabelledScene[]): Promise<string[]> {
  const wrong: string[] = [];
  for (const { name, label, scene } of scenes) {
    const { host, unmount } = render(scene);
    await Promise.all([...host.querySelectorAll('img')].map((image) => image.decode()));
    const findings = await auditLayout(host);
    unmount();
    const faults = groupFindings(findings).map(({ message }) => message);
    if (faults.length > 0 !== (label === 'broken'))
      wrong.push(`${name}: ${faults.join('; ') || `passed. ${findings.coverage.unseen[0]}`}`);
  }
  return wrong;
}

test.for(['broken', 'fine'] as const)(
  'with no options, 95%% of at least 40 %s scenes are judged so',
  { timeout: 120_000 },
  async (label, { annotate }) => {
    const scenes = SETS.get('seen')!.filter((each) => each.label === label);
    expect(scenes.length).toBeGreaterThanOrEqual(40);
    const wrong = await misjudged(scenes);
    const score = [`${scenes.length - wrong.length} of ${scenes.length}`, ...wrong].join('\n');
    await annotate(score);
    expect(wrong.length, score).toBeLessThanOrEqual(0.05 * scenes.length);
  },
);

test(
  'of the scenes written with no sight of the checks, one is missed, and its result says so',
  { timeout: 120_000 },
  async () => {
    expect(await misjudged(SETS.get('blind')!)).toEqual([
      'album player: passed. Stretched out of shape on some screen, which may or may not be meant: cover.',
    ]);
  },
);
