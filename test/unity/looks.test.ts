import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import {
  asset,
  at,
  builtIn,
  canvas,
  metaFile,
  png,
  rgba,
  STRETCH,
  unityFile,
  writeProject,
  xy,
  type Spec,
} from '../support/unity-files.ts';
import { BLUE, GREEN, label, PICTURES, RED } from '../support/unity-game.ts';
import { OTHER_FORMATS } from '../support/unity-pictures.ts';
import { openApp, type App } from './support/app.ts';

const PAGE = [255, 255, 255];
const BLACK = [0, 0, 0];

const white = { m_Sprite: asset('Art/white.png') };
const black = { ...white, m_Color: rgba(0, 0, 0) };
const filled = (fields: object) => ({ Image: { ...black, m_Type: 3, m_FillAmount: 0.25, ...fields } });
const child = (has: Spec['has'], rect: object = at(40, 40, 20, 20)): Spec[] => [{ name: 'child', ...rect, has }];
const green = { Image: { m_Color: rgba(0, 1, 0) } };

/** A 100 px square at the page's corner: its components, the colours at some points, and its children. */
const TABLE: [string, Spec['has'], [x: number, y: number, color: readonly number[]][], Spec[]?][] = [
  ['Flat', { Image: { m_Color: rgba(1, 0, 0, 0.5) } }, [[50, 50, [255, 127, 127]]]],
  [
    'Simple',
    { Image: { m_Sprite: asset('Art/frame (red).png') } },
    [
      [25, 50, RED],
      [50, 50, BLUE],
    ],
  ],
  // 4 pixels at 50 to a unit are 8 units.
  [
    'Sliced',
    { Image: { m_Sprite: asset('Art/frame (red).png'), m_Type: 1 } },
    [
      [6, 50, RED],
      [10, 50, BLUE],
    ],
  ],
  [
    'Hollow',
    { Image: { m_Sprite: asset('Art/frame (red).png'), m_Type: 1, m_FillCenter: 0, m_PixelsPerUnitMultiplier: 2 } },
    [
      [2, 50, RED],
      [6, 50, PAGE],
    ],
  ],
  [
    'Tinted',
    { Image: { ...white, m_Color: rgba(1, 0.5, 0) } },
    [
      [10, 10, [255, 128, 0]],
      [50, 50, GREEN],
    ],
    child(green),
  ],
  [
    'Multiplied',
    { Image: { m_Sprite: asset('Art/frame (red).png'), m_Color: rgba(0.5, 1, 0.25) } },
    [
      [9, 9, [128, 0, 0]],
      [50, 50, [0, 0, 64]],
    ],
  ],
  [
    'Aspect',
    { Image: { ...black, m_PreserveAspect: 1 } },
    [
      [50, 20, BLACK],
      [50, 55, PAGE],
    ],
  ],
  ['SlicedIgnoresAspect', { Image: { ...black, m_Type: 1, m_PreserveAspect: 1 } }, [[50, 95, BLACK]]],
  // Four copies of alpha 0.25 leave 0.75 ** 4 of the page, and half of what is missing comes back with the white.
  ...[{}, white].map((sprite, i): (typeof TABLE)[number] => [
    `OutlinedGlass${i}`,
    {
      Image: { ...sprite, m_Color: rgba(1, 1, 1, 0.5) },
      Outline: { m_EffectColor: rgba(0, 0, 0, 0.5), m_EffectDistance: xy([6, -6]) },
    },
    [
      [50, 50, [168, 168, 168]],
      [103, 50, [143, 143, 143]],
    ],
  ]),
  [
    'Sheet',
    { Image: { m_Sprite: asset('Art/sheet.png', -8123456789012345678n) } },
    [
      [2, 2, GREEN],
      [97, 97, GREEN],
    ],
  ],
  [
    'SlicedSheet',
    { Image: { m_Sprite: asset('Art/sheet.png', 21300002), m_Type: 1 } },
    [
      [97, 50, RED],
      [6, 50, BLUE],
    ],
  ],
  ['Tiled', { Image: { m_Sprite: asset('Art/sheet.png', -8123456789012345678n), m_Type: 2 } }, [[97, 3, GREEN]]],
  [
    'Raw',
    { RawImage: { m_Texture: asset('Art/sheet.png', 2800000), m_UVRect: { x: 0.5, y: 0, width: 0.5, height: 1 } } },
    [
      [9, 9, GREEN],
      [9, 90, PAGE],
    ],
  ],
  [
    'FromRight',
    filled({ m_FillMethod: 0, m_FillOrigin: 1 }),
    [
      [70, 50, PAGE],
      [80, 50, BLACK],
    ],
  ],
  [
    'FromBottom',
    filled({ m_FillMethod: 1 }),
    [
      [50, 70, PAGE],
      [50, 80, BLACK],
    ],
  ],
  [
    'Clockwise',
    filled({ m_FillMethod: 4, m_FillOrigin: 2 }),
    [
      [75, 25, BLACK],
      [25, 25, PAGE],
      [75, 75, PAGE],
    ],
  ],
  [
    'Anticlockwise',
    filled({ m_FillMethod: 4, m_FillClockwise: 0 }),
    [
      [75, 75, BLACK],
      [25, 75, PAGE],
    ],
  ],
  [
    'QuarterTurn',
    filled({ m_FillMethod: 2, m_FillAmount: 0.5 }),
    [
      [10, 50, BLACK],
      [50, 90, PAGE],
    ],
  ],
  [
    'Repeated',
    { RawImage: { m_Texture: asset('Art/sheet.png', 2800000), m_UVRect: { x: 0, y: 0, width: 2, height: 2 } } },
    [
      [60, 60, RED],
      [90, 60, GREEN],
    ],
  ],
  ...['Art/quarters.psd', 'Art/quarters.tga'].map((path): (typeof TABLE)[number] => [
    path.slice(-3).toUpperCase(),
    { Image: { m_Sprite: asset(path) } },
    [
      [10, 10, RED],
      [90, 10, GREEN],
      [10, 90, BLUE],
      [90, 90, PAGE],
    ],
  ]),
  // In a rect too low for them, the borders are still 8 units wide. The middle of its top border is blue.
  [
    'Thin',
    {},
    [
      [7, 1, RED],
      [9, 1, BLUE],
    ],
    child({ Image: { m_Sprite: asset('Art/bar.png'), m_Type: 1 } }, at(0, 0, 100, 6)),
  ],
  // The picture lies from 30 to 70, and a quarter of that shows.
  [
    'FilledAspect',
    {},
    [
      [28, 10, PAGE],
      [32, 10, BLACK],
      [38, 10, BLACK],
      [42, 10, PAGE],
    ],
    child(filled({ m_FillMethod: 0, m_PreserveAspect: 1 }), { ...at(50, 10, 100, 20), pivot: [0.5, 0.5] }),
  ],
  ['Seamless', { Image: { m_Sprite: asset('Art/bar.png'), m_Type: 1, m_Color: rgba(0, 0, 0) } }, [[50, 50, BLACK]]],
  ['Faded', { CanvasGroup: { m_Alpha: 0.5 } }, [[50, 50, [127, 255, 127]]], child(green)],
  [
    'Shadowed',
    { Image: white, Shadow: { m_EffectColor: rgba(0, 0, 1), m_EffectDistance: xy([10, -10]) } },
    [
      [105, 105, BLUE],
      [105, 5, PAGE],
    ],
  ],
  [
    'Outlined',
    { Image: {}, Outline: { m_EffectColor: rgba(0, 0, 1), m_EffectDistance: xy([10, -10]) } },
    [
      [105, 105, BLUE],
      [105, 5, BLUE],
    ],
  ],
  [
    'Masked',
    { Image: { ...black, m_Sprite: builtIn(10913) }, Mask: { m_ShowMaskGraphic: 0 } },
    [
      [50, 50, GREEN],
      [95, 95, PAGE],
      [110, 50, PAGE],
    ],
    child(green, { ...STRETCH, size: [50, 50] }),
  ],
];

const HOSTILE = '*/ </RectNode> {alert(1)} `${x}` "\\ &amp; \u2028 <img src=x>';

const TEXTS = canvas([
  { ...label('Corner', 'Hi', { m_Alignment: 8, m_FontSize: 20, m_FontStyle: 3 }), ...at(0, 0, 200, 100) },
  { ...label('Fitted', 'A line', { m_BestFit: 1, m_MinSize: 5, m_MaxSize: 90 }), ...at(0, 100, 400, 23) },
  { ...label('Hidden', 'No', { m_Alignment: 4 }), inactive: true },
  { name: HOSTILE, ...at(0, 300, 700, 50), has: { Button: {}, Text: { m_Text: HOSTILE } } },
  {
    name: 'Pro',
    ...at(300, 200, 20, 60),
    has: {
      TextMeshProUGUI: {
        m_text: 'wide <color=red><size=200%>text',
        m_fontSize: 20,
        m_HorizontalAlignment: 2,
        m_VerticalAlignment: 512,
        m_TextWrappingMode: 0,
      },
    },
  },
]);

const roots = TABLE.map(([name, has, , children = []]) =>
  canvas(
    [{ name, ...at(0, 0, 100, 100), has, children: children.map((one) => ({ ...one, name: `${name} child` })) }],
    {},
    `${name} Canvas`,
  ),
);
const assets = writeProject({
  ...PICTURES,
  ...OTHER_FORMATS,
  'Art/bar.png': png(24, 24, (x) => (x < 8 || x >= 16 ? RED : BLUE)),
  'Art/bar.png.meta': metaFile('Art/bar.png', { spriteBorder: { x: 8, y: 8, z: 8, w: 8 } }),
  'Images [v2] é.unity': unityFile(...roots),
  'Texts.unity': unityFile(TEXTS),
});
const [images, texts] = [join(assets, 'Images [v2] é.unity'), join(assets, 'Texts.unity')];

let app: App;
beforeAll(async () => void (app = await openApp([images, texts])));
afterAll(() => app?.close());
afterEach(() => expect(app.complaints.splice(0)).toEqual([]));

test('the output type-checks', () => expect(app.typeErrors()).toEqual([]));

test.each([0.305, 0.6, 1.067, 1.7])('a sliced sprite has no seam at a scale of %d', async (scale) => {
  const overrides = { 'Seamless Canvas': { uiScale: scale } };
  await app.show(images, { component: 'SeamlessCanvas', size: [200, 200], props: { overrides } });
  const clip = { x: 1, y: 1, width: Math.floor(100 * scale) - 2, height: Math.floor(100 * scale) - 2 };
  const lightest = async () =>
    Math.max(...PNG.sync.read(await app.page.screenshot({ clip })).data.filter((_, i) => i % 4 < 3));
  await expect.poll(lightest, { timeout: 5000 }).toBeLessThan(4);
});

test.each(TABLE.map(([name, , points]) => ({ name, points })))('an image: $name', async ({ name, points }) => {
  await app.show(images, { component: `${name}Canvas`, size: [120, 120] });
  const colors = async () => {
    const { data, width } = PNG.sync.read(await app.page.screenshot());
    return points.map(([x, y]) => [...data.subarray((y * width + x) * 4).subarray(0, 3)]);
  };
  const near = (value: number) => expect.toSatisfy((found: number) => Math.abs(found - value) <= 2, `about ${value}`);
  await expect.poll(colors, { timeout: 5000 }).toEqual(points.map(([, , color]) => color.slice(0, 3).map(near)));
});

const inkOf = (name: string) =>
  app.page.locator(`[data-rect-node="${name}"]`).evaluate((node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const { fontSize, fontWeight, fontStyle } = getComputedStyle(node);
    return { left, right, top, bottom, fontSize: parseFloat(fontSize), fontWeight, fontStyle };
  });

test('text is sized, styled and aligned', async () => {
  await app.show(texts);
  const corner = await inkOf('Corner');
  expect(corner).toMatchObject({ right: expect.closeTo(200, 0), fontSize: 20, fontWeight: '700', fontStyle: 'italic' });
  expect(Math.abs(corner.bottom - 100)).toBeLessThan(2);
  expect((await inkOf('Fitted')).fontSize).toBe(20);
  expect(await app.page.getByText('No', { exact: true }).isVisible()).toBe(false);
});

test('a line that does not wrap overflows on both sides of its centre', async () => {
  await app.show(texts);
  const { left, right } = await inkOf('Pro');
  expect(right - left).toBeGreaterThan(80);
  expect((left + right) / 2).toBeCloseTo(310, 0);
  const style = await app.page.getByText('text', { exact: true }).evaluate((run) => {
    const { color, fontSize } = getComputedStyle(run);
    return { color, fontSize };
  });
  expect(style).toEqual({ color: 'rgb(255, 0, 0)', fontSize: '40px' });
});

test('names and text stay text', async () => {
  await app.show(texts);
  const button = app.page.getByRole('button');
  expect([await button.getAttribute('data-rect-node'), await button.textContent()]).toEqual([HOSTILE, HOSTILE]);
});
