import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../../../scripts/lib/project.mjs';
import { readBaseline } from '../../../src/cli/audit/baseline/file.ts';

test('our own baseline holds only the story whose faults are planted', async () => {
  const { faults } = await readBaseline(join(projectRoot, 'stories/audit-baseline.json'), { toUpdate: false });
  expect([...new Set(faults.map(({ target }) => target))]).toEqual(['review-audit--broken']);
});
