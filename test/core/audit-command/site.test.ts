import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/lib/temporary-folder.mjs';
import { showProgress } from '../../../src/cli/audit/progress.ts';
import { serveFolder } from '../../../src/cli/audit/serve.ts';
import { readSettings } from '../../../src/cli/audit/settings.ts';
import { openSite, type Site } from '../../../src/cli/audit/site.ts';
import { chooseStories } from '../../../src/cli/audit/stories.ts';

const entries = [
  { type: 'docs', id: 'game-hud--docs', title: 'Game/Hud', name: 'Docs' },
  { type: 'story', id: 'game-hud--wide', title: 'Game/Hud', name: 'Wide (16:9)' },
  { type: 'story', id: 'game-hud--tall', title: 'Game/Hud', name: 'Tall' },
  { type: 'story', id: 'shop--card', title: 'Shop', name: 'Card' },
];
const [WIDE, TALL, CARD] = ['game-hud--wide', 'game-hud--tall', 'shop--card'];

const root = temporaryFolder();
const storybook = join(root, 'büilt 100%');
mkdirSync(storybook);
for (const page of ['index.html', 'iframe.html', 'other page.html']) writeFileSync(join(storybook, page), '');
const index = { v: 5, entries: Object.fromEntries(entries.map((entry) => [entry.id, entry])) };
writeFileSync(join(storybook, 'index.json'), `\uFEFF${JSON.stringify(index)}`);
writeFileSync(join(root, 'index.html'), '');
writeFileSync(join(root, 'index.json'), '{"entries":{}}');

const { origin, close } = await serveFolder(root);
const hosted = `${origin}/${encodeURIComponent('büilt 100%')}`;
afterAll(close);

async function siteOf(...args: string[]): Promise<Site> {
  const site = await openSite(readSettings(args));
  site.close();
  return site;
}

const idsOf = async (...args: string[]): Promise<string[]> => (await siteOf(...args)).targets.map(({ id }) => id);

test.each(['', '/', '/index.html', '/?path=/story/shop--card'])('a Storybook is known at "%s"', async (ending) => {
  const { targets } = await siteOf(hosted + ending);
  expect(targets.map(({ url }) => url.split('&')[0])).toEqual(
    [WIDE, TALL, CARD].map((id) => `${hosted}/iframe.html?id=${id}`),
  );
});

test('any other address is one story or one page, with an id that has no host', async () => {
  expect(await idsOf(`${hosted}/iframe.html?id=${CARD}`)).toEqual([CARD]);
  expect(await idsOf(`${origin}/index.html?level=2#map`)).toEqual(['/?level=2#map']);
  expect(await idsOf(root)).toEqual(['/']);
  expect(await idsOf(join(storybook, 'other page.html'))).toEqual(['/other%20page.html']);
});

test('a file or a folder can have a query and a hash', async () => {
  expect(await idsOf(join(root, 'index.html?level=2#map'))).toEqual(['/?level=2#map']);
  expect(await idsOf(`${root}#/map`)).toEqual(['/#/map']);
  expect(await idsOf(join(storybook, `iframe.html?id=${CARD}`))).toEqual([CARD]);
});

test.each([
  [['game-*'], [WIDE, TALL]],
  [['Game/**'], [WIDE, TALL]],
  [['game/hud'], [WIDE, TALL]],
  [['*/Wide (16:9)'], [WIDE]],
  [['*--{t*,card}'], [TALL, CARD]],
  [
    ['sh?p', '*tall', 'Shop/Card'],
    [TALL, CARD],
  ],
])('--stories %j', async (globs, ids) => {
  expect(await idsOf(storybook, ...globs.flatMap((glob) => ['--stories', glob]))).toEqual(ids);
});

test.each([
  '[WIP] Shop',
  '!Shop',
  'C++ | Rust',
  '.hidden',
  'Say "hi"',
  '$5 ^ up',
  'a\\b',
  '+(a)',
  'a, b',
  'Café 🎮',
  '1..3',
])('--stories takes the marks in %j as they stand', (title) => {
  const stories = [title, 'W Shop', 'Rust', 'a', '2'].map((each) => ({ id: '', title: each, name: 'One' }));
  for (const glob of [title, `${title}/*`, `${title}?one`, `*${title}*`]) {
    expect(chooseStories(stories, [glob.toUpperCase()])).toEqual([stories[0]]);
  }
});

test("a folder's id is its path from the baseline, however either is spelled", async () => {
  symlinkSync(storybook, join(root, 'link'));
  const baseline = join(root, 'ci/known.json');
  for (const source of [storybook, `${relative('.', storybook)}/`, join(root, 'link/other page.html')]) {
    for (const file of [baseline, relative('.', baseline)]) {
      expect((await siteOf(source, '--baseline', file)).id).toBe('../büilt 100%');
    }
  }
  expect((await siteOf(root, '--baseline', join(root, 'known.json'))).id).toBe('.');
  expect((await siteOf(`${hosted}/?path=/story/${CARD}`)).id).toBe(`${hosted}/`);
});

test('a story that --stories leaves out is not lost, nor is a page', async () => {
  const { hasLost } = await siteOf(storybook, '--stories', 'Shop');
  expect([WIDE, '/', 'shop--basket'].map(hasLost)).toEqual([false, false, true]);
});

test('progress is one line on a terminal, cut to its width and wiped at the end, and nothing in a log', async () => {
  const { targets } = await siteOf(storybook, '--stories', 'Game/*');
  const writtenTo = (isTTY: boolean): string[] => {
    const written: string[] = [];
    const progress = showProgress(targets, {
      isTTY,
      columns: 34,
      write: (text: string) => written.push(text),
    } as never);
    progress.note(targets[0]!, 0.5);
    progress.end();
    progress.note(targets[0]!, 1);
    return written;
  };
  expect(writtenTo(true)).toEqual([`\r\x1b[K${'█'.repeat(5)}${'░'.repeat(15)} 1/2 Game/Hud`, '\r\x1b[K']);
  expect(writtenTo(false)).toEqual([]);
});
