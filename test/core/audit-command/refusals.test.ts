import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { manifest } from '../../../scripts/lib/project.mjs';
import { freePort } from '../../../scripts/lib/serve.mjs';
import { temporaryFolder } from '../../../scripts/lib/temporary-folder.mjs';
import { readSettings } from '../../../src/cli/audit/settings.ts';
import { runCommandLine } from '../../../src/cli/commands.ts';

afterEach(() => void vi.restoreAllMocks());

async function rectnode(...args: string[]): Promise<{ status: number; stdout: string; stderr: string }> {
  const [log, error] = (['log', 'error'] as const).map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  const status = await runCommandLine(args);
  return { status, stdout: log!.mock.calls.join('\n'), stderr: error!.mock.calls.join('\n') };
}

const scratch = temporaryFolder();

function folderWith(name: string, files: Record<string, string>): string {
  mkdirSync(join(scratch, name));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(scratch, name, file), text);
  return join(scratch, name);
}

const site = folderWith('site', { 'index.html': '', 'notes.txt': '', 'later.json': '{"version":2}' });
const story = { type: 'story', id: 'hud--wide', title: 'Hud', name: 'Wide' };
const storybook = folderWith('storybook', {
  'index.html': '',
  'index.json': JSON.stringify({ v: 5, entries: { story } }),
});
const halfBuilt = folderWith('half', { 'index.html': '<script src="./sb-manager/runtime.js">', 'index.json': '{"v"' });
const app = folderWith('app', {
  'index.html': '<title>Layout audit: my notes</title>',
  'package.json': '{"name":"app"}',
});
const linked = folderWith('linked', {});
symlinkSync(join(app, 'index.html'), join(linked, 'index.html'));
const nested = folderWith('nested', {});
mkdirSync(join(nested, 'index.html'));
const unborn = join(scratch, 'unborn');
const update = (baseline: string): string[] => ['--baseline', baseline, '--update-baseline'];

test.each<[string[], RegExp]>([
  [[], /Name what to audit/],
  [[site, 'more'], /"more" is a second/],
  [[site, '--width', '320'], /no flag --width\. The flags are --widths/],
  [[site, '--widths'], /--widths.* missing/],
  [[site, '--widths', '900-320'], /--widths is "900-320"\. Use .* the smaller first/],
  [[site, '--widths', '320-'], /--widths is "320-"/],
  [[site, '--widths', '0-500'], /--widths is "0-500"/],
  [[site, '--widths', '320-99999'], /from 1 to 16384/],
  [[site, '--widths', '320-400-500'], /--widths is/],
  [[site, '--heights', '700,tall'], /--heights is "700,tall"/],
  [[site, '--heights', '1e3'], /--heights is "1e3"/],
  [[site, '--devices', 'Phone,Fridge'], /Use all, none, or some of these: Small phone, Phone/],
  [[site, '--format', 'xml'], /--format is "xml"\. Use text, json or markdown/],
  [[site, '--timeout', '0'], /--timeout is "0"/],
  [[site, '--jobs', 'many'], /--jobs is "many"/],
  [[site, '--public-url', 'example'], /--public-url is "example"/],
  [[site, '--update-baseline'], /needs --baseline FILE/],
  [[site, '--baseline', ''], /--baseline is ""/],
  [[site, '--baseline', join(scratch, 'none.json')], /There is no baseline .* --update-baseline/],
  [[site, '--baseline', scratch], /Could not read the baseline/],
  [[site, '--baseline', join(site, 'later.json'), '--update-baseline'], /has version 2, .* Upgrade rectnode/],
  [[site, '--report', join(site, 'notes.txt')], /--report needs a folder/],
  [[site, '--report', site], /would replace the site's own index\.html/],
  [[site, '--report', app], /would replace .*app.index\.html, which is not a report/],
  [[site, '--report', linked], /would replace .*linked.index\.html, which is not a report/],
  [[site, '--report', nested], /would replace .*nested.index\.html, which is not a report/],
  [[site, ...update(join(app, 'package.json'))], /^(?!.*delete).*package\.json is not valid/],
  [[site, ...update(join(app, 'package.json')), '--report', app], /package\.json .*\n.*index\.html/],
  [[site, ...update(join(site, 'notes.txt', 'known.json'))], /Could not read the baseline/],
  [[site, ...update(join(unborn, 'index.html')), '--report', unborn], /need separate paths/],
  [[site, ...update(unborn), '--report', unborn], /need separate paths/],
  [[storybook, '--stories', ''], /No story matches/],
  [[site, '--stories', '*'], /--stories needs a Storybook/],
  [[storybook, '--stories', 'hud'.repeat(2)], /No story matches .* "hud--wide" or "Hud\/\*"/],
  [[halfBuilt], /is a Storybook, but its index\.json cannot be read/],
  [[join(scratch, 'none')], /There is no folder .* Build it first/],
  [['localhost:6006'], /A URL starts with http:\/\//],
  [[scratch], /has no index\.html/],
  [[join(site, 'notes.txt')], /neither a folder nor an HTML file/],
  [[`http://127.0.0.1:${await freePort()}`], /Nothing answered at .*ECONNREFUSED/],
  [[`http://me:secret@127.0.0.1:${await freePort()}`], /^(?!.*secret).*a name or a password/],
])('mistake %# exits 2 before a browser starts, writes nothing, and says why', async (args, message) => {
  const before = readdirSync(scratch, { recursive: true });
  expect(await rectnode('audit', ...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(readdirSync(scratch, { recursive: true })).toEqual(before);
});

test.each([[[]], [['audits']]])('%j is no command', async (args) => {
  expect(await rectnode(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/commands are: .*audit/) });
});

test('--version prints the version', async () => {
  expect(await rectnode('--version')).toEqual({ status: 0, stdout: manifest.version, stderr: '' });
});

test('--help tells of every flag', async () => {
  const flags = (await rectnode('audit', '--nothing')).stderr.match(/The flags are (.*)\./)![1]!.split(', ');
  const { status, stdout } = await rectnode('audit', '--help');
  expect([status, flags.filter((flag) => !stdout.includes(`  ${flag} `))]).toEqual([0, []]);
});

test('flags are read as people type them, and one that is left out is left to the story', () => {
  expect(readSettings(['.']).screens).toEqual({});
  const { screens } = readSettings([
    '.',
    '--widths=390',
    '--heights',
    '700, 900,700',
    '--devices',
    'small-phone, LAPTOP',
  ]);
  expect(screens).toMatchObject({ widths: [390, 390], heights: [700, 900] });
  expect(screens.devices!.map(({ name, width }) => `${name} ${width}`)).toEqual([
    'Small phone 320',
    'Small phone 568',
    'Laptop 1440',
  ]);
});
