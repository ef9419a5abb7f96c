import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { asset, at, canvas, guidOf, HEAD, rgba, unityFile, writeProject, xy } from '../support/unity-files.ts';
import type { Spec } from '../support/unity-files.ts';
import { label } from '../support/unity-game.ts';
import { openApp, type App } from './support/app.ts';

/** From Debian's fonts-dejavu-core. Each letter is 1233/2048 em wide, and a line is 2384/2048 em high. */
const mono = (cut: string) => readFileSync(`/usr/share/fonts/truetype/dejavu/DejaVuSansMono${cut}.ttf`);

const FONT_ASSET = `${HEAD}--- !u!114 &11400000
MonoBehaviour:
  m_SourceFontFileGUID: ${guidOf('Fonts/Heavy (1).ttf')}
  m_FaceInfo:
    m_FamilyName: DejaVu Sans Mono
    m_PointSize: 100
    m_Scale: 1
    m_LineHeight: 150
`;

const PRESET = `${HEAD}--- !u!21 &2100000
Material:
  m_ShaderKeywords: OUTLINE_ON UNDERLAY_ON GLOW_ON
  m_SavedProperties:
    m_Floats:
    - _GradientScale: 10
    - _OutlineWidth: 0.25
    - _UnderlayOffsetX: 1
    - _UnderlayOffsetY: -0.5
    m_Colors:
    - _OutlineColor: {r: 1, g: 0, b: 0, a: 1}
    - _UnderlayColor: {r: 0, g: 0, b: 1, a: 1}
`;

const pro = (name: string, rect: object, fields: object, has = {}): Spec => ({
  name,
  ...rect,
  has: { TextMeshProUGUI: { m_fontColor: rgba(0, 0, 0), m_fontSize: 20, ...fields }, ...has },
});

const heavy = { m_fontAsset: asset('Fonts/Heavy SDF.asset', 11400000) };
const LONG = 'HHHH HHHH HHHH HHHH HHHH HHHH';

const assets = writeProject({
  'Fonts/Plain.ttf': mono(''),
  'Fonts/Heavy (1).ttf': mono('-Bold'),
  'Fonts/Heavy SDF.asset': FONT_ASSET,
  'Fonts/Outlined.mat': PRESET,
  'Texts.unity': unityFile(
    canvas([
      {
        ...label('Legacy', 'iiiii', { m_Font: asset('Fonts/Plain.ttf', 12800000), m_FontSize: 20 }),
        ...at(0, 0, 200, 40),
      },
      pro('Pro', at(0, 50, 200, 40), { m_text: 'iiiii', ...heavy }),
      pro('Preset', at(0, 100, 200, 40), {
        m_text: 'a',
        ...heavy,
        m_sharedMaterial: asset('Fonts/Outlined.mat', 2100000),
      }),
      pro(
        'Bare',
        at(0, 150, 200, 40),
        { m_text: '\\u00A9<nbsp>\\U0001F600' },
        { Outline: { m_EffectDistance: xy([2, 2]) } },
      ),
      pro('Reaching', at(100, 200, 200, 40), { m_text: 'a', m_margin: { x: -30, y: 0, z: 0, w: 0 } }),
      // Each has room for a word to a line, and for two and a half lines of 23.
      { ...label('Cut', LONG, { m_FontSize: 20, m_Alignment: 0 }), ...at(400, 0, 80, 58) },
      { ...label('Cut middle', LONG, { m_FontSize: 20, m_Alignment: 3 }), ...at(500, 0, 80, 58) },
      pro('Dotted', at(600, 0, 80, 58), { m_text: LONG, m_overflowMode: 1 }),
    ]),
  ),
});
const texts = join(assets, 'Texts.unity');

let app: App;
beforeAll(async () => void (app = await openApp([texts])));
beforeEach(async () => {
  await app.show(texts);
  await app.page.evaluate(() => document.fonts.ready);
});
afterAll(() => app?.close());
afterEach(() => expect(app.complaints.splice(0)).toEqual([]));

const lookOf = (name: string) =>
  app.page.locator(`[data-rect-node="${name}"]`).evaluate((node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const { left, width } = range.getBoundingClientRect();
    const { fontWeight, lineHeight, textShadow, webkitTextStroke } = getComputedStyle(node);
    return { left, width, text: node.textContent, fontWeight, lineHeight, textShadow, webkitTextStroke };
  });

/** How far down its rect, 80 wide and at the top of the page, a text has ink in some columns. */
async function inkBottom(x: number, width = 80): Promise<number> {
  const { data } = PNG.sync.read(await app.page.screenshot({ clip: { x, y: 0, width, height: 100 } }));
  return Math.floor(data.findLastIndex((value) => value < 128) / 4 / width);
}

test('the output type-checks', () => expect(app.typeErrors()).toEqual([]));

test("the project's fonts are copied, and are one family with a weight each", async () => {
  const faces = await app.page.evaluate(() =>
    [...document.fonts].map(({ family, weight, status }) => [family, weight, status]),
  );
  expect(faces).toEqual(
    ['400', '700'].map((weight) => [expect.stringContaining('DejaVu Sans Mono'), weight, 'loaded']),
  );
  const width = expect.closeTo((5 * 20 * 1233) / 2048, -0.3);
  expect(await lookOf('Legacy')).toMatchObject({ width, fontWeight: '400', lineHeight: '23.28px' });
  expect(await lookOf('Pro')).toMatchObject({ width, fontWeight: '700', lineHeight: '30px' });
});

test("a preset's outline and underlay are drawn, and its glow is listed", async () => {
  // 1 is 10 px at 100 pt, and so 2 px at 20.
  const drawn = { webkitTextStroke: '1px rgb(255, 0, 0)', textShadow: 'rgb(0, 0, 255) 2px 1px 0px' };
  expect(await lookOf('Preset')).toMatchObject(drawn);
  expect(app.imports.get(texts)!.omissions.map(({ what }) => what)).toEqual(['the glow of the material Outlined.mat']);
});

test('TextMeshPro reads character codes, and takes no notice of an Outline component', async () => {
  expect(await lookOf('Bare')).toMatchObject({ text: '©\u00a0😀', textShadow: 'none' });
});

test('a margin below zero reaches out of the rect', async () => {
  expect((await lookOf('Reaching')).left).toBe(70);
});

// The two lines of the one at 500 are in the middle of its 58.
test.each([
  [400, 0],
  [500, 6],
  [600, 0],
])('the text at %i shows two whole lines from %i down, and nothing of the third', async (x, top) => {
  const bottom = (await inkBottom(x)) - top;
  expect(bottom).toBeGreaterThan(38);
  expect(bottom).toBeLessThan(46);
});

test('only the text with Ellipsis has ink after its last word', async () => {
  expect(await inkBottom(462, 18)).toBeLessThan(0);
  expect(await inkBottom(662, 18)).toBeGreaterThan(35);
});
