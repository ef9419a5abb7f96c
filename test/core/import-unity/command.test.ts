import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../../scripts/lib/temporary-folder.mjs';
import { runCommandLine } from '../../../src/cli/commands.ts';
import { unityFile, writeProject } from '../../support/unity-files.ts';
import { GAME, MENU } from '../../support/unity-game.ts';

const assets = writeProject({
  ...GAME,
  'Bare.prefab': unityFile({ name: 'Bare' }),
  'Cut.prefab': (GAME[MENU] as string).slice(0, 900),
});
const menu = join(assets, MENU);
const TSX = 'Hauptmenü [neu].tsx';

const newOut = (): string => join(temporaryFolder(), 'out');

async function run(...args: string[]) {
  const [log, error] = (['log', 'error'] as const).map((name) =>
    vi
      .spyOn(console, name)
      .mockClear()
      .mockImplementation(() => {}),
  );
  const status = await runCommandLine(['import', 'unity', ...args]);
  return { status, stdout: log!.mock.calls.join('\n'), stderr: error!.mock.calls.join('\n') };
}

afterEach(() => void vi.restoreAllMocks());

test('it writes the TSX and its pictures, and says what it left', async () => {
  const out = newOut();
  const { status, stdout } = await run(menu, '--out', out);
  expect(status).toBe(0);
  expect(readdirSync(out, { recursive: true }).sort()).toEqual([
    TSX,
    'pictures',
    expect.stringMatching(/Missing-.*\.svg$/),
    expect.stringMatching(/sheet-.*\.png$/),
  ]);
  expect(stdout).toContain('7 nodes and 2 pictures, in HauptmenüNeu.');
  expect(stdout).toContain('Custom scripts:\n  Menu.cs\n    Canvas\n');
});

test('it overwrites only with --force', async () => {
  const out = newOut();
  await run(menu, '--out', out);
  writeFileSync(join(out, TSX), 'mine');
  expect(await run(menu, '--out', out)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/exists that was edited.* Pass --force/),
  });
  expect(readFileSync(join(out, TSX), 'utf8')).toBe('mine');
  expect((await run(menu, '--out', out, '--force')).status).toBe(0);
  expect(readFileSync(join(out, TSX), 'utf8')).toContain('RectCanvas');
});

test('the refusal names every file that --force would replace, and --force says which it has', async () => {
  const out = newOut();
  await run(menu, '--out', out);
  const files = [join(out, TSX), join(out, 'pictures', readdirSync(join(out, 'pictures'))[0]!)];
  const listed = files.map((file) => `  ${file}`);
  for (const file of files) writeFileSync(file, 'mine');
  writeFileSync(join(out, 'pictures/logo.png'), 'mine');

  const { status, stderr } = await run(menu, '--out', out);
  expect([status, ...stderr.split('\n')]).toEqual([2, expect.stringMatching(/2 files exist/), ...listed]);
  expect(files.map((file) => readFileSync(file, 'utf8'))).toEqual(['mine', 'mine']);

  expect((await run(menu, '--out', out, '--force')).stdout.split('\n').slice(0, 3)).toEqual(['Replaced:', ...listed]);
  expect(readFileSync(join(out, 'pictures/logo.png'), 'utf8')).toBe('mine');
  expect(readdirSync(out, { recursive: true })).toHaveLength(5);
});

test('a file that is as it would be written is in nobody’s way', async () => {
  const out = newOut();
  const first = await run(menu, '--out', out);
  expect(await run(menu, '--out', out)).toEqual(first);
});

test('not even --force replaces a folder, and then it replaces nothing else', async () => {
  const out = newOut();
  await run(menu, '--out', out);
  const picture = join(out, 'pictures', readdirSync(join(out, 'pictures'))[0]!);
  rmSync(picture);
  mkdirSync(picture);
  writeFileSync(join(out, TSX), 'mine');
  expect(await run(menu, '--out', out, '--force')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(picture),
  });
  expect(readFileSync(join(out, TSX), 'utf8')).toBe('mine');
});

test('two imports share a picture', async () => {
  const out = newOut();
  await run(join(assets, 'UI/Button.prefab'), '--out', out);
  expect((await run(join(assets, 'UI/Big Button.prefab'), '--out', out)).status).toBe(0);
  expect(readdirSync(join(out, 'pictures'))).toHaveLength(1);
});

test('it writes through no link', async () => {
  const [out, elsewhere] = [newOut(), temporaryFolder()];
  mkdirSync(out);
  symlinkSync(join(elsewhere, 'file'), join(out, 'Bare.tsx'));
  symlinkSync(elsewhere, join(out, 'pictures'));
  expect((await run(join(assets, 'Bare.prefab'), '--out', out, '--force')).status).toBe(0);
  expect((await run(menu, '--out', out, '--force')).stderr).toMatch(/pictures is a file or a link/);
  expect(readdirSync(elsewhere)).toEqual([]);
});

test('--assets names where to look, for a file that lies elsewhere', async () => {
  const file = join(temporaryFolder(), 'Loose.prefab');
  writeFileSync(file, GAME[MENU]!);
  expect((await run(file, '--out', newOut())).stdout).toMatch(/Missing prefabs:[^]*Name one with --assets/);
  expect((await run(file, '--out', newOut(), '--assets', assets)).stdout).toContain('7 nodes');
});

test('a name cannot steer the terminal', async () => {
  const project = writeProject({ 'A.prefab': unityFile({ name: 'a\u001b[2Jb\nc', has: { Mine: {} } }) });
  expect((await run(join(project, 'A.prefab'), '--out', newOut())).stdout).toContain('    a [2Jb c');
});

test.each([
  [[], /Name one .prefab or .unity file/],
  [[join(assets, 'None.prefab')], /There is no file/],
  [[assets], /is a folder/],
  [[join(assets, 'Menu.cs')], /is not a .prefab or .unity file/],
  [[menu, '--assets', menu], /which is not a folder/],
  [[join(assets, 'Cut.prefab')], /is cut off or damaged/],
])('%j is refused, and nothing is written', async (args, message) => {
  const out = newOut();
  expect(await run(...args, '--out', out)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(existsSync(out)).toBe(false);
});
