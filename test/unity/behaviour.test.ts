import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { asset, at, canvas, event, idOf, ref, rgba, unityFile, writeProject } from '../support/unity-files.ts';
import type { Instance, Spec } from '../support/unity-files.ts';
import { BLUE, GREEN, label, PICTURES, RED } from '../support/unity-game.ts';
import { openApp, type App } from './support/app.ts';

const sets = (name: string, value: boolean | 'event'): Parameters<typeof event>[0] => [
  ref(name, 'GameObject'),
  'SetActive',
  value,
];

const button = (name: string, x: number, y: number, fields: object = {}, image: object = {}): Spec => ({
  name,
  ...at(x, y, 100, 50),
  has: { Image: { ...image }, Button: { m_TargetGraphic: ref(name, 'Image'), ...fields } },
});

const panel = (name: string, children: Spec[], inactive = false): Spec => ({
  name,
  ...at(0, 0, 400, 300),
  inactive,
  children,
});

const tab = (name: string, x: number, m_IsOn: number): Spec => ({
  name,
  ...at(x, 100, 100, 50),
  has: {
    Toggle: { m_IsOn, m_Group: ref('Options', 'ToggleGroup'), onValueChanged: event(sets(`${name} Page`, 'event')) },
  },
});

const MENU = [
  canvas(
    [
      { name: 'Veil', ...at(0, 0, 400, 300), has: { Image: { m_Color: rgba(0, 0, 1) } } },
      button('Resume', 0, 200, { m_OnClick: event(sets('Paused', false)) }),
    ],
    { Canvas: { m_RenderMode: 0, m_SortingOrder: 5 } },
    'Paused',
  ),
  canvas(
    [
      panel('Main', [
        {
          ...button('Button (1)', 0, 0, { m_OnClick: event(sets('Main', false), sets('Options', true)) }),
          children: [label('A', 'Settings')],
        },
        button('Pause', 200, 0, { m_OnClick: event(sets('Paused', true)) }, { m_Color: rgba(1, 0, 0) }),
        { ...label('Score', '0', { m_Alignment: 4 }), ...at(0, 100, 100, 50) },
      ]),
      {
        ...panel(
          'Options',
          [
            button('Back', 0, 0, { m_OnClick: event(sets('Options', false), sets('Main', true)) }),
            tab('Sound', 0, 1),
            tab('Video', 100, 0),
            { ...label('Sound Page', 'Volume'), ...at(0, 200, 200, 50) },
            { ...label('Video Page', 'Gamma', { m_Alignment: 4 }), ...at(0, 200, 200, 50), inactive: true },
          ],
          true,
        ),
        has: { ToggleGroup: {} },
      },
    ],
    { Canvas: { m_RenderMode: 0, m_SortingOrder: -1 } },
    'Front',
  ),
];
MENU[0]!.inactive = true;

const m_Colors = {
  m_NormalColor: rgba(1, 1, 1),
  m_HighlightedColor: rgba(1, 0, 0),
  m_PressedColor: rgba(0, 1, 0),
  m_SelectedColor: rgba(0, 0, 1),
  m_DisabledColor: rgba(0, 0, 0, 0.5),
};
const white = { m_Sprite: asset('Art/white.png') };
const m_SpriteState = { m_PressedSprite: asset('Art/sheet.png', -8123456789012345678n) };
const explicit = (to: Record<string, object>) => ({ m_Navigation: { m_Mode: 4, ...to } });

const STATES = canvas([
  button('Flat', 0, 0, { m_Transition: 1, m_Colors, ...explicit({ m_SelectOnDown: ref('Swapped', 'Button') }) }),
  button('Pictured', 100, 0, { m_Transition: 1, m_Colors }, white),
  button('Swapped', 200, 0, { m_Transition: 2, m_SpriteState }, { ...white, m_Color: rgba(1, 1, 0) }),
  button('Locked', 300, 0, { m_Transition: 1, m_Colors, m_Interactable: 0 }, white),
  {
    name: 'Ghosts',
    ...at(0, 100, 400, 50),
    has: { CanvasGroup: { m_BlocksRaycasts: 0 } },
    children: [
      button('Ghost', 0, 0),
      { ...button('Alive', 200, 0), has: { Image: {}, Button: {}, CanvasGroup: { m_IgnoreParentGroups: 1 } } },
    ],
  },
  {
    name: 'Slow',
    ...at(500, 0, 100, 50),
    has: { Image: white, Button: { m_Transition: 1, m_Colors: { ...m_Colors, m_FadeDuration: 100 } } },
  },
  button('Under', 0, 200),
  {
    name: 'Decals',
    ...at(0, 200, 100, 50),
    has: { Canvas: { m_SortingOrder: 0 } },
    children: [{ name: 'Decal', has: { Image: {} } }],
  },
  { name: 'Secret', ...at(0, 300, 100, 50), has: { InputField: { m_ContentType: 9, m_InputType: 2 } } },
]);

const SLOT: Spec = {
  ...button('Slot', 0, 0),
  children: [label('Count', '0'), { name: 'Icon', ...at(60, 10, 30, 30), has: { Image: white } }],
};

const slot = (index: number): Instance => ({
  name: `Slot (${index})`,
  prefab: 'Slot.prefab',
  root: 'Slot',
  overrides: [
    [idOf('Slot'), 'm_AnchoredPosition.x', (index % 5) * 110],
    [idOf('Slot'), 'm_AnchoredPosition.y', Math.floor(index / 5) * -60],
    [idOf('Count', 'Text'), 'm_Text', `${index}`],
    ...(index === 3 ? [[idOf('Icon', 'Image'), 'm_Color.g', 0] as [bigint, string, number]] : []),
  ],
  added: index === 7 ? [{ under: 'Slot', index: -1, spec: label('New', 'new!', { m_Alignment: 1 }) }] : [],
  removedObjects: index === 9 ? [idOf('Icon', 'GameObject')] : [],
});

const assets = writeProject({
  ...PICTURES,
  'Game.unity': unityFile(...MENU),
  'States.prefab': unityFile(STATES),
  'Slot.prefab': unityFile(SLOT),
  'Bag.prefab': unityFile(canvas(Array.from({ length: 20 }, (_, index) => slot(index)))),
});
const [game, states, bag] = ['Game.unity', 'States.prefab', 'Bag.prefab'].map((name) => join(assets, name)) as [
  string,
  string,
  string,
];

let app: App;
beforeAll(async () => void (app = await openApp([game, states, bag])));
afterAll(() => app?.close());
afterEach(() => expect(app.complaints.splice(0)).toEqual([]));

const calls = () => app.page.evaluate(() => window.calls);
const node = (name: string) => app.page.locator(`[data-rect-node="${name}"]`);
const shown = (...names: string[]) => Promise.all(names.map((name) => node(name).isVisible()));

async function expectColor(x: number, y: number, color: readonly number[]): Promise<void> {
  const read = async () => [...PNG.sync.read(await app.page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data];
  await expect
    .poll(read, { timeout: 5000 })
    .toEqual([...color.slice(0, 3).map((value) => expect.closeTo(value, -0.7)), 255]);
}

test('the output type-checks', () => expect(app.typeErrors()).toEqual([]));

describe('a menu made of SetActive calls', () => {
  beforeEach(() => app.show(game, { component: 'Game', handlers: ['onSettings'] }));

  test('is clicked through with nothing written by hand', async () => {
    await app.page.getByRole('button', { name: 'Settings' }).click();
    expect(await shown('Main', 'Options', 'Sound Page', 'Video Page')).toEqual([false, true, true, false]);
    await app.page.getByRole('radio', { name: 'Video' }).click();
    expect(await shown('Sound Page', 'Video Page')).toEqual([false, true]);
    await node('Back').click();
    expect(await shown('Main', 'Options')).toEqual([true, false]);
    expect(await calls()).toEqual([['onSettings']]);
  });

  test('opens another canvas, which lies over it by its sorting order', async () => {
    await expectColor(250, 25, RED);
    await node('Pause').click();
    await expectColor(250, 25, BLUE);
    await node('Resume').click();
    await expectColor(250, 25, RED);
  });

  test('works in one canvas alone', async () => {
    await app.show(game, { component: 'Front' });
    await node('Button (1)').click();
    expect(await shown('Main', 'Options')).toEqual([false, true]);
  });

  test('is driven through overrides', async () => {
    const overrides = { 'Main/Score': { children: '120' }, Options: { hidden: false }, 'Sound Page': { hidden: true } };
    await app.show(game, { component: 'Game', props: { overrides } });
    expect(await node('Score').textContent()).toBe('120');
    expect(await shown('Options', 'Sound Page')).toEqual([true, false]);
  });
});

test("an override's key must be a node's name", () => {
  const using = (key: string) =>
    `import { Game } from './0/Game.tsx';\nexport const app = <Game overrides={{ '${key}': { hidden: true } }} />;`;
  const errors = app.typeErrors({ 'good.tsx': using('Main/Score'), 'bad.tsx': using('Scor') });
  expect(errors).toEqual([expect.stringMatching(/bad\.tsx.*Scor/)]);
});

describe('a button', () => {
  beforeEach(async () => {
    await app.page.mouse.move(700, 500);
    await app.show(states, { handlers: ['onGhost', 'onAlive', 'onUnder'] });
  });

  test.each([50, 150])('at %i is tinted for each state', async (x) => {
    await app.page.mouse.move(x, 25);
    await expectColor(x, 25, RED);
    await app.page.mouse.down();
    await expectColor(x, 25, GREEN);
    await app.page.mouse.up();
    await expectColor(x, 25, BLUE);
    await app.page.mouse.click(700, 500);
    await expectColor(x, 25, [255, 255, 255]);
  });

  test('with no Target Graphic fades its own, at an even pace over its Fade Duration', async () => {
    await app.page.mouse.move(550, 25);
    await node('Slow').evaluate((button) => {
      for (const fade of button.getAnimations()) {
        fade.pause();
        fade.currentTime = 25_000;
      }
    });
    await expectColor(550, 25, [255, 191, 191]);
  });

  test('has its disabled colour, whether Unity or the app disables it', async () => {
    await app.show(states, { props: { overrides: { Pictured: { disabled: true } } } });
    for (const x of [150, 350]) await expectColor(x, 25, [127, 127, 127]);
  });

  test('swaps its sprite while it is pressed', async () => {
    await app.page.mouse.move(250, 25);
    await expectColor(250, 25, [255, 255, 0]);
    await app.page.mouse.down();
    await expectColor(250, 25, GREEN);
    await app.page.mouse.up();
    await expectColor(250, 25, [255, 255, 0]);
  });

  test('says where each arrow leads', async () => {
    const leads = ['up', 'down'].map((direction) => node('Flat').getAttribute(`data-focus-${direction}`));
    expect(await Promise.all(leads)).toEqual(['none', 'Swapped']);
  });

  test('takes input if it ignores the group that blocks none, or lies under a canvas with no raycaster', async () => {
    for (const [x, y] of [
      [50, 125],
      [250, 125],
      [50, 225],
    ] as const)
      await app.page.mouse.click(x, y);
    expect(await calls()).toEqual([['onAlive'], ['onUnder']]);
  });
});

test('a custom field with the Password input type hides its text', async () => {
  await app.show(states);
  expect(await app.page.getByLabel('Secret').getAttribute('type')).toBe('password');
});

describe('a prefab that is used twenty times', () => {
  test('is one component, and each use says only how it differs', () => {
    const tsx = app.imports.get(bag)!.files[0]!.content as string;
    expect(tsx.match(/<Slot\s/g)).toHaveLength(20);
    for (const once of ['name="Count"', 'as="button"', 'width={100}']) expect(tsx.split(once)).toHaveLength(2);
  });

  test('keeps each difference', async () => {
    await app.show(bag, { handlers: ['onSlot13'] });
    expect(await node('Count').allTextContents()).toEqual(Array.from({ length: 20 }, (_, index) => `${index}`));
    expect(await app.boxesOf(['Slot (13)'])).toEqual([{ x: 330, y: 120, width: 100, height: 50 }]);
    expect([await node('Icon').count(), await node('Slot (9)').locator(node('Icon')).count()]).toEqual([19, 0]);
    expect(await node('Slot (7)').textContent()).toBe('7new!');
    await expectColor(405, 25, [255, 0, 255]);
    await node('Slot (13)').click();
    expect(await calls()).toEqual([['onSlot13']]);
  });
});
