/** A saved field that changes what is seen is carried over, or is in the summary. */
import { expect, test } from 'vitest';
import { asset, at, canvas, event, HEAD, ref, STRETCH, unityFile, type Spec } from '../../support/unity-files.ts';
import { label, PICTURES } from '../../support/unity-game.ts';
import { importFrom, sceneTsx, tagOf } from './helpers.ts';

type Parts = NonNullable<Spec['has']>;

const FILES = {
  ...PICTURES,
  'Leaning.asset': `${HEAD}--- !u!114 &1\nMonoBehaviour:\n  m_FallbackFontAssetTable:\n  - {fileID: 11400000, guid: a}\n`,
  'Wood.mat': `${HEAD}--- !u!21 &1\nMaterial:\n  m_SavedProperties:\n    m_TexEnvs:\n    - _FaceTex:\n        m_Texture: {fileID: 2, guid: a}\n`,
};

const settingsIn = (...roots: Spec[]): string[] =>
  importFrom({ ...FILES, 'A.unity': unityFile(...roots) }, 'A.unity')
    .omissions.filter(({ kind }) => kind === 'setting')
    .map(({ what }) => what);

const settingsOf = (has: Parts, child: Omit<Spec, 'name'> = {}): string[] =>
  settingsIn(canvas([{ name: 'A', has, children: [{ name: 'B', ...child }] }]));

const text = { has: { Text: {} } };
const calling = event([{ fileID: 0 }, 'Save']);
const tiled = { Image: { m_Sprite: asset('Art/white.png'), m_Type: 2 } };

test.each<[string, Parts, Omit<Spec, 'name'>?]>([
  ['Pixel Perfect', { Canvas: { m_PixelPerfect: 1 } }],
  ['Override Sorting inside a mask', { RectMask2D: {} }, { has: { Canvas: { m_OverrideSorting: 1 } } }],
  ['saved inside the file', { TextMeshProUGUI: { m_sharedMaterial: ref('B') } }],
  ['no Font', { Text: { m_FontData: { m_Font: { fileID: 0 } } } }],
  ['Capline', { TextMeshProUGUI: { m_VerticalAlignment: 0x2000 } }],
  ['first versions of TextMeshPro', { TextMeshProUGUI: { m_textAlignment: 5 } }],
  ['Wrap Mix', { TextMeshProUGUI: { m_HorizontalAlignment: 8, m_wordWrappingRatios: 0.4 } }],
  ['fallbacks and weights of Leaning.asset', { TextMeshProUGUI: { m_fontAsset: asset('Leaning.asset') } }],
  ['texture of the material Wood.mat', { TextMeshProUGUI: { m_sharedMaterial: asset('Wood.mat') } }],
  ['shape of a text', { Mask: {}, Text: {} }],
  ['softness', { RectMask2D: { m_Softness: { x: 0, y: 0, z: 0, w: 8 } } }],
  ['Fade', { Toggle: { toggleTransition: 1, graphic: ref('B', 'Text') } }, text],
  ["toggle's Graphic", { Toggle: { graphic: ref('B', 'Text') } }, { ...text, children: [{ name: 'C' }] }],
  ['Template', { Dropdown: { m_Template: ref('B') } }],
  ["dropdown's pictures", { Dropdown: { m_Options: { m_Options: [{ m_Image: asset('Art/white.png') }] } } }],
  ['Caret Width', { InputField: { m_CaretWidth: 3 } }],
  ['Asterisk Char', { InputField: { m_InputType: 2, m_AsteriskChar: 35 } }],
  ['On End Edit', { InputField: { m_EndEdit: calling } }],
  ['On Deselect', { TMP_InputField: { m_OnDeselect: calling } }],
  ['On Value Changed', { ScrollRect: { m_OnValueChanged: calling } }],
  ['Unrestricted', { ScrollRect: { m_MovementType: 0 } }],
  ['Inertia', { ScrollRect: { m_MovementType: 2, m_Inertia: 0 } }],
  [
    'Direction',
    { ScrollRect: { m_VerticalScrollbar: ref('B', 'Scrollbar') } },
    { has: { Scrollbar: { m_Direction: 3 } } },
  ],
  ['not Interactable', { Scrollbar: { m_Interactable: 0 } }],
  [
    'Expand Viewport',
    {
      ScrollRect: {
        m_Viewport: ref('B'),
        m_VerticalScrollbar: ref('C', 'Scrollbar'),
        m_VerticalScrollbarVisibility: 2,
      },
    },
    { children: [{ name: 'C', has: { Scrollbar: { m_Direction: 2 } } }] },
  ],
  ['the call to Text.set_text', { Button: { m_OnClick: event([ref('B', 'Text'), 'set_text']) } }, text],
  [
    'the call to GameObject.SetActive',
    { Slider: { m_OnValueChanged: event([ref('B', 'GameObject'), 'SetActive', true]) } },
  ],
  [
    'children are switched',
    { VerticalLayoutGroup: {}, Button: { m_OnClick: event([ref('B', 'GameObject'), 'SetActive', false]) } },
  ],
  // A tile is 20 high.
  ['tiles', {}, { ...at(0, 0, 100, 50), has: tiled }],
])('%s is listed', (words, has, child) => {
  expect(settingsOf(has, child)).toEqual([expect.stringContaining(words)]);
});

test.each<[string, Parts, Omit<Spec, 'name'>?]>([
  ['whole rows of tiles', {}, { ...at(0, 0, 100, 60), has: tiled }],
  ["a field's usual caret", { InputField: { m_CaretWidth: 1, m_CaretBlinkRate: 0.85, m_AsteriskChar: 42 } }],
  ['a switch', { Button: { m_OnClick: event([ref('B', 'GameObject'), 'SetActive', false]) } }],
  ["a call to the game's own script", { Game: {}, Button: { m_OnClick: event([ref('A', 'Game'), 'Play']) } }],
  ['a tilt in an overlay, which has no perspective in Unity either', {}, { rotation: { y: 0.1, w: 0.995 } }],
])('%s is not listed', (_, has, child) => {
  expect(settingsOf(has, child)).toEqual([]);
});

test('a tilt in front of a camera is listed, and so are tiles that stretch, and First Selected', () => {
  const tilted: Spec = { name: 'A', rotation: { y: 0.1, w: 0.995 } };
  const events: Spec = { name: 'E', hasRect: false, has: { EventSystem: { m_FirstSelected: ref('A', 'GameObject') } } };
  const screen = canvas([tilted, { name: 'B', ...STRETCH, has: tiled }], { Canvas: { m_RenderMode: 1 } });
  expect(settingsIn(screen, events)).toEqual(
    ['First Selected', 'perspective', 'tiles'].map((words) => expect.stringContaining(words)),
  );
});

test("Best Fit's range holds the Font Size", () => {
  const tsx = sceneTsx(canvas([label('A', 'a', { m_BestFit: 1, m_FontSize: 60, m_MinSize: 10, m_MaxSize: 40 })]));
  expect(tagOf(tsx, 'A')).toContain('minFontSize={10} maxFontSize={60}');
});

test.each<[object, string[]]>([
  [{ m_enableKerning: 1 }, []],
  [{ m_enableKerning: 0 }, ['fontKerning: "none"']],
  [{ m_enableKerning: 0, m_ActiveFontFeatures: '6e72656b' }, []],
  [{ m_enableKerning: 1, m_ActiveFontFeatures: '00000000' }, []],
  [{ m_ActiveFontFeatures: '6167696c' }, ['fontVariantLigatures: "normal"', 'fontKerning: "none"']],
  [{ m_HorizontalAlignment: 16 }, ['textAlignLast: "justify"']],
])("TextMeshPro's %j gives %j", (fields, styles) => {
  const tsx = sceneTsx(canvas([{ name: 'A', has: { TextMeshProUGUI: { ...fields } } }]));
  expect(tsx.split('const styles')[1]!.match(/(fontKerning|fontVariantLigatures|textAlignLast): "\w+"/g) ?? []).toEqual(
    styles,
  );
});

test.each(['\r\n', ' \n'])('a material whose lines end in %j is read as any other', (end) => {
  const parts = { TextMeshProUGUI: { m_sharedMaterial: asset('Wood.mat') } };
  const files = {
    'Wood.mat': FILES['Wood.mat'].replaceAll('\n', end),
    'A.unity': unityFile(canvas([{ name: 'A', has: parts }])),
  };
  const listed = importFrom(files, 'A.unity').omissions.map(({ what }) => what);
  expect(listed).toContainEqual(expect.stringMatching(/texture.* Wood\.mat/));
});
