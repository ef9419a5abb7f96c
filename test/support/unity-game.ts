/** A small game's UI, with one of most things. */
import {
  asset,
  at,
  builtIn,
  canvas,
  idOf,
  idWithin,
  metaFile,
  png,
  ref,
  rgba,
  STRETCH,
  unityFile,
} from './unity-files.ts';
import type { Files, Pixel, Spec } from './unity-files.ts';

export const RED: Pixel = [255, 0, 0, 255];
export const GREEN: Pixel = [0, 255, 0, 255];
export const BLUE: Pixel = [0, 0, 255, 255];
export const WHITE: Pixel = [255, 255, 255, 255];

const frame = (x: number, y: number): Pixel => (Math.min(x, y, 11 - x, 11 - y) < 4 ? RED : BLUE);

const BORDER = { x: 4, y: 4, z: 4, w: 4 };
const POINT_FILTER = { textureSettings: { filterMode: 0 } };

export const PICTURES: Files = {
  'Art/frame (red).png': png(12, 12, frame),
  'Art/frame (red).png.meta': metaFile('Art/frame (red).png', {
    spriteBorder: BORDER,
    spritePixelsToUnits: 50,
    ...POINT_FILTER,
  }),
  'Art/white.png': png(40, 20, () => WHITE),
  // Red and green above, the frame and white below.
  'Art/sheet.png': png(24, 24, (x, y) => (y < 12 ? (x < 12 ? RED : GREEN) : x < 12 ? frame(x, y - 12) : WHITE)),
  'Art/sheet.png.meta': metaFile('Art/sheet.png', {
    spriteMode: 2,
    ...POINT_FILTER,
    fileIDToRecycleName: { 21300002: 'frame' },
    spriteSheet: {
      sprites: [
        { name: 'green', rect: { x: 12, y: 12, width: 12, height: 12 }, internalID: -8123456789012345678n },
        { name: 'frame', rect: { x: 0, y: 0, width: 12, height: 12 }, border: BORDER },
      ],
    },
  }),
};

export const label = (name: string, m_Text: string, m_FontData: object = {}): Spec => ({
  name,
  ...STRETCH,
  has: { Text: { m_Color: rgba(0, 0, 0), m_FontData: { m_FontSize: 14, m_Alignment: 3, ...m_FontData }, m_Text } },
});

const image = (fileID: number) => ({ Image: { m_Sprite: builtIn(fileID), m_Type: 1 } });

const toggle = (name: string, y: number, fields: object): Spec => ({
  name,
  ...at(20, y, 160, 30),
  has: { Toggle: { graphic: ref(`${name} Mark`, 'Image'), ...fields } },
  children: [{ name: `${name} Mark`, ...at(135, 5, 20, 20), has: image(10901) }, label(`${name} Label`, name)],
});

const slider = (name: string, rect: ReturnType<typeof at>, inset: readonly [number, number], fields: object): Spec => ({
  name,
  ...rect,
  has: { Slider: { m_FillRect: ref(`${name} Fill`), m_HandleRect: ref(`${name} Handle`), ...fields } },
  children: [
    { name: `${name} Fill`, min: [0, 0], size: [0, 0], has: image(10905) },
    {
      name: `${name} Track`,
      ...STRETCH,
      size: [-inset[0], -inset[1]],
      children: [{ name: `${name} Handle`, min: [0, 0], size: inset, has: image(10913) }],
    },
  ],
});

const LIST: Spec = {
  name: 'List',
  ...at(500, 20, 200, 200),
  has: {
    ScrollRect: {
      m_Content: ref('Rows'),
      m_Horizontal: 0,
      m_Viewport: ref('Viewport'),
      m_VerticalScrollbar: ref('Bar', 'Scrollbar'),
      m_VerticalScrollbarVisibility: 2,
      m_VerticalScrollbarSpacing: 2,
    },
  },
  children: [
    {
      name: 'Viewport',
      min: [0, 0],
      pivot: [0, 1],
      size: [0, 0],
      has: { ...image(10917), Mask: { m_ShowMaskGraphic: 0 } },
      children: [
        {
          name: 'Rows',
          ...STRETCH,
          pivot: [0.5, 1],
          has: { VerticalLayoutGroup: { m_ChildForceExpandHeight: 0 }, ContentSizeFitter: { m_VerticalFit: 2 } },
          children: Array.from({ length: 4 }, (_, i) => ({
            name: `Row ${i}`,
            has: { LayoutElement: { m_PreferredHeight: 200 } },
          })),
        },
      ],
    },
    {
      name: 'Bar',
      min: [1, 0],
      pivot: [1, 1],
      size: [10, 0],
      has: { ...image(10907), Scrollbar: { m_HandleRect: ref('Grip'), m_Direction: 2 } },
      children: [
        {
          name: 'Slide',
          ...STRETCH,
          size: [-20, -20],
          children: [{ name: 'Grip', min: [0, 0], size: [20, 20], has: image(10905) }],
        },
      ],
    },
  ],
};

const options = ['Low', 'High', '<Ultra>'].map((m_Text) => ({ m_Text }));

export const SETTINGS: Spec = canvas([
  toggle('Music', 20, { m_IsOn: 1 }),
  {
    name: 'Difficulty',
    ...STRETCH,
    has: { ToggleGroup: {} },
    children: [
      toggle('Easy', 70, { m_IsOn: 1, m_Group: ref('Difficulty', 'ToggleGroup') }),
      toggle('Hard', 120, { m_Group: ref('Difficulty', 'ToggleGroup') }),
    ],
  },
  slider('Volume', at(220, 20, 220, 20), [20, 0], { m_MinValue: -10, m_MaxValue: 10, m_WholeNumbers: 1, m_Value: -5 }),
  slider('Zoom', at(220, 200, 20, 220), [0, 20], { m_Direction: 2, m_Value: 0.25 }),
  {
    name: 'Nickname',
    ...at(220, 70, 220, 30),
    has: {
      ...image(10911),
      InputField: {
        m_TextComponent: ref('Typed', 'Text'),
        m_Placeholder: ref('Hint', 'Text'),
        m_CharacterLimit: 4,
        m_Text: '',
      },
    },
    children: [label('Hint', 'Your name'), { ...label('Typed', ''), size: [-40, 0] }],
  },
  {
    name: 'Quality Dropdown',
    ...at(220, 120, 220, 30),
    has: {
      ...image(10905),
      Dropdown: {
        m_Template: ref('Template'),
        m_CaptionText: ref('Caption', 'Text'),
        m_Value: 1,
        m_Options: { m_Options: options },
      },
    },
    children: [label('Caption', 'Stale'), { name: 'Template', inactive: true, children: [toggle('Item', 0, {})] }],
  },
  LIST,
]);

const BUTTON: Spec = {
  name: 'Button',
  size: [160, 40],
  has: { Image: { m_Sprite: asset('Art/frame (red).png'), m_Type: 1 }, Button: { m_OnClick: {} }, Shadow: {} },
  children: [label('Label', 'Button'), { name: 'Badge', size: [10, 10] }],
};

export const GAME: Files = {
  ...PICTURES,
  'Menu.cs': '',
  'UI/Button.prefab': unityFile(BUTTON),
  'UI/Big Button.prefab': unityFile({
    name: 'Big Button',
    prefab: 'UI/Button.prefab',
    root: 'Button',
    overrides: [[idOf('Button'), 'm_SizeDelta.x', 300]],
    removedComponents: [idOf('Button', 'Shadow')],
  }),
  'UI/Hauptmenü [neu].prefab': unityFile(
    canvas(
      [
        {
          name: 'Play',
          prefab: 'UI/Button.prefab',
          root: 'Button',
          overrides: [
            [idOf('Label', 'Text'), 'm_Text', 'Spielen\n<b>jetzt</b> ▶'],
            [idOf('Button', 'Image'), 'm_Sprite', asset('Art/sheet.png', 21300002)],
          ],
          removedObjects: [idOf('Badge', 'GameObject')],
          added: [
            { under: 'Button', index: -1, spec: { name: 'Last' } },
            { under: 'Button', index: 0, spec: { name: 'First', inactive: true } },
          ],
        },
        { name: 'Größe', has: { Image: { m_Sprite: asset('Art/gone.png') }, Animator: {} } },
        label('Title', 'Title', { m_Font: asset('Fancy.ttf', 12800000), m_BestFit: 1, m_MinSize: 8, m_MaxSize: 30 }),
      ],
      {
        CanvasScaler: { m_UiScaleMode: 1, m_ReferenceResolution: { x: 1280, y: 720 }, m_MatchWidthOrHeight: 0 },
        Menu: {},
      },
    ),
  ),
  'UI/Bigger Button.prefab': unityFile({
    name: 'Bigger Button',
    prefab: 'UI/Big Button.prefab',
    root: 'Button',
    overrides: [[idWithin('Big Button', idOf('Button')), 'm_SizeDelta.y', 90]],
  }),
  'Fancy.ttf': '',
  'Settings.unity': unityFile(SETTINGS),
};

export const MENU = 'UI/Hauptmenü [neu].prefab';
