import { describe, expect, test } from 'vitest';
import { Code } from '../../../src/core/print/jsx.ts';
import { printTree } from '../../../src/core/print/tree.ts';
import { parseRichText } from '../../../src/unity/looks/rich-text.ts';
import { pictureSize } from '../../../src/unity/read/picture-size.ts';
import { canvas, STRETCH, unityFile, type Spec } from '../../support/unity-files.ts';
import { GAME, MENU } from '../../support/unity-game.ts';
import { importFrom, sceneTsx, tagOf, tsxOf } from './helpers.ts';

test.each<[Omit<Spec, 'name'>, string]>([
  [{ min: [1, 1], pivot: [1, 1], position: [-16, -16] }, 'anchor="top-right" width={100} height={100} inset={16}'],
  [{ ...STRETCH, size: [-20, -20] }, 'anchor="stretch" inset={10}'],
  [{ min: [0, 0], max: [1, 0], pivot: [0.5, 0], size: [0, 64] }, 'anchor="stretch-bottom" height={64}'],
  [
    { rotation: { z: Math.SQRT1_2, w: Math.SQRT1_2 }, scale: [2, 2] },
    'width={100} height={100} rotation={-90} scale={2}',
  ],
  [{ rotation: { y: 1, w: 0 } }, 'width={100} height={100} scale={[-1, 1]}'],
  [{ has: { AspectRatioFitter: { m_AspectMode: 1, m_AspectRatio: 2 } } }, 'width={100} aspectRatio={2}'],
  [
    { has: { AspectRatioFitter: { m_AspectMode: 4, m_AspectRatio: 2 } } },
    'anchor="stretch" aspectRatio={2} fit="cover"',
  ],
  [{ has: { RectMask2D: {} } }, 'width={100} height={100} clip'],
])('%j is spelt %s', (spec, props) => {
  expect(tagOf(sceneTsx(canvas([{ name: 'A', ...spec }])), 'A')).toBe(`<RectNode name="A" ${props} />`);
});

test.each<[object, string]>([
  [{ m_UiScaleMode: 0, m_ScaleFactor: 1 }, ''],
  [{ m_UiScaleMode: 0, m_ScaleFactor: 2 }, 'uiScale={2} '],
  [{ m_UiScaleMode: 1 }, 'referenceSize={[800, 600]} scaleMode="match" match={0} '],
  [{ m_UiScaleMode: 1, m_ScreenMatchMode: 1 }, 'referenceSize={[800, 600]} '],
  [{ m_UiScaleMode: 1, m_ScreenMatchMode: 2 }, 'referenceSize={[800, 600]} scaleMode="shrink" '],
])('a CanvasScaler of %j', (fields, props) => {
  const tsx = sceneTsx(canvas([], { CanvasScaler: { m_ReferenceResolution: { x: 800, y: 600 }, ...fields } }));
  expect(tagOf(tsx, 'Canvas')).toBe(`<RectCanvas name="Canvas" ${props}data-unity="" style={styles.a} />`);
});

test('a world-space canvas keeps its size and not its scale', () => {
  const sign: Spec = { name: 'Sign', size: [300, 80], scale: [0.01, 0.01], has: { Canvas: { m_RenderMode: 2 } } };
  expect(tagOf(sceneTsx(sign), 'Sign')).toBe(
    '<RectCanvas name="Sign" width={300} height={80} data-unity="" style={styles.a} />',
  );
});

test('each root canvas is a component, with a name that is free and valid', () => {
  const roots = ['HUD', 'hUD', '3D view', 'Rect Node', '設定', '!'].map((name) => canvas([], {}, name));
  const { componentNames } = importFrom({ 'A.unity': unityFile(...roots) }, 'A.unity');
  expect(componentNames).toEqual(['HUD', 'HUD2', 'Ui3DView', 'RectNode2', 'Ui設定', 'Ui']);
});

test('Best Fit is a RectText', () => {
  expect(tagOf(tsxOf(GAME, MENU), 'Title')).toMatch(/^<RectText .* minFontSize=\{8\} maxFontSize=\{30\}/);
});

describe('rich text', () => {
  const parse = (text: string, dialect: 'legacy' | 'tmp' | 'plain') => {
    const dropped: string[] = [];
    return { runs: parseRichText(text, dialect, (tag) => dropped.push(tag)), dropped };
  };

  test('tags nest', () => {
    expect(parse('a<b>b<color=#F00>c</color></b>d', 'legacy').runs).toMatchObject([
      'a',
      { tag: 'b', children: ['b', { style: { color: '#f00' }, children: ['c'] }] },
      'd',
    ]);
  });

  test("TextMeshPro's own tags", () => {
    expect(parse('<#00ff00>a</color><br><size=+2>b<sprite=3><noparse><b></noparse>', 'tmp')).toMatchObject({
      runs: [{ style: { color: '#00ff00' } }, '\n', { style: { fontSize: 'calc(1em + 2px)' }, children: ['b<b>'] }],
      dropped: ['sprite'],
    });
  });

  test("TextMeshPro's colours are its own, and its tags need not nest", () => {
    const colors = ['green', 'orange', 'purple'].map((name) => parse(`<color=${name}>a`, 'tmp').runs[0]);
    expect(colors).toMatchObject(['#00ff00', '#ff8000', '#a020f0'].map((color) => ({ style: { color } })));
    const red = (text: string) => ({ style: { color: 'red' }, children: [text] });
    expect(parse('<b><color=red>Hot</b></color>', 'tmp').runs).toMatchObject([{ tag: 'b', children: [red('Hot')] }]);
    expect(parse('<b><color=red>a</b>b</color></i>c', 'tmp').runs).toMatchObject([{ tag: 'b' }, red('b'), 'c']);
  });

  test.each([
    ['<u>a</u>', 'legacy'],
    ['<b>a</b>', 'plain'],
    ['<script>a</script> 1 < 2', 'tmp'],
    ['a</b>', 'legacy'],
    ['<color=url(x)>a', 'tmp'],
  ] as const)('%s stays text in %s', (text, dialect) => {
    expect(parse(text, dialect).runs).toEqual([text]);
  });
});

test('a tree is printed with its text as text', () => {
  const children = [
    { tag: 'b', props: {}, children: ['plain'] },
    { tag: 'i', props: { onClick: new Code('go') }, children: [' {a} '] },
    'loose',
  ];
  expect(printTree({ tag: 'p', props: {}, children })).toBe(
    '<p>\n  <b>plain</b>\n  <i onClick={go}>{" {a} "}</i>\n  {"loose"}\n</p>',
  );
});

test.each([
  ['JPEG', 'ffd8 ffe00004 0000 ffc00011 08 0014 0028'],
  ['GIF', '474946383961 2800 1400'],
  ['BMP', `424d ${'00'.repeat(16)} 28000000 ecffffff`],
])('the size of a %s is read', (_, hex) => {
  expect(pictureSize(Buffer.from(hex.replaceAll(' ', '').padEnd(80, '0'), 'hex'))).toEqual([40, 20]);
});
