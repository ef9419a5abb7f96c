import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, beforeEach, expect, test } from 'vitest';
import { at, canvas, ref, rgba, STRETCH, unityFile, writeProject, type Spec } from '../support/unity-files.ts';
import { GAME, label, MENU } from '../support/unity-game.ts';
import { openApp, type App } from './support/app.ts';

const button = (name: string, x: number, y: number, image: object = {}, fields: object = {}): Spec => ({
  name,
  ...at(x, y, 100, 100),
  has: { Image: { ...image }, Button: { ...fields } },
});

const BUTTONS = canvas([
  {
    ...button('Play Button', 0, 0),
    children: [label('Label', 'Play'), { name: 'Tab', ...at(100, 0, 50, 50), has: { Image: {} } }],
  },
  button('Padded', 300, 0, { m_RaycastPadding: { x: -30, y: 40, z: 0, w: 0 } }),
  button('Locked', 500, 0, {}, { m_Interactable: 0 }),
  button('Under', 0, 200),
  { name: 'Glass', ...at(0, 200, 50, 100), has: { Image: { m_RaycastTarget: 0 } } },
  { name: 'Wall', ...at(50, 200, 50, 100), has: { Image: {} } },
  { ...button('Card', 300, 200), size: [200, 200], children: [button('Buy', 0, 0)] },
  {
    name: 'Ghost',
    ...at(0, 400, 100, 100),
    has: { CanvasGroup: { m_BlocksRaycasts: 0 } },
    children: [button('Faded', 0, 0)],
  },
]);

const CONTENT_TYPES = { Integer: 2, Decimal: 3, Alphanumeric: 4, Surname: 5, Pin: 8 };
const onEndEdit = { m_PersistentCalls: { m_Calls: [{ m_MethodName: 'Save' }] } };

const FORM = canvas([
  ...Object.entries(CONTENT_TYPES).map(([name, type], i): Spec => ({
    name,
    ...at(0, i * 50, 200, 40),
    has: {
      InputField: { m_ContentType: type, m_CharacterValidation: 1, ...(name === 'Pin' && { m_OnEndEdit: onEndEdit }) },
    },
  })),
  {
    name: 'Rarity',
    ...at(500, 0, 100, 40),
    has: {
      Dropdown: { m_CaptionText: ref('Chosen', 'Text'), m_Options: { m_Options: [{ m_Text: '<b>Rare</b> <3' }] } },
    },
    children: [{ name: 'Chosen', has: { Text: { m_FontData: { m_RichText: 1 } } } }],
  },
  {
    name: 'Filter',
    ...at(300, 0, 100, 100),
    has: { ToggleGroup: { m_AllowSwitchOff: 1 } },
    children: ['Swords', 'Bows'].map((name, i) => ({
      name,
      ...at(0, i * 50, 100, 40),
      has: { Toggle: { m_Group: ref('Filter', 'ToggleGroup') } },
    })),
  },
]);

const toggleIn = (group: string, name: string, y: number, m_IsOn = 0): Spec => ({
  name,
  ...at(0, y, 100, 20),
  has: { Toggle: { m_IsOn, m_Group: ref(group, 'ToggleGroup') } },
});

/** A viewport of 100 over content of 400. */
const scroller = (
  name: string,
  x: number,
  content: Omit<Spec, 'name'>,
  fields: object = {},
  more: Spec[] = [],
): Spec => ({
  name,
  ...at(x, 200, 100, 100),
  has: { ScrollRect: { m_Content: ref(`${name} Content`), m_Horizontal: 0, ...fields } },
  children: [{ name: `${name} View`, ...STRETCH, children: [{ name: `${name} Content`, ...content }] }, ...more],
});

const ODDS = canvas([
  {
    name: 'Mode',
    ...at(0, 0, 100, 40),
    has: { ToggleGroup: {} },
    children: [toggleIn('Mode', 'Solo', 0), toggleIn('Mode', 'Team', 20)],
  },
  {
    name: 'Loose',
    ...at(100, 0, 100, 40),
    has: { ToggleGroup: { m_Enabled: 0 } },
    children: [toggleIn('Loose', 'Rain', 0, 1), toggleIn('Loose', 'Snow', 20, 1)],
  },
  {
    name: 'Class',
    ...at(200, 0, 100, 40),
    has: {
      TMP_Dropdown: { m_Value: -1, m_Placeholder: ref('Pick', 'Text'), m_Options: { m_Options: [{ m_Text: 'Mage' }] } },
    },
    children: [label('Pick', 'Pick one')],
  },
  {
    name: 'Motto',
    ...at(300, 0, 100, 100),
    has: { InputField: { m_TextComponent: ref('Typed', 'Text'), m_SelectionColor: rgba(1, 0, 0) } },
    children: [label('Typed', '', { m_Alignment: 0, m_FontSize: 20 })],
  },
  {
    name: 'No raycaster',
    ...at(400, 0, 100, 100),
    has: { Canvas: { m_SortingOrder: 0 } },
    children: [button('Deaf', 0, 0), { name: 'Health', ...at(100, 0, 100, 100), has: { Image: {}, Slider: {} } }],
  },
  scroller('Left', 0, { ...at(0, -70, 100, 400) }),
  {
    ...scroller('Chat', 200, {
      min: [0, 0],
      pivot: [0, 0],
      has: { LayoutElement: { m_PreferredHeight: 400 }, ContentSizeFitter: { m_VerticalFit: 2 } },
    }),
    inactive: true,
  },
  scroller(
    'Barred',
    400,
    at(0, 0, 100, 400),
    {
      m_HorizontalScrollbar: ref('Across', 'Scrollbar'),
      m_VerticalScrollbar: ref('Down', 'Scrollbar'),
      m_VerticalScrollbarVisibility: 1,
    },
    [
      { name: 'Across', ...at(0, 90, 100, 10), has: { Scrollbar: {} } },
      { name: 'Down', ...at(90, 0, 10, 100), inactive: true, has: { Scrollbar: { m_Direction: 2 } } },
    ],
  ),
]);

const assets = writeProject({
  ...GAME,
  'Odds.prefab': unityFile(ODDS),
  'Form.prefab': unityFile(FORM),
  'Buttons.prefab': unityFile(BUTTONS),
});
const [settings, buttons] = [join(assets, 'Settings.unity'), join(assets, 'Buttons.prefab')];
const [form, odds] = [join(assets, 'Form.prefab'), join(assets, 'Odds.prefab')];

let app: App;
beforeAll(
  async () =>
    void (app = await openApp([settings, buttons, form, odds, join(assets, MENU), join(assets, 'UI/Button.prefab')])),
);
afterAll(() => app?.close());
afterEach(() => expect(app.complaints.splice(0)).toEqual([]));

const calls = () => app.page.evaluate(() => window.calls);
const isShown = (name: string) => app.page.locator(`[data-rect-node="${name}"]`).isVisible();
const boxOf = async (name: string) => (await app.boxesOf([name]))[0]!;

test('the output type-checks', () => expect(app.typeErrors()).toEqual([]));

describe('buttons', () => {
  beforeEach(() =>
    app.show(buttons, { handlers: ['onPlay', 'onPadded', 'onLocked', 'onUnder', 'onCard', 'onBuy', 'onFaded'] }),
  );

  test.each<[string, number, number, string?]>([
    ['on its label', 50, 50, 'onPlay'],
    ['on a child that sticks out', 140, 25, 'onPlay'],
    ['in padding below zero, on the left', 280, 30, 'onPadded'],
    ['in padding above zero, at the bottom', 350, 85],
    ['on one that is not interactable', 550, 50],
    ['through what is no raycast target', 25, 250, 'onUnder'],
    ['on a raycast target above it', 75, 250],
    ['on a button in a button', 350, 250, 'onBuy'],
    ['on the outer one', 470, 370, 'onCard'],
    ['in a group that blocks no raycasts', 50, 450],
  ])('a click %s', async (_, x, y, handler) => {
    await app.page.mouse.click(x, y);
    expect(await calls()).toEqual(handler ? [[handler]] : []);
  });

  test('each is named, and takes the keyboard', async () => {
    await app.page.getByRole('button', { name: 'Play', exact: true }).press('Enter');
    await app.page.getByRole('button', { name: 'Padded' }).press('Space');
    expect(await calls()).toEqual([['onPlay'], ['onPadded']]);
  });
});

describe('a form', () => {
  beforeEach(() => app.show(form, { handlers: ['onFilterChange', 'onPinChange'] }));

  test.each([
    ['Integer', '-1234'],
    ['Decimal', '-1.234'],
    ['Alphanumeric', '1a234'],
  ])('a field of type %s refuses other characters', async (name, kept) => {
    await app.page.getByLabel(name).pressSequentially('-1a.2-3. 4');
    expect(await app.page.getByLabel(name).inputValue()).toBe(kept);
  });

  test('a refused character is no change', async () => {
    await app.page.getByLabel('Pin').pressSequentially('-7x');
    expect(await calls()).toEqual([['onPinChange', '7']]);
  });

  test("a dropdown's options do not show their tags", async () => {
    expect(await app.page.getByRole('option').allTextContents()).toEqual(['Rare <3']);
  });

  test('what a field loses is listed', () => {
    expect(app.imports.get(form)!.omissions.map(({ what, path }) => [what, path.split('/').at(-1)])).toEqual([
      ['Character Validation', 'Surname'],
      ['On End Edit and On Submit', 'Pin'],
    ]);
  });

  test('a group that allows it can be switched off', async () => {
    for (const name of ['Swords', 'Bows']) await app.page.getByLabel(name).click();
    expect(await app.page.getByLabel('Swords').isChecked()).toBe(false);
    await app.page.getByLabel('Bows').press('Space');
    expect(await calls()).toEqual(['Swords', 'Bows', ''].map((choice) => ['onFilterChange', choice]));
  });
});

describe('as in Unity', () => {
  beforeEach(() => app.show(odds, { handlers: ['onClassChange', 'onDeaf', 'onHealthChange'] }));

  const checked = (...names: string[]) => Promise.all(names.map((name) => app.page.getByLabel(name).isChecked()));

  test('a group with none on switches on its first, and one that is disabled binds none', async () => {
    expect(await checked('Solo', 'Team', 'Rain', 'Snow')).toEqual([true, false, true, true]);
  });

  test("a dropdown's placeholder shows until something is chosen", async () => {
    expect(await isShown('Pick')).toBe(true);
    await app.page.getByRole('combobox').selectOption('Mage');
    expect([await isShown('Pick'), await calls()]).toEqual([false, [['onClassChange', 0]]]);
  });

  test("a field's line is aligned as its text is, and has its Selection Color", async () => {
    const field = app.page.getByRole('textbox');
    expect(await field.boundingBox()).toEqual({ x: 300, y: 0, width: 100, height: expect.closeTo(23, -0.5) });
    expect(await field.evaluate((input) => getComputedStyle(input, '::selection').backgroundColor)).toBe(
      'rgb(255, 0, 0)',
    );
    await app.page.mouse.click(350, 90);
    expect(await field.evaluate((input) => input.matches(':focus'))).toBe(true);
  });

  test('a control in a canvas with no raycaster takes keys, and no pointer', async () => {
    for (const x of [450, 550]) await app.page.mouse.click(x, 50);
    expect(await calls()).toEqual([]);
    await app.page.getByRole('button').press('Enter');
    expect(await calls()).toEqual([['onDeaf']]);
  });

  test('a list starts where it was left, and a mouse drags it back', async () => {
    await expect.poll(async () => (await boxOf('Left Content')).y).toBe(130);
    await app.page.mouse.move(50, 205);
    await app.page.mouse.down();
    await app.page.mouse.move(50, 295, { steps: 5 });
    await app.page.mouse.up();
    await expect.poll(async () => (await boxOf('Left Content')).y).toBe(200);
  });

  test('a list that grows from the bottom shows its end, once it is shown', async () => {
    await app.page.locator('[data-rect-node="Chat"]').evaluate((node) => node.removeAttribute('hidden'));
    await expect.poll(() => boxOf('Chat Content')).toMatchObject({ y: -100, height: 400 });
  });

  test('a scrollbar shows if its axis scrolls, however it was saved', async () => {
    await expect.poll(async () => [await isShown('Across'), await isShown('Down')]).toEqual([false, true]);
  });
});

describe('other controls', () => {
  const handlers = ['Music', 'Difficulty', 'Volume', 'Zoom', 'Nickname', 'Quality'].map((name) => `on${name}Change`);
  beforeEach(() => app.show(settings, { handlers }));

  test('a toggle', async () => {
    expect(await isShown('Music Mark')).toBe(true);
    await app.page.mouse.click(30, 35);
    expect(await isShown('Music Mark')).toBe(false);
    await app.page.getByRole('checkbox', { name: 'Music' }).press('Space');
    expect(await calls()).toEqual([
      ['onMusicChange', false],
      ['onMusicChange', true],
    ]);
  });

  test('a group of toggles', async () => {
    await app.page.getByRole('radio', { name: 'Hard' }).click();
    expect([await isShown('Easy Mark'), await isShown('Hard Mark')]).toEqual([false, true]);
    expect(await calls()).toEqual([['onDifficultyChange', 'Hard']]);
  });

  test('a slider', async () => {
    expect(await boxOf('Volume Handle')).toEqual({ x: 270, y: 20, width: 20, height: 20 });
    await app.page.mouse.click(420, 30);
    await app.page.getByRole('slider', { name: 'Volume' }).press('ArrowLeft');
    expect(await calls()).toEqual([
      ['onVolumeChange', 9],
      ['onVolumeChange', 8],
    ]);
    expect(await boxOf('Volume Fill')).toEqual({ x: 220, y: 20, width: 198, height: 20 });
  });

  test('a slider from bottom to top', async () => {
    expect(await boxOf('Zoom Fill')).toEqual({ x: 220, y: 365, width: 20, height: 55 });
    await app.page.mouse.click(230, 250);
    expect(await calls()).toEqual([['onZoomChange', expect.closeTo(0.8, 2)]]);
  });

  test('an input field', async () => {
    await app.page.mouse.click(225, 85);
    await app.page.keyboard.type('Robin');
    expect(await app.page.getByRole('textbox', { name: 'Your name' }).inputValue()).toBe('Robi');
    expect(await isShown('Hint')).toBe(false);
    expect((await calls()).at(-1)).toEqual(['onNicknameChange', 'Robi']);
  });

  test('a dropdown', async () => {
    const caption = app.page.locator('[data-rect-node="Caption"]');
    expect(await caption.textContent()).toBe('High');
    await app.page.getByRole('combobox', { name: 'Quality' }).press('ArrowDown');
    expect(await caption.textContent()).toBe('<Ultra>');
    expect(await calls()).toEqual([['onQualityChange', 2]]);
  });

  test('each starts as its prop says', async () => {
    const props = { defaultMusic: false, defaultDifficulty: 'Hard', defaultVolume: 8, defaultQuality: 2 };
    await app.show(settings, { props: { ...props, defaultNickname: 'Al' } });
    expect([await isShown('Music Mark'), await isShown('Hard Mark')]).toEqual([false, true]);
    expect((await boxOf('Volume Fill')).width).toBe(198);
    expect(await app.page.locator('[data-rect-node="Caption"]').textContent()).toBe('<Ultra>');
    expect(await app.page.getByRole('textbox').inputValue()).toBe('Al');
  });

  test("a scroller's ref is named after it", () => {
    expect(app.imports.get(settings)!.files[0]!.content).toContain('const listScroller = useRef');
  });

  test("a press on a scrollbar's track turns a page towards it", async () => {
    await app.page.mouse.click(695, 210);
    await expect.poll(async () => (await boxOf('Grip')).y).toBe(20 + 180 / 4);
    expect((await boxOf('Row 0')).y).toBe(20 - 200);
    await app.page.mouse.click(695, 25);
    expect((await boxOf('Row 0')).y).toBe(20);
  });

  test('a scroll view starts at its top, and its scrollbar follows and drags it', async () => {
    expect(await boxOf('Row 0')).toEqual({ x: 500, y: 20, width: 188, height: 200 });
    await expect.poll(() => boxOf('Grip')).toEqual({ x: 690, y: 20, width: 10, height: 65 });
    await app.page.mouse.move(695, 40);
    await app.page.mouse.down();
    await app.page.mouse.move(695, 85, { steps: 5 });
    await app.page.mouse.up();
    expect((await boxOf('Row 1')).y).toBeCloseTo(20, -0.5);
    await app.page.mouse.move(600, 100);
    await app.page.mouse.wheel(0, 2000);
    await expect.poll(() => boxOf('Grip')).toEqual({ x: 690, y: 155, width: 10, height: 65 });
  });
});
