import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { bundle } from '../../scripts/lib/bundle.mjs';
import { createApp, packTarball, run } from './support/consumer-app.mjs';

/** A budget with `missedAt` is not met. Its test fails in each run, as a to-do, and the size may not grow past that. */
const BUDGETS = [
  { source: "export * from 'rectnode/focus';", bytes: 6000, missedAt: 9100 },
  { source: "export { RectCanvas, RectNode } from 'rectnode';", bytes: 28_000, missedAt: 33_600 },
  { source: "export { resolveRect } from 'rectnode';", bytes: 2500 },
  { source: "export { resolveRect } from 'rectnode/core';", bytes: 2500 },
];

const app = createApp();
const installed = join(app, 'node_modules/rectnode');
mkdirSync(installed, { recursive: true });
run(installed, 'tar', '-xzf', packTarball(), '--strip-components=1');

/**
 * What an app ships for this source: the published files, minified for production, without React.
 * @param {string} source
 */
function shipped(source) {
  const entry = join(app, 'entry.js');
  writeFileSync(entry, source);
  const build = { minify: true, rolldownOptions: { external: /^react(-dom)?($|\/)/ } };
  return bundle(entry, { root: app, resolve: {}, build });
}

/** @param {import('vite').Rolldown.OutputChunk} chunk */
function largestModules({ modules }) {
  return Object.entries(modules)
    .sort(([, a], [, b]) => b.renderedLength - a.renderedLength)
    .map(([id, { renderedLength }]) => `${String(renderedLength).padStart(7)} ${id.replace(installed, '')}`)
    .join('\n');
}

/** @param {string} source */
async function reviewModules(source) {
  return (await shipped(source)).moduleIds.filter((id) => /\/dist\/(review|storybook)\//.test(id));
}

for (const { source, bytes, missedAt } of BUDGETS) {
  const chunk = await shipped(source);
  const size = gzipSync(chunk.code, { level: 9 }).length;
  const todo = missedAt ? `MISSED by ${size - bytes} bytes` : false;

  test(`${source} fits its budget of ${bytes} bytes, minified and gzipped`, { todo }, (context) => {
    context.diagnostic(`${size} bytes`);
    assert.ok(size <= bytes, `It is ${size} bytes. Before minifying:\n${largestModules(chunk)}`);
  });

  if (!missedAt) continue;
  test(`${source} misses its budget, and has not grown past ${missedAt} bytes`, () => {
    assert.ok(size <= missedAt, `It is ${size} bytes. Before minifying:\n${largestModules(chunk)}`);
    assert.ok(size > bytes, 'The budget is met now. Remove missedAt, and say so in docs/performance.md.');
  });
}

test('an app gets review code only by importing rectnode/review', async () => {
  assert.deepEqual(await reviewModules("export * from 'rectnode';"), []);
  assert.notDeepEqual(await reviewModules("export * from 'rectnode/review';"), []);
});

test('an app gets none of the Unity import, or of what that depends on', async () => {
  const { moduleIds } = await shipped("export * from 'rectnode'; export * from 'rectnode/review';");
  assert.deepEqual(
    moduleIds.filter((id) => /\/(dist\/(cli|unity)|yaml|pngjs|ag-psd|tga-js|fontkitten)\//.test(id)),
    [],
  );
});

/** The code of each export that an app pays for only by importing it. */
const OPTIONAL = {
  RectOverrides: /\/(overrides\/(match|store)|RectOverrides)/,
  RectImage: /\/(picture\/|RectImage)/,
  RectText: /\/(text\/|RectText)/,
  'RectMarkers, RectMarker': /\/(markers\/(?!project)|RectMarker)/,
  RectFollower: /\/(follow\/|RectFollower)/,
  projectPoint: /\/markers\/project/,
  useTransformGesture: /\/(use-)?transform(-gesture)?\.js/,
};

for (const [names, own] of Object.entries(OPTIONAL)) {
  test(`an app gets the code of ${names} only by importing it`, async (context) => {
    const others = Object.keys(OPTIONAL).filter((other) => other !== names);
    const without = await shipped(`export { RectCanvas, RectNode, ${others} } from 'rectnode';`);
    const base = await shipped("export { RectCanvas, RectNode } from 'rectnode';");
    const added = await shipped(`export { RectCanvas, RectNode, ${names} } from 'rectnode';`);
    assert.deepEqual(
      [...without.moduleIds, ...base.moduleIds].filter((id) => own.test(id)),
      [],
    );
    assert.ok(added.moduleIds.some((id) => own.test(id)));
    const bytes = gzipSync(added.code, { level: 9 }).length - gzipSync(base.code, { level: 9 }).length;
    context.diagnostic(`${bytes} bytes more`);
  });
}

test('a production build of the components carries no warning text, and the core keeps its errors', async () => {
  const words = /rectnode: |\. Use |console\.warn/;
  const components = 'RectCanvas, RectEnvironment, RectGrid, RectNode, RectSafeArea, RectScroll, RectStack, useCanvas';
  assert.equal(
    (
      await shipped(
        `export { ${components}, RectFollower, RectImage, RectText, RectMarkers, RectMarker } from 'rectnode';`,
      )
    ).code.match(words)?.[0],
    undefined,
  );
  assert.match((await shipped("export { resolveRect } from 'rectnode';")).code, words);
});
