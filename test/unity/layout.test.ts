import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { createRandom } from '../support/random.ts';
import {
  asset,
  at,
  builtIn,
  canvas,
  ref,
  STRETCH,
  unityFile,
  writeProject,
  xy,
  type Spec,
} from '../support/unity-files.ts';
import { label, PICTURES } from '../support/unity-game.ts';
import { openApp, type App, type Box } from './support/app.ts';
import { askOf, layOut, randomItem, specOf } from './support/auto-layout.ts';

const SEEDS = Array.from({ length: 120 }, (_, seed) => seed);
const items = SEEDS.map((seed) => randomItem(createRandom(seed), `g${seed}`, 2));

/** Every third group has a ContentSizeFitter, and every ninth fits its minimum. */
const fitOf = (seed: number): number => (seed % 3 ? 0 : seed % 9 ? 2 : 1);

const randomRoots = items.map((item, seed) => {
  const spec = specOf(item);
  const ContentSizeFitter = { m_HorizontalFit: fitOf(seed), m_VerticalFit: fitOf(seed) };
  return canvas([{ ...spec, ...STRETCH, pivot: [0, 1], has: { ...spec.has, ContentSizeFitter } }], {}, `Seed${seed}`);
});

const cells = (name: string, count: number): Spec[] =>
  Array.from({ length: count }, (_, i) => ({ name: `${name}${i}` }));

const grid = (name: string, fields: object, rect: object = at(0, 0, 200, 200)): Spec => ({
  name,
  ...rect,
  has: { GridLayoutGroup: { m_CellSize: xy([50, 40]), m_Spacing: xy([10, 5]), ...fields } },
  children: cells(name, 5),
});

/** Worked out by hand, for a window of 800 by 600: a scene, and the x, y, width and height of some of its nodes. */
const TABLE: [Spec, Record<string, number[]>][] = [
  [grid('Flexible', {}), { Flexible2: [120, 0, 50, 40], Flexible3: [0, 45, 50, 40] }],
  [grid('Centred', { m_ChildAlignment: 4 }), { Centred0: [15, 57.5, 50, 40], Centred4: [75, 102.5, 50, 40] }],
  [grid('Columns', { m_Constraint: 1, m_ConstraintCount: 2 }), { Columns4: [0, 90, 50, 40] }],
  [grid('Rows', { m_Constraint: 2, m_ConstraintCount: 2 }), { Rows2: [120, 0, 50, 40], Rows3: [0, 45, 50, 40] }],
  [grid('Down', { m_StartAxis: 1 }), { Down3: [0, 135, 50, 40], Down4: [60, 0, 50, 40] }],
  [grid('Corner', { m_StartCorner: 3 }), { Corner0: [120, 45, 50, 40], Corner4: [60, 0, 50, 40] }],
  [
    grid('Overlap', { m_Spacing: xy([-10, 0]), m_ChildAlignment: 2 }),
    { Overlap3: [150, 0, 50, 40], Overlap4: [30, 40, 50, 40] },
  ],
  [
    {
      ...grid('Spills', { m_CellSize: xy([100, 100]), m_Spacing: xy([0, 0]), m_ChildAlignment: 4 }),
      ...at(0, 0, 200, 100),
    },
    { Spills0: [0, 0, 100, 100], Spills4: [0, 200, 100, 100] },
  ],
  [
    grid('SpillsLow', { m_ChildAlignment: 6 }, at(0, 0, 120, 100)),
    { SpillsLow0: [0, 15, 50, 40], SpillsLow4: [0, 105, 50, 40] },
  ],
  [
    grid('SpillsWide', { m_CellSize: xy([700, 500]), m_ChildAlignment: 3 }, { ...STRETCH, size: [0, -100] }),
    { SpillsWide0: [0, 50, 700, 500] },
  ],
  [
    { ...grid('AllRows', { m_Constraint: 2, m_ConstraintCount: 3 }), children: cells('AllRows', 4) },
    { AllRows1: [60, 0, 50, 40], AllRows2: [0, 45, 50, 40], AllRows3: [0, 90, 50, 40] },
  ],
  [
    {
      name: 'Clamped',
      size: [500, 10],
      has: {
        LayoutElement: { m_MaxWidth: 200, m_MinHeight: 50 },
        ContentSizeFitter: { m_HorizontalFit: 3, m_VerticalFit: 3 },
      },
    },
    { Clamped: [300, 275, 200, 50] },
  ],
  [
    {
      name: 'Capped',
      ...STRETCH,
      has: { LayoutElement: { m_MaxWidth: 200 }, ContentSizeFitter: { m_HorizontalFit: 3 } },
    },
    { Capped: [300, 0, 200, 600] },
  ],
  [
    {
      name: 'Form',
      ...at(0, 0, 300, 200),
      has: { VerticalLayoutGroup: { m_ChildForceExpandHeight: 0 } },
      children: [
        {
          name: 'Field',
          has: {
            Image: { m_Sprite: builtIn(10911), m_Type: 1 },
            InputField: { m_TextComponent: ref('Typed', 'Text') },
          },
          children: [label('Typed', '', { m_FontSize: 30 })],
        },
      ],
    },
    { Field: [0, 0, 300, 34.5] },
  ],
  [grid('Wide', { m_Padding: { m_Left: 7, m_Top: 9 } }, STRETCH), { Wide4: [247, 9, 50, 40] }],
  [
    {
      name: 'Mixed',
      ...at(0, 0, 300, 100),
      has: { HorizontalLayoutGroup: { m_ChildForceExpandWidth: 0, m_ChildForceExpandHeight: 0, m_Spacing: 10 } },
      children: [
        { name: 'Off', inactive: true, has: { LayoutElement: { m_PreferredWidth: 50 } } },
        { name: 'Picture', has: { Image: { m_Sprite: asset('Art/white.png') } } },
        { name: 'Free', ...at(5, 6, 7, 8), has: { LayoutElement: { m_IgnoreLayout: 1 } } },
        { name: 'Sliced', has: { Image: { m_Sprite: asset('Art/frame (red).png'), m_Type: 1 } } },
      ],
    },
    { Picture: [0, 0, 40, 20], Free: [5, 6, 7, 8], Sliced: [50, 0, 16, 16] },
  ],
  [
    {
      name: 'Bubble',
      size: [200, 0],
      has: { VerticalLayoutGroup: { m_Padding: { m_Top: 7, m_Bottom: 7 } }, ContentSizeFitter: { m_VerticalFit: 2 } },
      children: [label('Said', 'one\ntwo', { m_FontSize: 20 })],
    },
    { Bubble: [300, 270, 200, 60], Said: [300, 277, 200, 46] },
  ],
  [{ name: 'Video', has: { AspectRatioFitter: { m_AspectMode: 3, m_AspectRatio: 2 } } }, { Video: [0, 100, 800, 400] }],
  [
    { name: 'Tall', has: { AspectRatioFitter: { m_AspectMode: 2, m_AspectRatio: 0.5 } } },
    { Tall: [375, 250, 50, 100] },
  ],
  [
    { name: 'Turned', ...at(100, 100, 60, 20), rotation: { z: Math.SQRT1_2, w: Math.SQRT1_2 }, scale: [2, 1] },
    { Turned: [100, -20, 20, 120] },
  ],
  [
    { name: 'Negative', size: [-10, 50], children: [{ name: 'Inside', ...STRETCH, size: [20, 0] }] },
    { Inside: [395, 275, 10, 50] },
  ],
];

/** A plain Transform at (100, -50), under a canvas whose pivot was saved as (0, 0). */
function withPlainHolder(): string {
  const CanvasScaler = { m_UiScaleMode: 1, m_ReferenceResolution: xy([800, 600]), m_MatchWidthOrHeight: 0 };
  return unityFile(canvas([{ name: 'Holder', hasRect: false, position: [100, -50] }], { CanvasScaler }));
}

const assets = writeProject({
  ...PICTURES,
  'Random.unity': unityFile(...randomRoots),
  'Holder.unity': withPlainHolder(),
  'Table.unity': unityFile(...TABLE.map(([spec]) => canvas([spec], {}, `${spec.name} Canvas`))),
});
const [random, table] = [join(assets, 'Random.unity'), join(assets, 'Table.unity')];
const holder = join(assets, 'Holder.unity');

let app: App;
beforeAll(async () => void (app = await openApp([random, table, holder])));
afterAll(() => app?.close());
afterEach(() => expect(app.complaints.splice(0)).toEqual([]));

async function misplaced(expected: Record<string, Box>): Promise<string[]> {
  const found = await app.boxesOf(Object.keys(expected));
  return Object.entries(expected).flatMap(([name, box], i) => {
    const isOut = Object.entries(box).some(([key, value]) => Math.abs(found[i]![key as keyof Box] - value) > 0.1);
    return isOut ? [`${name} is at ${Object.values(found[i]!)}, and should be at ${Object.values(box)}`] : [];
  });
}

test('the output type-checks', () => expect(app.typeErrors()).toEqual([]));

test.each(TABLE.map(([{ name }, boxes]) => ({ name, boxes })))('$name', async ({ name, boxes }) => {
  await app.show(table, { component: `${name}Canvas` });
  const expected = Object.entries(boxes).map(([node, [x, y, width, height]]) => [node, { x, y, width, height }]);
  expect(await misplaced(Object.fromEntries(expected))).toEqual([]);
});

test("a plain Transform is measured from the middle of a screen's canvas", async () => {
  await app.show(holder, { size: [1280, 720] });
  expect(await misplaced({ Holder: { x: 800, y: 440, width: 0, height: 0 } })).toEqual([]);
});

test.each<[number, number]>([
  [700, 500],
  [160, 130],
])("random groups follow Unity's rules in a window of %i by %i", async (...size) => {
  const faults = [];
  for (const seed of SEEDS) {
    const item = items[seed]!;
    const [width, height] = size.map(
      (room, axis) => [room, askOf(item, axis).min, askOf(item, axis).preferred][fitOf(seed)]!,
    );
    await app.show(random, { component: `Seed${seed}`, size });
    faults.push(...(await misplaced(layOut(item, { x: 0, y: 0, width: width!, height: height! }))).slice(0, 1));
  }
  expect(faults).toEqual([]);
});
