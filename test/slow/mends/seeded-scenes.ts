/* Sound layouts, and the ways in which a person breaks them. */
import { RectCanvas, RectGrid, RectNode, RectSafeArea, RectScroll, RectStack } from 'rectnode';
import { explainRect } from 'rectnode/core';
import { createRandom, type Random } from '../../support/random.ts';
import { BUTTON, PANEL, PLATE, press, ROUND, STORY } from '../verdict/kit.tsx';
import { mapTree, tree, withChildren, withProps, type Props, type Tree } from './tree.tsx';

type Break = (scene: Tree, random: Random) => Tree;

interface Layout {
  build(random: Random): Tree[];
  breaks: Record<string, Break>;
}

const WORLD = { background: '#121826', color: 'white', font: '16px/1.25 "DejaVu Sans", sans-serif' };

const plate = (name: string, props: Props, text: string): Tree =>
  tree(RectNode, { name, height: 36, style: PLATE, ...props }, text);
const button = (name: string, props: Props, text: string): Tree =>
  tree(RectNode, { name, height: 48, onPress: press, style: BUTTON, ...props }, text);
const slots = (count: number, size: number): Tree[] =>
  Array.from({ length: count }, (_, index) => button('slot', { width: size, height: size }, `${index + 1}`));

const set =
  (name: string, props: (random: Random) => Props): Break =>
  (scene, random) =>
    withProps(scene, name, props(random));
const tens = (random: Random, low: number, high: number): number => 10 * random.integer(low / 10, high / 10);

const hud: Layout = {
  build(random) {
    const inset = random.pick([8, 12, 16]);
    const lifted = { 'width < 480': { inset: { bottom: 116 } } };
    return [
      plate('score', { anchor: 'top-left', inset, width: random.pick([88, 96, 100]) }, '12,480'),
      plate('timer', { anchor: 'top', inset, width: random.pick([64, 72]) }, '02:41'),
      button('pause', { anchor: 'top-right', inset, width: 44, height: 44 }, 'II'),
      tree(RectNode, {
        name: 'health',
        anchor: 'stretch-top',
        inset: { x: random.pick([16, 32]), top: 68 },
        height: 10,
        style: { background: '#4ade9b' },
      }),
      tree(
        RectNode,
        { name: 'quest', anchor: 'stretch-top', inset: { x: 24, top: 88 }, style: { ...PANEL, padding: 6 } },
        'Reach the beacon before the storm does',
      ),
      button('stick', { anchor: 'bottom-left', inset, width: 88, height: 88, style: ROUND }, '+'),
      button('fire', { anchor: 'bottom-right', inset, width: 64, height: 64, style: ROUND }, 'Fire'),
      tree(
        RectStack,
        { name: 'hotbar', direction: 'row', anchor: 'bottom', inset, gap: random.pick([4, 8]), when: lifted },
        ...slots(4, 44),
      ),
    ];
  },
  breaks: {
    'a wider score': set('score', (random) => ({ width: tens(random, 150, 200) })),
    'insets for a desktop': set('health', (random) => ({ inset: { x: tens(random, 170, 240), top: 68 } })),
    'a fixed width for the bar': set('health', (random) => ({ anchor: 'top', width: tens(random, 360, 520) })),
    'one line for the quest': set('quest', () => ({ height: 32 })),
    'a forgotten condition': set('hotbar', () => ({ when: undefined })),
    'a threshold that is too low': set('hotbar', () => ({ when: { 'width < 360': { inset: { bottom: 116 } } } })),
    'placed from the wrong side': set('pause', (random) => ({
      anchor: 'top-left',
      inset: { left: tens(random, 640, 740), top: 12 },
    })),
    'small slots': (scene) => withProps(withChildren(scene, 'hotbar', slots(4, 32)), 'hotbar', { gap: 2 }),
    'an offset in portrait': set('fire', (random) => ({ when: { portrait: { offset: [tens(random, 30, 50), 0] } } })),
    'no safe area': (scene) => ({ ...scene, children: (scene.children[0] as Tree).children }),
  },
};

const ITEMS = ['Resume', 'Save', 'Load', 'Options', 'Help', 'Quit'];
const items = (count: number, width: number): Tree[] =>
  ITEMS.slice(0, count).map((text) => button('item', { width }, text));
const line = (fontSize: number): Props => ({ fontSize, whiteSpace: 'nowrap' });

const menu: Layout = {
  build: (random) => [
    tree(RectNode, { name: 'title', anchor: 'top', inset: 12, style: line(24) }, 'Star Raiders'),
    button('back', { anchor: 'top-left', inset: 8, width: 56 }, '<'),
    tree(RectStack, { name: 'items', gap: random.pick([8, 12]) }, ...items(3, tens(random, 180, 240))),
    tree(RectNode, { name: 'version', anchor: 'bottom-right', inset: 8, style: line(12) }, 'v1.4'),
  ],
  breaks: {
    'wider buttons': set('item', (random) => ({ width: tens(random, 340, 420) })),
    'a translation': (scene) =>
      withChildren(withProps(scene, 'item', { width: 160 }), 'item', ['Einstellungen speichern']),
    'a longer title': (scene) => withChildren(scene, 'title', ['Raiders of the Void']),
    'fine print': set('version', (random) => ({ style: line(random.integer(6, 9)) })),
    'a wide gap': set('items', (random) => ({ gap: tens(random, 90, 110) })),
    'thin buttons': (scene) => withProps(withProps(scene, 'item', { height: 28 }), 'items', { gap: 4 }),
    'a button off the corner': set('back', (random) => ({ offset: [-tens(random, 20, 40), 0] })),
    'scaled with no floor': set('canvas', () => ({ referenceSize: [480, 320], minScale: undefined })),
  },
};

const dialog: Layout = {
  build(random) {
    const width = random.pick([110, 120]);
    return [
      tree(
        RectNode,
        { name: 'dialog', width: '92%', maxWidth: tens(random, 380, 460), height: 240, style: PANEL },
        tree(RectNode, { name: 'heading', anchor: 'top-left', inset: 16, style: line(20) }, 'Leave the level?'),
        button('close', { anchor: 'top-right', inset: 6, width: 44, height: 44 }, 'X'),
        tree(RectNode, { name: 'story', anchor: 'stretch-top', inset: { x: 16, top: 56 } }, STORY),
        button('stay', { anchor: 'bottom-left', inset: 16, width }, 'Stay'),
        button('leave', { anchor: 'bottom-right', inset: 16, width }, 'Leave'),
      ),
    ];
  },
  breaks: {
    'a fixed width': set('dialog', (random) => ({ width: tens(random, 400, 520), maxWidth: undefined })),
    'a least width': set('dialog', (random) => ({ minWidth: tens(random, 340, 380) })),
    'a share that is too small': set('dialog', () => ({ width: '70%' })),
    'a tall dialog': set('dialog', (random) => ({ height: tens(random, 360, 460) })),
    'a wider button': set('leave', (random) => ({ width: tens(random, 170, 200) })),
    'clipped to two lines': set('story', () => ({ height: 50, clip: true })),
    'a longer heading': (scene) => withChildren(scene, 'heading', ['Leave without saving it?']),
    'a small close button': set('close', () => ({ width: 24, height: 24, minTouchSize: 0 })),
  },
};

const tabs = (names: string[]): Tree[] => names.map((text) => button('tab', { width: 88, height: 44 }, text));

const shop: Layout = {
  build: (random) => [
    tree(
      RectStack,
      { name: 'tabs', direction: 'row', anchor: 'top-left', inset: 8, gap: 4 },
      ...tabs(['Arms', 'Gems', 'Food']),
    ),
    tree(
      RectScroll,
      { name: 'shelf', inset: { x: 8, top: 112, bottom: 64 } },
      tree(RectGrid, { name: 'wares', cellSize: [64, 64], gap: random.pick([4, 8]), width: '100%' }, ...slots(8, 64)),
    ),
    plate('coins', { anchor: 'bottom-left', inset: 12, width: 110 }, '1,250'),
    button('buy', { anchor: 'bottom-right', inset: 8, width: tens(random, 100, 140) }, 'Buy'),
  ],
  breaks: {
    'more tabs': (scene, random) =>
      withChildren(scene, 'tabs', tabs(['Arms', 'Gems', 'Food', 'Maps', 'Pets'].slice(0, random.integer(4, 5)))),
    'fixed columns': set('wares', (random) => ({ columns: random.integer(6, 8) })),
    'a fortune': (scene) => withChildren(scene, 'coins', ['1,250,000,000 gold']),
    'a centred button': set('buy', () => ({ anchor: 'bottom' })),
    'a shelf with a side bar': set('shelf', (random) => ({
      inset: { x: tens(random, 170, 220), top: 112, bottom: 64 },
    })),
    'one safe edge': set('safe area', () => ({ edges: ['top'] })),
  },
};

const CASES = Object.entries({ hud, menu, dialog, shop }).flatMap(([name, { build, breaks }]) =>
  Object.entries(breaks).map(([how, apply]) => ({ name: `${name} with ${how}`, build, apply })),
);

/** Every way of breaking is used once in this many seeds. */
export const ROUND_OF_SEEDS = CASES.length;

/** The same rect as Unity's inspector would give it, for a node that has a size and no conditions. */
function respelled(node: Tree, spelling: 'anchoredPosition' | 'offsetMin'): Tree {
  const { anchor, inset, offset, width, height, ...rest } = node.props;
  if (!anchor || rest.when || typeof width !== 'number' || typeof height !== 'number') return node;
  const steps = explainRect({ x: 0, y: 0, width: 800, height: 600 }, {
    anchor,
    inset,
    offset,
    width,
    height,
  } as object);
  const { anchoredPosition, sizeDelta, offsetMin, offsetMax } = steps;
  const placement = spelling === 'offsetMin' ? { offsetMin, offsetMax } : { anchoredPosition, sizeDelta };
  return { ...node, props: { ...rest, anchor, ...placement } };
}

export interface SeededScene {
  name: string;
  sound: Tree;
  broken: Tree;
}

export function seededScene(seed: number): SeededScene {
  const random = createRandom(seed);
  const { name, build, apply } = CASES[seed % CASES.length]!;
  const scaling = random.chance(0.3) && { referenceSize: [800, 600], minScale: 1, maxScale: 2 };
  const mirror = random.chance(0.25) && { mirror: true };
  const spelling = random.pick(['inset', 'inset', 'inset', 'anchoredPosition', 'offsetMin'] as const);
  const canvas = { name: 'canvas', style: WORLD, ...scaling, ...mirror };
  const sound = tree(RectCanvas, canvas, tree(RectSafeArea, { name: 'safe area' }, ...build(random)));
  const spelled = (scene: Tree): Tree =>
    spelling === 'inset' ? scene : mapTree(scene, (each) => respelled(each, spelling));
  const traits = [scaling && 'scaled', mirror && 'mirrored', spelling !== 'inset' && spelling].filter(Boolean);
  return { name: [name, ...traits].join(', '), sound: spelled(sound), broken: spelled(apply(sound, random)) };
}
