import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { projectRoot } from '../../scripts/lib/project.mjs';

const eslint = new ESLint({ cwd: projectRoot });

test.each([
  ['dom/measure/a.ts', '../style/node.ts', true],
  ['dom/input/hit/a.ts', '../../observe/watch.ts', true],
  ['dom/markers/a.ts', '../../core/markers/edge.ts', true],
  ['dom/node/a.ts', '../measure/boxes.ts', false],
  ['dom/observe/a.ts', '../input/session.ts', false],
  ['dom/input/hit/a.ts', '../../mount.ts', false],
  ['dom/text/a.ts', '../markers/layer.ts', false],
  ['dom/style/a.ts', '../../react/context.ts', false],
  ['playwright/a.ts', '../cli/audit/drive.ts', true],
  ['cli/audit/a.ts', '../../playwright/options.ts', false],
  ['core/hit/a.ts', '../placement/read.ts', true],
  ['core/validate/a.ts', '../placement/read.ts', false],
  ['core/box.ts', './hit/rule.ts', false],
])('lint lets src/%s import %s: %s', async (file, from, isAllowed) => {
  const [{ messages }] = (await eslint.lintText(`export * from '${from}';`, { filePath: `src/${file}` })) as [
    ESLint.LintResult,
  ];
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ['no-restricted-imports']);
});
