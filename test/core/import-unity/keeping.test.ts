/** What makes the output fit to keep: its names, its summary, and importing it again. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/lib/temporary-folder.mjs';
import { InTheWayError } from '../../../src/unity/error.ts';
import { saveFiles } from '../../../src/unity/write/save.ts';
import { asset, at, canvas, event, png, ref, rgba, unityFile, type Spec } from '../../support/unity-files.ts';
import { BLUE, GAME, label, RED } from '../../support/unity-game.ts';
import { OTHER_FORMATS } from '../../support/unity-pictures.ts';
import { importFrom, namesIn, sceneTsx, tagOf, tsxOf } from './helpers.ts';

describe('a button is named', () => {
  const button = (name: string, text?: string, m_OnClick = {}): Spec => ({
    name,
    has: { Button: { m_OnClick } },
    children: text ? [label(`${name} label`, text)] : [],
  });
  const game = { fileID: 0 };
  const handlersOf = (...children: Spec[]) => sceneTsx(canvas(children)).match(/(?<=^ {2})on\w+(?=\?)/gm);

  test.each<[string, Spec[], string[]]>([
    ['by its text', [button('Button (3)', 'New game')], ['onNewGame']],
    ['by its call', [button('Button (3)', undefined, event([game, 'QuitGame']))], ['onQuitGame']],
    [
      'by what it shows',
      [button('Button', undefined, event([ref('Shop', 'GameObject'), 'SetActive', true])), { name: 'Shop' }],
      ['onShowShop'],
    ],
    [
      'by its level',
      [1, 2].map((n) => button(`${n}`, `${n}`, event([game, 'LoadLevel', n]))),
      ['onLoadLevel1', 'onLoadLevel2'],
    ],
    ['by its text, among copies', [button('Level', '1'), button('Level (1)', '2')], ['onLevel1', 'onLevel2']],
    ['by its number', [0, 1].map((n) => button(`OptionButton${n}`, 'Go on')), ['onOption0', 'onOption1']],
    [
      'by its place among those that say the same, so that a new text for one renames no other',
      ['Yes', 'Go on', 'Go on'].map((text, n) => button(`Button (${n})`, text)),
      ['onYes', 'onGoOn2', 'onGoOn3'],
    ],
    ['with no number run into another', [button('Level 1'), button('Level_1')], ['onLevel1', 'onLevel1_2']],
  ])('%s', (_, children, names) => expect(handlersOf(...children)).toEqual(names));

  test('to a screen reader by its call, and never after its canvas', () => {
    const tsx = sceneTsx(canvas([button('Button (3)', undefined, event([game, 'OpenShop'])), button('Button (4)')]));
    expect(tsx.match(/aria-label="[^"]*"/g)).toEqual(['aria-label="Open Shop"', 'aria-label="Button"']);
  });
});

test('an image that waits for its sprite is a picture, whose src an override can set', () => {
  const images = { Empty: {}, Lost: { m_Sprite: asset('lost.png') }, Red: { m_Color: rgba(1, 0, 0) } };
  const tsx = sceneTsx(canvas(Object.entries(images).map(([name, Image]) => ({ name, has: { Image } }))));
  expect(Object.keys(images).map((name) => tagOf(tsx, name)!.split(' ')[0])).toEqual([
    '<RectImage',
    '<RectImage',
    '<RectNode',
  ]);
});

test('controls that no pointer can reach are listed, and so is the place of a prefab that is not centred', () => {
  const listed = (spec: Spec, path: string) => importFrom({ [path]: unityFile(spec) }, path).omissions;
  const deaf = canvas([{ name: 'A', has: { Button: {} } }], { GraphicRaycaster: { m_Enabled: 0 } });
  expect(listed(deaf, 'A.unity')).toMatchObject([
    { what: expect.stringMatching(/no GraphicRaycaster/), path: 'Canvas' },
  ]);
  expect(listed({ name: 'A', ...at(0, 50, 80, 80) }, 'A.prefab')).toMatchObject([
    { what: expect.stringMatching(/place of the top object/) },
  ]);
});

test("a dropdown's template is left out", () => {
  expect(namesIn(tsxOf(GAME, 'Settings.unity')).filter((name) => /^(Template|Item|Caption)/.test(name))).toEqual([
    'Caption',
  ]);
});

test('an arrow that leads to one of several with a name goes by an id', () => {
  const m_Navigation = { m_Mode: 4, m_SelectOnUp: ref('Twin 2', 'Button') };
  const buttons = ['From', 'Twin 1', 'Twin 2'].map((name, i) => ({ name, has: { Button: i ? {} : { m_Navigation } } }));
  const tsx = tsxOf({ 'A.unity': unityFile(canvas(buttons)).replaceAll(/Twin \d/g, 'Twin') }, 'A.unity');
  expect(tsx.match(/(id|data-focus-up)=\{\w+\}/g)).toEqual(['data-focus-up={twinId}', 'id={twinId}']);
});

test.each<[string, string, object]>([
  ['Sorting Layer', 'Canvas', { m_SortingLayerID: 12, m_SortingOrder: 0 }],
  ["a mask's softness", 'RectMask2D', { m_Softness: { x: 4, y: 0 } }],
  ['a UV Rect that is flipped', 'RawImage', { m_UVRect: { x: 1, y: 0, width: -1, height: 1 } }],
  ['Paragraph Spacing', 'TextMeshProUGUI', { m_paragraphSpacing: 20, m_TextStyleHashCode: -1183493901 }],
  ['the Animation transition', 'Button', { m_Transition: 3 }],
])('%s is listed', (what, kind, fields) => {
  const { omissions } = importFrom(
    { 'A.unity': unityFile(canvas([{ name: 'A', has: { [kind]: { ...fields } } }])) },
    'A.unity',
  );
  expect(omissions).toEqual([{ kind: 'setting', what, path: 'Canvas/A' }]);
});

describe.each(Object.entries(OTHER_FORMATS))('%s', (path, bytes) => {
  const omissionsOf = (content: Buffer) => {
    const files = { [path]: content, 'A.prefab': unityFile({ name: 'A', has: { Image: { m_Sprite: asset(path) } } }) };
    return importFrom(files, 'A.prefab').omissions.map(({ what }) => what);
  };

  test('is listed if it is cut off', () => {
    expect(omissionsOf(bytes)).toEqual([]);
    expect(omissionsOf(bytes.subarray(0, -100))).toEqual([expect.stringMatching(/damaged.*save it as PNG/)]);
  });

  test('is not decoded if it claims to be huge', () => {
    expect(omissionsOf(Buffer.from(bytes).fill(0x7f, 12, 22))).toEqual([expect.stringMatching(/px is too large/)]);
  });
});

describe('importing again', () => {
  const menu = (x: number, path = 'Menu.prefab') => {
    const play: Spec = { name: 'Play', ...at(x, 0, 50, 50), has: { Image: { m_Sprite: asset('a.png') } } };
    return importFrom({ [path]: unityFile(canvas([play])), 'a.png': png(2, 2, () => (x ? RED : BLUE)) }, path).files;
  };

  function saved(change: (tsx: string) => string) {
    const out = temporaryFolder();
    const file = join(out, 'Menu.tsx');
    saveFiles(menu(0), out, false);
    writeFileSync(file, change(readFileSync(file, 'utf8')));
    return { out, read: () => readFileSync(file, 'utf8') };
  }

  test.each<[string, (tsx: string) => string]>([
    ['as it was written', (tsx) => tsx],
    ['with the line breaks and the mark of Windows', (tsx) => `\ufeff${tsx.replaceAll('\n', '\r\n')}`],
  ])('replaces a file that is %s, though a picture has changed too', (_, change) => {
    const { out, read } = saved(change);
    expect(saveFiles(menu(70), out, false)).toEqual([]);
    expect(tagOf(read(), 'Play')).toContain('70');
  });

  test('keeps a file that was edited', () => {
    const { out, read } = saved((tsx) => `${tsx}// Mine\n`);
    expect(() => saveFiles(menu(70), out, false)).toThrow(InTheWayError);
    expect(read()).toContain('// Mine');
  });

  test.each(['Menu.unity', 'Other/Menu.prefab'])('keeps a file that is not from %s', (path) => {
    expect(() => saveFiles(menu(70, path), saved((tsx) => tsx).out, false)).toThrow(InTheWayError);
  });
});
