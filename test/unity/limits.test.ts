/** A file past a limit is refused in a process whose memory is capped. Parsing any of these would take gigabytes. */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { projectRoot } from '../../scripts/lib/project.mjs';
import { temporaryFolder } from '../../scripts/lib/temporary-folder.mjs';
import { HEAD } from '../support/unity-files.ts';

const HEAP_MB = 192;

/** The file's bytes and its text lie outside the heap. */
const PEAK_MB = 400;

const folder = temporaryFolder(join(projectRoot, 'node_modules/.cache'));

const MAIN = `import { importUnity } from './dist/importer.mjs';
try {
  importUnity(process.argv[2]);
} catch ({ message }) {
  console.log(JSON.stringify({ message, peak: process.resourceUsage().maxRSS / 1024 }));
}`;

beforeAll(async () => {
  const ssr = join(projectRoot, 'src/unity/import-unity.ts');
  const rollupOptions = { output: { entryFileNames: 'importer.mjs' } };
  await build({ root: folder, configFile: false, logLevel: 'error', build: { ssr, rollupOptions } });
  writeFileSync(join(folder, 'main.mjs'), MAIN);
});

const node = (id: number, father: number): string => `--- !u!1 &${id}1
GameObject:
  m_Name: ${'N'.repeat(200)}
--- !u!224 &${id}2
RectTransform:
  m_GameObject: {fileID: ${id}1}
  m_Father: {fileID: ${father && `${father}2`}}
`;

test.each<[string, number, (id: number) => number, RegExp]>([
  ['flat', 275_000, (id) => Number(id > 1), /more than 500000 objects/],
  ['deep', 249_000, (id) => id - 1, /more than 200 levels deep/],
])('a %s prefab of %i objects', (_, length, fatherOf, message) => {
  const file = join(folder, 'Huge.prefab');
  writeFileSync(file, HEAD + Array.from({ length }, (_, i) => node(i + 1, fatherOf(i + 1))).join(''));
  const args = [`--max-old-space-size=${HEAP_MB}`, join(folder, 'main.mjs'), file];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stderr).toBe('');
  const refusal = JSON.parse(stdout);
  expect(refusal.message).toMatch(message);
  expect(refusal.peak).toBeLessThan(PEAK_MB);
});
