import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ImportError } from '../../../src/unity/error.ts';
import { importUnity } from '../../../src/unity/import-unity.ts';
import { createRandom } from '../../support/random.ts';
import {
  asset,
  canvas,
  document,
  guidOf,
  HEAD,
  idOf,
  metaFile,
  unityFile,
  writeProject,
} from '../../support/unity-files.ts';
import type { Files, Spec } from '../../support/unity-files.ts';
import { GAME, MENU } from '../../support/unity-game.ts';
import { importFrom, namesIn, tagOf, tsxOf } from './helpers.ts';

describe('prefabs', () => {
  test('an instance has its overrides, removals and added children', () => {
    const tsx = tsxOf(GAME, MENU);
    expect(namesIn(tsx)).toEqual(['Canvas', 'Play', 'Play image', 'First', 'Label', 'Last', 'Größe', 'Title']);
    expect(tsx).toContain('<b>jetzt</b>');
    expect(tagOf(tsx, 'Play image')).toContain('src={pictures.sheet} frame={{ x: 0, y: 12, width: 12, height: 12 }}');
    expect(tagOf(tsx, 'First')).toContain(' hidden ');
  });

  test('a variant of a variant has the changes of both', () => {
    const tsx = tsxOf(GAME, 'UI/Bigger Button.prefab');
    expect(tagOf(tsx, 'Big Button')).toContain('width={300} height={90}');
    expect(tsx).not.toContain('drop-shadow');
    expect(tsxOf(GAME, 'UI/Button.prefab')).toContain('drop-shadow');
  });

  test('an override may resize a list, and cannot reach a prototype', () => {
    const dropdown = idOf('Pick', 'Dropdown');
    const overrides: [bigint, string, unknown][] = [
      [dropdown, 'm_Options.m_Options.Array.size', 2],
      [dropdown, 'm_Options.m_Options.Array.data[1].m_Text', 'New'],
      [dropdown, 'm_Options.m_Options.Array.data[4000000000].m_Text', 'Far'],
      [dropdown, '__proto__.polluted', 1],
    ];
    const m_Options = ['A', 'B', 'C'].map((m_Text) => ({ m_Text }));
    const files = {
      'Pick.prefab': unityFile({ name: 'Pick', has: { Dropdown: { m_Options: { m_Options } } } }),
      'A.prefab': unityFile({ name: 'Mine', prefab: 'Pick.prefab', root: 'Pick', overrides }),
    };
    expect(tsxOf(files, 'A.prefab')).toContain('["A", "New"]');
    expect('polluted' in {}).toBe(false);
  });

  test("Unity 5's prefabs, DLL scripts and unindented quotes are read", () => {
    const prefab = `${HEAD}--- !u!1 &100
GameObject:
  m_PrefabInternal: {fileID: 100100000}
  m_Component:
  - 224: {fileID: 22400}
  - 114: {fileID: 11400}
  m_Name: y
  m_IsActive: 1
--- !u!114 &11400
MonoBehaviour:
  m_GameObject: {fileID: 100}
  m_Script: {fileID: 708705254, guid: f5f67c52d1564df4a8936ccd202a3bd8, type: 3}
  m_Text: 'It''s

    two lines

'
--- !u!224 &22400
RectTransform:
  m_GameObject: {fileID: 100}
  m_Father: {fileID: 0}
  m_SizeDelta: {x: 50, y: 2e+01}
--- !u!1001 &100100000
Prefab:
  m_ParentPrefab: {fileID: 0}
  m_IsPrefabParent: 1
`;
    const guid = '12345678901234567890123456789e12';
    const instance = document(1001, 7n, 'Prefab', {
      m_Modification: {
        m_TransformParent: { fileID: idOf('Canvas') },
        m_Modifications: [{ target: { fileID: 22400, guid }, propertyPath: 'm_SizeDelta.x', value: 70 }],
      },
      m_ParentPrefab: { fileID: 100100000, guid, type: 2 },
    });
    const files = {
      'Old.prefab': prefab,
      'Old.prefab.meta': `guid: ${guid}\n`,
      'A.unity': unityFile(canvas([])) + instance,
    };
    const tsx = tsxOf(files, 'A.unity');
    expect(tagOf(tsx, 'y')).toContain('width={70} height={20}');
    expect(tsx).toContain(String.raw`{"It's\ntwo lines\n"}`);
  });
});

test.each([
  [MENU, '\r\n'],
  ['Settings.unity', '\r\n'],
  [MENU, '\r'],
])('%s gives the same on every run, and with a BOM and %j', (path, lineBreak) => {
  const assets = writeProject(GAME);
  const clean = importUnity(join(assets, path));
  const metas = Object.keys(GAME).map((name) => [`${name}.meta`, metaFile(name)]);
  const saved = Object.entries<Files[string]>({ ...Object.fromEntries(metas), ...GAME }).map(([name, content]) => [
    name,
    typeof content === 'string' ? `\ufeff${content.replaceAll('\n', lineBreak)}` : content,
  ]);
  expect(importUnity(join(assets, path))).toEqual(clean);
  expect(importFrom(Object.fromEntries(saved), path)).toEqual(clean);
});

test('what is left out is listed with its path, and stops nothing', () => {
  const overrides: [bigint, string, unknown][] = [[idOf('X'), 'm_AnchorMin.x', 0]];
  const lost = unityFile(canvas([{ name: 'Lost', prefab: 'Nowhere.prefab', root: 'X', overrides }]));
  expect(importFrom(GAME, MENU).omissions).toEqual([
    { kind: 'script', what: 'Menu.cs', path: 'Canvas' },
    { kind: 'component', what: 'Animator', path: 'Canvas/Größe' },
    { kind: 'sprite', what: `guid ${guidOf('Art/gone.png')} (not found)`, path: 'Canvas/Größe' },
    { kind: 'font', what: 'Fancy.ttf (not a font that can be read)', path: 'Canvas/Title' },
  ]);
  expect(importFrom({ 'A.unity': lost }, 'A.unity').omissions).toEqual([
    { kind: 'prefab', what: `guid ${guidOf('Nowhere.prefab')}`, path: 'Canvas' },
  ]);
});

test('a damaged .meta file is named, and so is an object with no name', () => {
  const files = {
    ...GAME,
    'Art/white.png.meta': `${metaFile('Art/white.png')}TextureImporter:\n\tspriteMode: 1\n`,
    'A.prefab': unityFile({ name: '', has: { Image: { m_Sprite: asset('Art/white.png') } } }),
  };
  expect(importFrom(files, 'A.prefab').omissions).toEqual([
    { kind: 'sprite', what: 'white.png (its .meta file is damaged)', path: '(no name)' },
  ]);
});

test('a link in the assets is not followed', () => {
  const outside = writeProject(GAME);
  const assets = writeProject({
    'A.prefab': unityFile({
      name: 'A',
      has: { Image: { m_Sprite: asset('Art/white.png') } },
      children: [{ name: 'B', has: { Image: { m_Sprite: asset('linked.png') } } }],
    }),
    'linked.png.meta': metaFile('linked.png'),
  });
  symlinkSync(join(outside, 'Art'), join(assets, 'Art'));
  symlinkSync(join(outside, 'Art/white.png'), join(assets, 'linked.png'));
  const { files, omissions } = importUnity(join(assets, 'A.prefab'));
  expect(files.map(({ path }) => path)).toEqual(['A.tsx', expect.stringMatching(/Missing-.*\.svg$/)]);
  expect(omissions.map(({ kind }) => kind)).toEqual(['sprite', 'sprite']);
});

test("the project's Assets folder is preferred to a plug-in's", () => {
  const assets = writeProject({ ...GAME, 'Plug-in/Assets/A.prefab': GAME['UI/Big Button.prefab']! });
  mkdirSync(join(assets, '../ProjectSettings'));
  expect(importUnity(join(assets, 'Plug-in/Assets/A.prefab')).nodeCount).toBe(3);
});

describe('a file that cannot be imported', () => {
  const menu = GAME[MENU] as string;
  const nest = (name: string, prefab: string, count = 1): string =>
    unityFile({
      name,
      children: Array.from({ length: count }, (_, i) => ({ name: `${name}${i}`, prefab, root: 'R' })),
    });
  const deep = (depth: number): Spec => ({ name: `N${depth}`, children: depth ? [deep(depth - 1)] : [] });
  const doubling = Object.fromEntries(
    Array.from({ length: 40 }, (_, i) => [`${i}.prefab`, nest('R', `${i + 1}.prefab`, 2)]),
  );

  test.each<[string, string | Buffer, RegExp, Files?]>([
    ['binary', Buffer.from([0, 0, 0, 0x9c, 0, 0, 0, 22]), /is binary.*Force Text/],
    ['in Git LFS', 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n', /LFS pointer.*git lfs pull/],
    ['in UTF-16', Buffer.from(`\ufeff${menu}`, 'utf16le'), /UTF-16.*Save it as UTF-8/],
    ['in Latin-1', Buffer.from(menu, 'latin1'), /not in UTF-8/],
    ['empty', '', /not a Unity prefab or scene/],
    ['in conflict', `${menu}<<<<<<< HEAD\n`, /merge conflict/],
    [
      'without UI',
      HEAD + document(29, 1n, 'OcclusionCullingSettings', { m_ObjectHideFlags: 0 }),
      /has no UI.*Name a scene/,
    ],
    ['a variant of nothing', GAME['UI/Big Button.prefab']!, /has no UI/],
    ['cut between objects', menu.slice(0, menu.lastIndexOf('--- ')), /cut off.*not in it.*Restore/],
    ['cut in a line', menu.slice(0, -8), /cut off.*line \d+.*Restore/],
    ['cut in its last object', menu.slice(0, menu.lastIndexOf('\n  m_Pivot')), /cut off.*ends inside a RectTransform/],
    [
      'with a word for a number',
      menu.replace('x: 1280', 'x: wide'),
      /In "Canvas", "wide" stands where a number should/,
    ],
    [
      'in itself',
      nest('A', 'B.prefab'),
      /contains itself: A.prefab > B.prefab > A.prefab. Remove/,
      { 'B.prefab': nest('B', 'A.prefab') },
    ],
    ['too deep', unityFile(deep(200)), /more than 200 levels deep/],
    ['doubling 40 times', nest('A', '0.prefab'), /more than 500000 objects/, doubling],
  ])('%s gives the cause and the cure', (_, content, message, others) => {
    const attempt = () => importFrom({ 'A.prefab': content, ...others }, 'A.prefab');
    expect(attempt).toThrow(ImportError);
    expect(attempt).toThrow(message);
  });

  // Each ends in an object that cannot be parsed, which a reader that parsed first would report instead.
  const unreadable = '--- !u!1 &1\nGameObject:\n  m_Name: [\n';
  const half = HEAD + '--- !u!29 &7\nOcclusionCullingSettings:\n'.repeat(250_001) + unreadable;

  test.each<[string, Files, RegExp]>([
    ['too many objects', { 'A.prefab': half + half }, /more than 500000 objects/],
    [
      'too many with its prefabs',
      { 'A.prefab': nest('A', 'B.prefab', 2), 'B.prefab': half },
      /more than 500000 objects/,
    ],
    [
      'too many with its prefabs, in the format before 2018.3',
      { 'A.prefab': nest('A', 'B.prefab', 2).replaceAll('m_SourcePrefab', 'm_ParentPrefab'), 'B.prefab': half },
      /more than 500000 objects/,
    ],
    [
      'too many levels, some of them added to a prefab',
      {
        'A.prefab':
          unityFile({ name: 'A', prefab: 'B.prefab', root: 'R', added: [{ under: 'N0', index: 0, spec: deep(99) }] }) +
          unreadable,
        'B.prefab': unityFile({ name: 'R', children: [deep(99)] }),
      },
      /more than 200 levels deep/,
    ],
    ['too many levels', { 'A.prefab': unityFile(deep(200)) + unreadable }, /more than 200 levels deep/],
  ])('with %s is refused before it is parsed', (_, files, message) => {
    expect(() => importFrom(files, 'A.prefab')).toThrow(message);
  });

  test('an asset that is too large is listed unread', () => {
    const assets = writeProject({
      'A.prefab': unityFile({ name: 'A', has: { Image: { m_Sprite: asset('a.psd') } } }),
      'a.psd': '',
    });
    truncateSync(join(assets, 'a.psd'), 2 ** 31);
    expect(importUnity(join(assets, 'A.prefab')).omissions).toMatchObject([{ what: 'a.psd (over 500 MB)' }]);
  });

  test('too large is refused unread', () => {
    const file = join(writeProject({ 'A.unity': '' }), 'A.unity');
    truncateSync(file, 129 * 2 ** 20);
    expect(() => importUnity(file)).toThrow(/is 129 MB, and the limit is 128 MB/);
  });
});

test('a damaged file gives a result or a clear error', () => {
  const assets = writeProject(GAME);
  const JUNK = [
    '',
    '-1',
    '0',
    '7',
    '1e400',
    'NaN',
    '0.5',
    '[]',
    '{}',
    '[[1]]',
    '{fileID: 0}',
    '*a',
    '&a',
    '"',
    '__proto__',
  ];
  const victims = [
    [MENU, MENU],
    ['UI/Button.prefab', MENU],
    ['Art/sheet.png.meta', MENU],
    ['Art/sheet.png', MENU],
    ['Settings.unity', 'Settings.unity'],
  ] as const;
  const outcomes = new Set<string>();
  for (let seed = 0; seed < Number(process.env.RECTNODE_DAMAGE_SEEDS ?? 150); seed++) {
    const random = createRandom(seed);
    const [victim, entry] = victims[seed % victims.length]!;
    const text = Buffer.from(GAME[victim]!).toString('latin1');
    const spot = random.integer(0, text.length);
    const ids = text.match(/\d{15,}/g) ?? ['0'];
    const damaged = random.pick([
      () => text.slice(0, spot),
      () => text.slice(0, spot) + text.slice(spot + random.integer(1, 200)),
      () => text.slice(0, spot) + String.fromCharCode(random.integer(0, 255)) + text.slice(spot + 1),
      () => text.replace(/^ .*\n/gm, (line) => (random.chance(0.03) ? '' : line)),
      () => text.replace(/(?<=: )[^\n,{}]+/g, (value) => (random.chance(0.02) ? random.pick(JUNK) : value)),
      () => text.replace(/\d{15,}/g, (id) => (random.chance(0.02) ? random.pick(ids) : id)),
    ])();
    writeFileSync(join(assets, victim), damaged, 'latin1');
    try {
      expect(importUnity(join(assets, entry)).files[0]!.content, `seed ${seed}`).not.toMatch(
        /\{(null|NaN)\}|NaN(px|%)|Infinity/,
      );
      outcomes.add('result');
    } catch (error) {
      if (!(error instanceof ImportError)) throw new Error(`Seed ${seed} crashed.`, { cause: error });
      outcomes.add('error');
    }
    writeFileSync(join(assets, victim), GAME[victim]!);
  }
  expect(outcomes).toEqual(new Set(['result', 'error']));
});
