import { fireEvent, screen } from '@testing-library/dom';
import type { ComponentType } from 'react';
import { describe, expect, test } from 'vitest';
import { PLACES } from '../../stories/examples/map/places.ts';
import { TownMap } from '../../stories/examples/map/TownMap.tsx';
import { SkyIsles } from '../../stories/examples/scene/SkyIsles.tsx';
import { Shop } from '../../stories/examples/shop/Shop.tsx';
import { VideoPlayer } from '../../stories/examples/video/VideoPlayer.tsx';
import { byName, frame, render } from '../support/render.tsx';
import { expectWarning } from '../support/warnings.ts';
import { EVERY_WIDTH, faultsOf, SCREENS } from './examples/audit.ts';

type Step = () => unknown;

const press = (name: string) => () => byName(name).click();
const click = (label: string) => () => screen.getByLabelText(label).click();
const scrub = (key: string) => () => fireEvent.keyDown(byName('scrubber'), { key });
const times = (count: number, step: Step): Step[] => Array.from({ length: count }, () => step);

const longest = (text: 'name' | 'address') => PLACES.toSorted((a, b) => b[text].length - a[text].length)[0]!.name;

interface Tour {
  title: string;
  Example: ComponentType;
  /** Each screen, with the steps that lead to it from the one before. */
  screens: Record<string, Step[]>;
}

/** A screen with the longest of something has the least room, so it is swept at every width too. */
const isTightest = (name: string): boolean => /longest|full/.test(name);

const TOURS: Tour[] = [
  {
    title: 'the video player',
    Example: VideoPlayer,
    screens: {
      'at first': [],
      'the settings, with the longest caption at its largest': [
        ...times(3, scrub('ArrowRight')),
        press('settings'),
        click('125%'),
      ],
      'the longest caption': [press('settings')],
      'the end, with the smallest caption': [press('settings'), click('85%'), press('settings'), scrub('End')],
      'no captions': [press('captions')],
    },
  },
  {
    title: 'the product cards',
    Example: Shop,
    screens: {
      'at first': [],
      'a hidden card and a full bag': [
        ...times(12, () => screen.getAllByText('Add to bag')[0]!.click()),
        press('hide Stem Vase'),
      ],
    },
  },
  {
    title: 'the map',
    Example: TownMap,
    screens: {
      'at first': [],
      'the card with the longest name': [press(longest('name'))],
      'a card with a long address': [press(longest('address'))],
      'a filter': [press('Sights')],
    },
  },
  {
    title: 'the 3D scene',
    Example: SkyIsles,
    // The audit leaves markers to the camera. examples/scene.test.tsx checks that they cover nothing.
    screens: { 'at first': [], 'the longest title': [press('Lighthouse')], 'a menu': [press('Keeper')] },
  },
];

describe.each(TOURS)('$title', ({ Example, screens }) => {
  test('audits clean on each screen, on every device and in short windows', { timeout: 240_000 }, async () => {
    // react-three-fiber 9 makes one.
    if (Example === SkyIsles) expectWarning(/THREE\.Clock/);
    const { host } = render(<Example />);
    for (const [name, steps] of Object.entries(screens)) {
      for (const step of steps) {
        await frame();
        step();
      }
      expect.soft(await faultsOf(host, { ...SCREENS, ...(isTightest(name) && EVERY_WIDTH) }), name).toEqual([]);
    }
  });
});
